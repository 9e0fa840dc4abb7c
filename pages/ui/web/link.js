// Shows this page's address with the settings added, and copies it.

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".link");
  root.hidden = false;
  const [input, button, status] = root.children;
  const link = `${location.protocol}//${data.host ?? location.host}${location.pathname}?${data.query}`;
  const label = data.secret ? "Copy private link" : "Copy link";
  button.textContent = label;
  input.value = data.secret ? "" : link;
  input.classList.toggle("unseen", Boolean(data.secret));
  if (data.secret) {
    status.textContent = "Anyone with the private link can run this class, so keep it off the screen.";
  } else if (!data.host) {
    status.textContent = "Pig Lab is not on a network, so this link works on this computer only.";
  } else {
    status.textContent = "The link carries these rules and your opponent.";
  }

  button.onclick = async () => {
    input.value = link;
    input.select();
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // A school network is plain http, where browsers offer only the older way to copy.
      if (!document.execCommand("copy")) {
        status.textContent = "Press Ctrl+C to copy the link.";
        return;
      }
    }
    if (data.secret) input.value = "";
    button.textContent = "Copied!";
    setTimeout(() => (button.textContent = label), 2000);
  };
}
