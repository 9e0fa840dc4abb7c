// Draws buttons that Python has written. A press on one sends its value.

import { morphInner } from "#ui/vendor/morphlex.js";

export default function setUp({ root, press }) {
  root.onclick = ({ target }) => {
    const button = target.closest("button:not([aria-disabled=true])");
    if (button) press(Number(button.value), { afterTyping: true, wholePage: true, label: button.dataset.label });
  };

  const currentIn = () => root.querySelector("[aria-current]")?.value;

  return (data, before) => {
    if (data.html === before.html) return;
    const current = currentIn();
    morphInner(root, Object.assign(root.cloneNode(), { innerHTML: data.html }));
    if (currentIn() !== current) root.scrollIntoView({ block: "nearest" });
  };
}
