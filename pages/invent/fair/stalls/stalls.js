// The fair's cards. They are updated in place, so a new game does not take the focus away.

import { morphInner } from "#ui/vendor/morphlex.js";

export default function setUp({ root, press }) {
  root.onclick = ({ target, detail }) => {
    const button = target.closest("button");
    if (button && detail < 2) press({ game: Number(button.value), against: button.name });
  };

  return ({ html }, before) => {
    if (html !== before.html) morphInner(root, Object.assign(root.cloneNode(), { innerHTML: html }));
  };
}
