// The browser's half of controls.py. Controls are changed in place, so that they keep the focus.

import { write } from "#ui/components/kit/text.js";

const REST_MS = 250;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Each kind makes its element, and gives a function that brings it up to date.
const KINDS = {
  button(name, controls) {
    const element = make("button", { type: "button" });
    const show = ({ label, look, enabled, shortcut, once }) => {
      write(element, label);
      element.className = `button ${look}`;
      element.ariaKeyShortcuts = shortcut || null;
      element.ariaDisabled = !enabled;
      element.onclick = ({ detail }) => {
        if (!enabled || (detail > 1 && controls.lastWasOnce)) return;
        controls.lastWasOnce = once;
        controls.press(name);
      };
    };
    return { place: controls.given[name].look === "reward" ? ".goal-strip" : ".presses", element, show };
  },

  slider(name, controls) {
    const [words, figure] = [make("span"), make("b", { translate: false })];
    const input = make("input", { type: "range" });
    const step = (by) => () => {
      input.stepUp(by);
      input.oninput();
      input.onchange();
    };
    const [less, more] = [-1, 1].map((by) => make("button", { type: "button", className: "button", tabIndex: -1, onclick: step(by) }, by < 0 ? "−" : "+"));
    const element = make("div", {}, make("p", { ariaHidden: true }, words, " ", figure), less, input, more);
    input.onchange = input.onpointerup = () => controls.rest.start(REST_MS);

    [less.ariaLabel, more.ariaLabel] = ["One less", "One more"];
    [less.name, more.name] = ["less", "more"];

    // The input's value is the first stop plus an index, so it is the stop itself unless some are skipped.
    const follow = ({ stops }, value) => {
      const place = value === null ? 0 : stops.findLastIndex((stop) => stop <= value);
      input.value = stops[0] + place;
      input.style.setProperty("--filled", `${(100 * place) / (stops.length - 1)}%`);
      write(figure, String(value ?? "?"));
    };
    const show = (given, value) => {
      const { label, stops, seat } = given;
      Object.assign(input, { min: stops[0], max: stops[0] + stops.length - 1, ariaLabel: label });
      input.oninput = () => controls.drag(name, stops[input.valueAsNumber - stops[0]]);
      element.className = `slider seat-${seat}`;
      write(words, label);
      follow(given, value);
    };
    const describe = (text) => (input.ariaValueText = `${figure.textContent}. ${text ?? ""}`.trim());
    return { place: ".sliders", element, show, follow, describe };
  },

  menu(name, controls) {
    const [words, select] = [make("span"), make("select")];
    select.onchange = () => controls.press(name, select.selectedIndex);
    let listed;
    const show = ({ label, options }, value) => {
      if (String(listed) !== String(options)) select.replaceChildren(...options.map((text) => new Option(text)));
      listed = options;
      write(words, (select.ariaLabel = label));
      select.selectedIndex = value;
    };
    return { place: ".menus", element: make("label", {}, words, select), show };
  },

  tabs(name, controls) {
    const element = make("div");
    element.setAttribute("role", "group");
    const show = ({ label, options, suggested }, value) => {
      element.ariaLabel = label;
      options.forEach((text, place) => {
        const tab = element.children[place] ?? element.appendChild(make("button", { type: "button" }));
        const className = place === suggested ? "button suggested" : "button";
        write(tab, text);
        Object.assign(tab, { className, ariaPressed: place === value, onclick: () => controls.press(name, place) });
      });
    };
    return { place: ".tabs", element, show };
  },

  // Parts of the picture to mark: a square of them, each numbered in `data-mark`. Arrow keys move among them.
  marks(name, controls) {
    const picture = controls.view.root.querySelector(".drawing");
    picture.onclick = ({ target }) => {
      if (!target.dataset.mark) return;
      const [mark, marked] = [Number(target.dataset.mark), controls.values()[name]];
      controls.press(name, marked.includes(mark) ? marked.filter((one) => one !== mark) : [...marked, mark]);
    };
    picture.onkeydown = (event) => {
      const marks = picture.querySelectorAll("[data-mark]");
      const row = Math.sqrt(marks.length);
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
      if (step) marks[Number(event.target.dataset.mark) + step]?.focus();
      else if ([" ", "Enter"].includes(event.key)) picture.onclick(event);
      else return;
      event.preventDefault();
    };
    return { place: ".menus", element: make("span", { hidden: true }), show() {} };
  },
};

export class Controls {
  /** Makes a stage's controls. `changed(dragged)` is called whenever the student uses one. */
  constructor(view, changed) {
    Object.assign(this, { view, changed, given: {}, made: new Map(), dragged: {} });
    this.rest = view.timer(() => this.sendDrags());
    // Whatever the student does next must come after the slider's value.
    const elsewhere = ({ target }) => target.closest?.(".slider") || this.sendDrags();
    for (const type of ["pointerdown", "focusin"]) view.listen(window, type, elsewhere, { capture: true });
    view.listen(window, "pagehide", () => this.sendDrags({ later: true }));
    view.onLeave(() => this.sendDrags());
  }

  update(given) {
    this.given = given;
    if (String([...this.made.keys()]) !== String(Object.keys(given))) this.arrange();
    else this.show();
  }

  /** Adds and removes controls. If the focused one goes, the focus passes to the primary button. */
  arrange() {
    const focused = this.view.root.querySelector(":focus-visible");
    for (const [name, { element }] of this.made) if (!this.given[name]) element.remove();
    const made = Object.entries(this.given).map(([name, { kind }]) => [name, this.made.get(name) ?? KINDS[kind](name, this)]);
    this.made = new Map(made);
    const following = {}; // by place. Those that stay are not moved, or they would lose the focus
    for (const { place, element } of [...this.made.values()].reverse()) {
      if (!element.isConnected) this.view.root.querySelector(place).insertBefore(element, following[place] ?? null);
      following[place] = element;
    }
    this.show();
    if (focused?.isConnected === false) this.view.root.querySelector(".presses .primary")?.focus({ preventScroll: true });
  }

  show() {
    const values = this.values();
    for (const [name, { show }] of this.made) show(this.given[name], values[name]);
  }

  describe(text) {
    for (const { describe } of this.made.values()) describe?.(text);
  }

  /** What each control is set to. The server's echo of an earlier value must not undo a later one. */
  values() {
    const given = Object.entries(this.given).map(([name, { value }]) => [name, value]);
    const unacknowledged = this.view.unacknowledged().map(({ control, value }) => [control, value]);
    return { ...Object.fromEntries([...given, ...unacknowledged]), ...this.dragged };
  }

  trialsComing() {
    return this.view.unacknowledged().reduce((sum, { control }) => sum + (this.given[control]?.adds ?? 0), 0);
  }

  press(control, value) {
    this.sendDrags();
    this.view.press({ control, value });
    this.show();
    this.changed(false);
  }

  drag(name, value) {
    this.rest.stop();
    this.dragged[name] = value;
    this.made.get(name).follow(this.given[name], value);
    this.changed(true);
  }

  sendDrags(options) {
    for (const [control, value] of Object.entries(this.dragged)) {
      if (!this.given[control]?.saved) continue;
      delete this.dragged[control];
      this.view.press({ control, value }, options);
    }
  }
}
