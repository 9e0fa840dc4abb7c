// Shows this page's address with the settings added, and copies it.

const ONLY_HERE = ["localhost", "127.0.0.1", "[::1]"];

export default function ({ data, parentElement }) {
  const [input, button, status] = parentElement.querySelector(".link").children;
  input.value = `${location.origin}${location.pathname}?${data.query}`;
  status.textContent = ONLY_HERE.includes(location.hostname)
    ? "This link works on this computer only. For a class, open the app at the Network URL shown in its terminal, and copy the link there."
    : "The link carries these rules and your opponent.";

  button.onclick = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(input.value);
    } catch {
      // A school network is plain http, where browsers offer only the older way to copy.
      if (!document.execCommand("copy")) {
        status.textContent = "Press Ctrl+C to copy the link.";
        return;
      }
    }
    button.textContent = "Copied!";
    setTimeout(() => (button.textContent = "Copy link"), 2000);
  };
}
