// Sends which roll was on screen, so that the server can tell a press that came too late.

export default function (component) {
  const { data, parentElement } = component;
  const root = parentElement.querySelector(".seat");
  root.hidden = false;
  const [button, status] = root.children;
  const draw = () => {
    status.textContent = tab.unheard(component).length ? "Sending… You have not sat yet." : "";
  };
  button.disabled = !data.open;
  button.onclick = () => {
    if (!tab.unheard(component).includes(data.at)) tab.press(component, data.at);
    draw();
  };
  draw();
}
