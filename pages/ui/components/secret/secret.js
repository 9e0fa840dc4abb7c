// Shows dots in place of a secret until it is asked for, and hides it again soon after.

import { say } from "#ui/components/kit/banner.js";
import { write } from "#ui/components/kit/text.js";

const COPIED_MS = 2000;
const SHOWN_MS = 60_000;
const DOTS = "•".repeat(20);

export default function setUp(view) {
  const [box, toggle, copy] = view.root.children;
  const hiding = view.timer(() => reveal(false));
  const relabel = view.timer(() => write(copy, `Copy ${view.data.name}`));
  let isShown = false;

  function reveal(wanted) {
    isShown = wanted;
    write(box, isShown ? view.data.text : DOTS);
    write(toggle, `${isShown ? "Hide" : "Show"} ${view.data.name}`);
    if (isShown) hiding.start(SHOWN_MS);
  }

  function copied() {
    write(copy, "Copied!");
    relabel.start(COPIED_MS);
  }

  toggle.onclick = ({ detail }) => detail < 2 && reveal(!isShown);
  copy.onclick = () =>
    navigator.clipboard
      .writeText(view.data.text)
      .then(copied, () => say(`Not copied. Press Show ${view.data.name}, and copy it from there.`));

  return (data, before) => {
    if (data.text === before.text) return;
    reveal(false);
    write(copy, `Copy ${data.name}`);
  };
}
