const note = (text) => window.notes.push(text);

export default function setUp(view) {
  note("set up");
  view.root.onclick = () => {
    view.press("click");
    view.root.dataset.unacknowledged = view.unacknowledged().length;
  };
  view.listen(window, "ping", () => note("ping"));
  window.timer = view.timer(() => note("timer"));
  view.onLeave(() => {
    note("left");
    view.press("goodbye");
  });

  return (data, before) => {
    if (data.version !== before.version) note(`draw ${data.version} after ${before.version}`);
    view.root.dataset.unacknowledged = view.unacknowledged().length;
  };
}
