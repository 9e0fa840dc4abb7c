// The Switch student button. With no connection, it covers the page while its press waits.

import { write } from "#ui/components/kit/text.js";
import { isDown } from "#ui/components/tab/connection.js";

export default function setUp(view) {
  const [button, cover] = view.root.children;

  function draw() {
    write(button.firstElementChild, view.data.nickname && `${view.data.nickname} ·`);
    if (view.unacknowledged().includes(true)) cover.hidden = false;
  }

  button.onclick = ({ detail }) => {
    if (detail > 1) return;
    view.press(isDown());
    draw();
  };
  return draw;
}
