// Marks squares at once, and tells the server afterwards.

export default function (component) {
  const { data, parentElement } = component;
  const root = parentElement.querySelector(".grid-of-throws");
  // While the student is tapping, the squares on screen are newer than the server's.
  const tapping = root.contains(document.activeElement) || tab.unheard(component).length;
  if (root.dataset.shape !== data.shape || !tapping) {
    root.innerHTML = data.html;
    root.dataset.shape = data.shape;
  }
  root.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    target.focus();
    target.ariaPressed = target.ariaPressed !== "true";
    const marked = [...root.querySelectorAll("[aria-pressed=true]")];
    tab.press(component, marked.map((button) => JSON.parse(button.value)));
  };
}
