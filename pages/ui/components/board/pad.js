// The buttons for real dice, and the throw that is being entered on them. That may be partial:
// the first face of two, or digits that wait for Enter. It is lit until it is used or discarded.

import { say } from "#ui/components/kit/banner.js";

export class Pad {
  constructor(root) {
    this.root = root;
    this.faces = [];
    this.digits = "";
  }

  get isPartial() {
    return this.faces.length > 0 || this.digits !== "";
  }

  get buttons() {
    return [...this.root.querySelectorAll("button")];
  }

  /** The button of the face that shows this number. Its value is the face's place on the die. */
  button(digits) {
    return this.root.querySelector(`[data-shows="${Number(digits)}"]`);
  }

  /** Takes a key, and gives the button of the face that it completes. If any shows 10 or more, Enter does. */
  type(event) {
    const isDigit = /^\d$/.test(event.key);
    if (event.key === "Backspace") this.set(this.faces, this.digits.slice(0, -1));
    if (!isDigit && !(event.key === "Enter" && this.digits)) return null;
    event.preventDefault();
    const digits = isDigit ? (this.digits + event.key).slice(-3) : this.digits;
    const waits = isDigit && this.buttons.some(({ dataset }) => dataset.shows > 9);
    this.set(this.faces, waits ? digits : "");
    if (waits) return null;
    if (!this.button(digits)) say(`This die has no ${digits}, so that did not count.`);
    return this.button(digits);
  }

  /** Takes a face, and gives the throw once it has one for each of the dice. */
  add(face, dice) {
    const faces = [...this.faces, face];
    this.set(faces.length < dice ? faces : []);
    return faces.length < dice ? null : faces;
  }

  /** Clears a partial throw, and says that it did not count. */
  discard() {
    if (this.isPartial) say(`That ${this.faces[0] ?? this.digits} was not a whole throw, so it did not count.`);
    this.set([]);
  }

  set(faces, digits = "") {
    [this.faces, this.digits] = [faces, digits];
    for (const button of this.buttons) {
      button.ariaPressed = faces.includes(Number(button.value)) || button === this.button(digits);
    }
    this.root.classList.toggle("half-thrown", faces.length > 0);
  }
}
