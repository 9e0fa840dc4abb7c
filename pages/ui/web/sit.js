// Sends which roll was on screen, so that the server can tell a press that came too late.

const PATIENCE_MS = 2500;

let timer;

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".seat");
  root.hidden = false;
  const [button, status] = root.children;
  clearTimeout(timer);
  button.disabled = !data.open;
  status.textContent = "";
  button.onclick = () => {
    status.textContent = "Sending…";
    clearTimeout(timer);
    timer = setTimeout(() => {
      status.textContent = "No answer yet, so you are still standing. Check the network.";
    }, PATIENCE_MS);
    setTriggerValue("press", data.at);
  };
}
