// Keeps a copy of the sheets outside the app, where printer.css shows it in the app's place.

import { whenPageIsCurrent } from "#ui/components/kit/requests.js";

export default function setUp(view) {
  const [button, unfold, note, previews] = view.root.children;
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  document.body.append(paper);
  view.onLeave(() => paper.remove());
  let unfolded = false;

  function draw() {
    const { label, sheets, folded } = view.data;
    paper.innerHTML = previews.innerHTML = sheets.join("");
    button.textContent = label;
    button.disabled = !sheets.length;
    note.textContent = view.data.note;
    unfold.hidden = !folded;
    unfold.setAttribute("aria-expanded", unfolded);
    previews.hidden = folded && !unfolded;
  }

  button.onclick = () => whenPageIsCurrent(button, view.data.label, () => view.data.sheets.length && print());
  view.listen(window, "afterprint", () => view.data.to && view.press(true));
  unfold.onclick = () => {
    unfolded = !unfolded;
    draw();
  };
  return draw;
}
