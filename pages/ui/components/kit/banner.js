// Shows messages at the top of the window, wherever the page is scrolled to.

import { write } from "#ui/components/kit/text.js";

const box = Object.assign(document.createElement("div"), { className: "banner" });
box.setAttribute("role", "status");
document.body.append(box);

/** Adds a line, and returns a function that writes it for a while, or with no time until it is replaced. */
function addLine(className, usual) {
  const line = box.appendChild(Object.assign(document.createElement("p"), { className }));
  let timer;
  return (text, milliseconds = usual) => {
    write(line, text);
    clearTimeout(timer);
    if (milliseconds) timer = setTimeout(() => write(line, ""), milliseconds);
  };
}

export const show = addLine("lasting");
export const say = addLine("passing", 6000);
export const sayRefused = addLine("refusal", 10_000);

/** Takes a refusal down early, since its cause has been put right. */
export function withdrawRefusal(reason) {
  if (box.querySelector(".refusal").textContent === reason) sayRefused("");
}
