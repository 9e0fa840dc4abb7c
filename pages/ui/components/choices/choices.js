// Radio buttons whose choice is a press, so that it reaches the server before any later one.

const drawn = new WeakMap();

export default function (component) {
  const { data, parentElement } = component;
  const root = parentElement.querySelector(".choices");
  if (drawn.get(root) !== data.html) root.innerHTML = data.html;
  drawn.set(root, data.html);
  const chosen = tab.unheard(component).at(-1) ?? data.chosen;
  root.querySelectorAll("input").forEach((input, place) => (input.checked = place === chosen));
  root.onchange = ({ target }) => tab.press(component, Number(target.value));
  root.hidden = false;
}
