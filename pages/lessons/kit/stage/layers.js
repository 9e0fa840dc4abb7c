// Puts a scene on screen. It comes as a list of layers of SVG, and only those that changed are replaced.

export class Layers {
  constructor(svg) {
    this.svg = svg;
    this.drawn = [];
  }

  draw(width, height, layers) {
    const box = `0 0 ${width} ${height}`;
    if (this.svg.getAttribute("viewBox") !== box) this.svg.setAttribute("viewBox", box);
    while (this.svg.children.length > layers.length) this.svg.lastChild.remove();
    this.drawn = layers.map((layer, place) => {
      const markup = [layer].flat(Infinity).filter(Boolean).join("");
      if (markup !== this.drawn[place]) this.replace(place, markup);
      return markup;
    });
  }

  replace(place, markup) {
    const { svg } = this;
    const group = svg.children[place] ?? svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    const focused = group.contains(document.activeElement) && document.activeElement.dataset.mark;
    group.innerHTML = markup;
    group.setAttribute("aria-hidden", !markup.includes("data-mark"));
    if (focused) group.querySelector(`[data-mark="${focused}"]`)?.focus();
  }

  label(text) {
    this.svg.setAttribute("role", this.svg.querySelector("[data-mark]") ? "group" : "img");
    this.svg.setAttribute("aria-label", text);
  }
}
