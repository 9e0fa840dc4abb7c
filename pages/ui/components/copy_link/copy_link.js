// Shows this page's address with the settings added, and copies it. A private link shows as dots.

const COPIED_MS = 2000;

function about({ secret, host }) {
  if (secret) return "Anyone with the private link can run this class, so keep it off the screen.";
  if (!host) return "Pig Lab is not on a network, so this link works on this computer only.";
  return "The link carries these rules and your opponent.";
}

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".link");
  root.hidden = false;
  const [input, button, status] = root.children;
  const link = `${location.protocol}//${data.host ?? location.host}${location.pathname}?${data.query}`;
  const label = data.secret ? "Copy private link" : "Copy link";
  let copied = false;
  button.textContent = label;
  input.value = data.secret ? "•".repeat(20) : link;
  status.textContent = about(data);

  // A school network is plain http, where there is no navigator.clipboard. The older way can claim
  // to have copied when it has not, so "Copied!" waits for the event that takes the text.
  input.oncopy = (event) => {
    event.clipboardData.setData("text/plain", link);
    event.preventDefault();
    copied = true;
    button.textContent = "Copied!";
    tab.say("");
    setTimeout(() => (button.textContent = label), COPIED_MS);
  };
  button.onclick = () => {
    if (root.closest("[role=dialog]")?.querySelector(".field [aria-invalid=true]")) {
      return tab.say("Not copied. Mend the number in red first.");
    }
    copied = false;
    input.focus();
    input.select();
    document.execCommand("copy");
    if (copied) button.focus();
    else tab.say("Not copied yet. Press Ctrl+C (or ⌘C) now, or press the button again.");
  };
}
