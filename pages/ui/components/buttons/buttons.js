// Draws buttons, and saves the file that a download button is sent.

import { say } from "#ui/components/kit/banner.js";
import { write } from "#ui/components/kit/text.js";

const awaitingFile = new Map(); // views by key, since a button may be drawn anew while its file is on the way

const labelOf = ({ data }) => data.buttons[0][0];

function save(view, { name, mime, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  view.onLeave(() => URL.revokeObjectURL(href));
}

export default function setUp(view) {
  const { root } = view;
  const [template] = root.children;
  template.remove();

  function press(place) {
    const { needsPage, download, to } = view.data;
    if (!needsPage) return view.press(place, { afterTyping: true });
    // Nothing may overtake a file: the next press could erase what it is to save.
    const waiting = [view, ...awaitingFile.values()].find((one) => one.unacknowledged().length);
    if (waiting) return say(`“${labelOf(waiting)}” is still waiting for the page.`);
    if (download) awaitingFile.set(to, view);
    view.press(place, { afterTyping: true, wholePage: true, label: labelOf(view) });
  }

  // They are changed in place, so that the one just pressed keeps the focus.
  return ({ buttons, needsPage, download, to }) => {
    while (root.children.length > buttons.length) root.lastChild.remove();
    buttons.forEach(([label, kind, enabled, icon = "", title = ""], place) => {
      const button = root.children[place] ?? root.appendChild(template.cloneNode(true));
      button.firstChild.dataset.icon = icon;
      write(button.lastChild, label);
      Object.assign(button, { className: `${needsPage ? "lone-button" : "button"} ${kind}`, title, ariaDisabled: !enabled });
      button.onclick = () => enabled && press(place);
    });
    if (typeof download?.base64 === "string" && !view.unacknowledged().length && awaitingFile.delete(to)) save(view, download);
  };
}
