// The maker's small controls: a face, a row of choices, and a number with its two buttons.

import { plural } from "#ui/components/stage/svg.js";
import { Component, h } from "#ui/vendor/preact.js";

const TONES = { out: "bad", wipe: "bad wipes" };
const KEY_STEPS = { ArrowUp: 1, ArrowDown: -1 };

export const faceName = (face) => ({ out: "pig out", wipe: "wipe" })[face] ?? plural(face, "point");

/** A face, as dice.css draws it. */
export const token = (face, isRound, style) =>
  h("span", { class: `die ${TONES[face] ?? "numeral"}${isRound ? " token" : ""}`, "data-face": face, "aria-hidden": true, style });

export const button = (label, onClick, enabled = true, more = {}) =>
  h("button", { type: "button", class: "button", "aria-disabled": !enabled, onClick: () => enabled && onClick(), ...more }, label);

/** Radio buttons. Each option has a `value` and what it `shows`, and may have a `label` to be read out. */
export function choices(name, label, options, chosen, choose) {
  const option = ({ value, shows, label: spoken, mark }) =>
    h("label", { key: value, class: `${value === chosen ? "chosen" : ""} ${mark ?? ""}` }, [
      h("input", { type: "radio", name, checked: value === chosen, "aria-label": spoken, onChange: () => choose(value) }),
      shows,
    ]);
  return h("div", { class: `options ${name}`, role: "radiogroup", "aria-label": label }, options.map(option));
}

/** A whole number within `limits`. Text that is none is refused, and the number goes back to what it was. */
export class Stepper extends Component {
  type(text) {
    const { label, limits: [least, most], value, set, refuse } = this.props;
    const before = this.state.before ?? value;
    const number = /^\s*\d+\s*$/.test(text.normalize("NFKC")) ? Number(text.normalize("NFKC")) : NaN;
    const fits = number >= least && number <= most;
    this.setState({ text, before, isWrong: !fits });
    set(fits ? number : before);
    if (!fits && text.trim()) refuse(`${label} must be a whole number from ${least} to ${most}.`);
  }

  stopTyping() {
    this.setState({ text: undefined, before: undefined, isWrong: false });
  }

  step(by) {
    const { limits: [least, most], value, set, stride = 1 } = this.props;
    const next = stride * (by > 0 ? Math.floor(value / stride) + 1 : Math.ceil(value / stride) - 1);
    this.stopTyping();
    set(Math.min(Math.max(next, least), most));
  }

  key(event) {
    if (event.key === "Enter") this.stopTyping();
    if (!KEY_STEPS[event.key]) return;
    event.preventDefault();
    this.step(KEY_STEPS[event.key]);
  }

  render({ label, value, limits: [least, most], note }, { text, isWrong }) {
    return h("div", { class: "stepper" }, [
      h("b", { "aria-hidden": true }, label),
      button("−", () => this.step(-1), value > least, { "aria-label": `${label}: less` }),
      h("input", {
        value: text ?? value,
        inputMode: "numeric",
        autocomplete: "off",
        "aria-label": label,
        "aria-invalid": Boolean(isWrong),
        onFocus: ({ target }) => target.select(),
        onInput: ({ target }) => this.type(target.value),
        onBlur: () => this.stopTyping(),
        onKeyDown: (event) => this.key(event),
      }),
      button("+", () => this.step(1), value < most, { "aria-label": `${label}: more` }),
      h("span", null, note),
    ]);
  }
}
