// The Sit button. A press names the roll on screen, so that the server can tell if it came too late.

export default function setUp(view) {
  const [button, status] = view.root.children;

  function draw() {
    button.disabled = !view.data.open;
    status.textContent = view.unacknowledged().length ? "Sending… You have not sat yet." : "";
  }

  button.onclick = () => {
    if (!view.unacknowledged().includes(view.data.at)) view.press(view.data.at);
    draw();
  };
  return draw;
}
