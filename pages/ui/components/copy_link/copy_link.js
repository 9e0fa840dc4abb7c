// Shows this page's address with the settings added, and copies it. A private link shows as dots.

import { say } from "#ui/components/kit/banner.js";

const COPIED_MS = 2000;

const link = ({ host, query }) => `${location.protocol}//${host ?? location.host}${location.pathname}?${query}`;
const label = ({ secret }) => (secret ? "Copy private link" : "Copy link");

function about({ secret, host }) {
  if (secret) return "Anyone with the private link can run this class, so keep it off the screen.";
  if (!host) return "Pig Lab is not on a network, so this link works on this computer only.";
  return "The link carries these rules and your opponent.";
}

export default function setUp(view) {
  const [input, button, status] = view.root.children;
  const relabel = view.timer(() => (button.textContent = label(view.data)));
  let copied = false;

  // A school network is plain http, where there is no navigator.clipboard. The older way can claim
  // to have copied when it has not, so "Copied!" waits for the event that takes the text.
  input.oncopy = (event) => {
    event.clipboardData.setData("text/plain", link(view.data));
    event.preventDefault();
    copied = true;
    button.textContent = "Copied!";
    say("");
    relabel.start(COPIED_MS);
  };
  button.onclick = () => {
    if (view.root.closest("[role=dialog]")?.querySelector(".field [aria-invalid=true]")) {
      return say("Not copied. Mend the number in red first.");
    }
    copied = false;
    input.focus();
    input.select();
    document.execCommand("copy");
    if (copied) button.focus();
    else say("Not copied yet. Press Ctrl+C (or ⌘C) now, or press the button again.");
  };

  return (data) => {
    button.textContent = label(data);
    input.value = data.secret ? "•".repeat(20) : link(data);
    status.textContent = about(data);
  };
}
