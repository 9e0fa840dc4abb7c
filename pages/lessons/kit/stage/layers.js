// Puts a scene on screen, as a list of layers. Only what differs from the last frame is touched:
// on a slow device, making the elements afresh would halve the frame rate.

import { flat, tag } from "#lessons/kit/stage/svg.js";
import { write } from "#ui/components/kit/text.js";

const NOTHING = { attributes: {}, inside: [] };

function patch(element, before, { attributes, inside }) {
  for (const key in before.attributes) if (attributes[key] === undefined) element.removeAttribute(key);
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined && value !== before.attributes[key]) element.setAttribute(key, value);
  }
  if (typeof inside !== "string") patchChildren(element, before.inside, inside);
  else if (inside !== before.inside) write(element, inside);
}

function patchChildren(parent, before, shapes) {
  let child = parent.firstChild;
  shapes.forEach((shape, place) => {
    const kept = before[place]?.name === shape.name;
    const element = kept ? child : document.createElementNS(parent.namespaceURI, shape.name);
    patch(element, kept ? before[place] : NOTHING, shape);
    if (!child) parent.append(element);
    else if (!kept) child.replaceWith(element);
    child = element.nextSibling;
  });
  for (let extra = shapes.length; extra < before.length; extra++) parent.lastChild.remove();
}

/** A group of shapes, which is hidden from screen readers unless it has parts to mark. */
function layer(shapes) {
  const inside = flat(shapes);
  return tag("g", { "aria-hidden": !inside.some(({ attributes }) => "data-mark" in attributes) }, inside);
}

export class Layers {
  constructor(svg) {
    this.svg = svg;
    this.drawn = NOTHING;
  }

  draw(width, height, scene, label) {
    const layers = scene.map(layer);
    const role = layers.every(({ attributes }) => attributes["aria-hidden"]) ? "img" : "group";
    const picture = tag("svg", { viewBox: `0 0 ${width} ${height}`, role, "aria-label": label }, layers);
    patch(this.svg, this.drawn, picture);
    this.drawn = picture;
  }
}
