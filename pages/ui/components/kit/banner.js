// Shows messages at the top of the window, wherever the page is scrolled to.

import { write } from "#ui/components/kit/text.js";

const SAY_MS = 6000;

const box = Object.assign(document.createElement("div"), { className: "banner" });
box.setAttribute("role", "status");
const [lasting, passing] = [0, 1].map(() => box.appendChild(document.createElement("p")));
document.body.append(box);
let timer;

/** Shows a message until it is replaced. */
export const show = (text) => write(lasting, text);

/** Shows a message for a while. */
export function say(text, milliseconds = SAY_MS) {
  passing.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => (passing.textContent = ""), milliseconds);
}
