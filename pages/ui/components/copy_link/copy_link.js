// Shows this page's address with the settings added, and copies it.

import { say } from "#ui/components/kit/banner.js";
import * as requests from "#ui/components/kit/requests.js";

const LABEL = "Copy link";
const COPIED_MS = 2000;

const link = ({ host, query }) => `${location.protocol}//${host ?? location.host}${location.pathname}?${query}`;

const NO_NETWORK = "Pig Lab is not on a network, so this link works on this computer only.";

export default function setUp(view) {
  const [input, button, status] = view.root.children;
  const relabel = view.timer(() => (button.textContent = LABEL));

  function copied() {
    button.textContent = "Copied!";
    say("");
    relabel.start(COPIED_MS);
  }

  function offerKeys() {
    input.focus();
    input.select();
    say("Not copied yet. Press Ctrl+C (or ⌘C) now, or press the button again.");
  }

  function copy() {
    if (view.root.closest("[role=dialog]")?.querySelector(".field [aria-invalid=true]")) {
      return say("Not copied. Mend the number in red first.");
    }
    navigator.clipboard.writeText(link(view.data)).then(copied, offerKeys);
  }

  input.oncopy = (event) => {
    event.preventDefault();
    if (requests.isPending()) return button.click(); // which waits for the newest link
    event.clipboardData.setData("text/plain", link(view.data));
    copied();
  };
  button.onclick = () => requests.whenPageIsCurrent(button, LABEL, copy);

  return (data) => {
    button.textContent = LABEL;
    input.value = link(data);
    status.textContent = data.host ? data.about : NO_NETWORK;
  };
}
