// Draws skills and their meters. A press on one says which skill and level to open.

import { morphInner } from "#ui/vendor/morphlex.js";

export default function setUp({ root, press }) {
  root.onclick = ({ target }) => {
    const { skill, level } = target.closest("[data-skill]")?.dataset ?? {};
    if (skill !== undefined) press({ skill, level: Number(level ?? 0) });
  };

  return (data, before) => {
    if (data.html === before.html) return;
    morphInner(root, Object.assign(root.cloneNode(), { innerHTML: data.html }));
  };
}
