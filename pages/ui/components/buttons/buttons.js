// Draws buttons, and saves the file that a download button is sent.

import { write } from "#ui/components/kit/text.js";

const awaitingFile = new Set(); // keys, since a button may be drawn anew while its file is on the way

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
    const { alone, download, to, buttons } = view.data;
    if (!alone) return view.press(place);
    if (view.unacknowledged().length) return;
    if (download) awaitingFile.add(to);
    view.press(place, { afterTyping: true, wholePage: true, optional: Boolean(download), label: buttons[0][0] });
  }

  // They are changed in place, so that the one just pressed keeps the focus.
  return ({ buttons, alone, download, to }) => {
    while (root.children.length > buttons.length) root.lastChild.remove();
    buttons.forEach(([label, kind, enabled, icon = "", title = ""], place) => {
      const button = root.children[place] ?? root.appendChild(template.cloneNode(true));
      button.firstChild.dataset.icon = icon;
      write(button.lastChild, label);
      Object.assign(button, { className: `${alone ? "lone-button" : "button"} ${kind}`, title, ariaDisabled: !enabled });
      button.onclick = () => enabled && press(place);
    });
    if (typeof download?.base64 === "string" && !view.unacknowledged().length && awaitingFile.delete(to)) save(view, download);
  };
}
