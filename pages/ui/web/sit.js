// Sends which roll was on screen, so that the server can tell a press that came too late.
export default function ({ data, parentElement, setTriggerValue }) {
  const button = parentElement.querySelector(".sit");
  button.disabled = !data.open;
  button.onclick = () => setTriggerValue("press", data.at);
}
