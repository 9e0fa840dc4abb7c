// Marks squares at once, and tells the server afterwards.

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".grid-of-throws");
  // While the student is tapping, the squares on screen are newer than the server's.
  if (root.dataset.shape !== data.shape || !root.contains(document.activeElement)) {
    root.innerHTML = data.html;
    root.dataset.shape = data.shape;
  }
  root.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    target.focus();
    target.ariaPressed = target.ariaPressed !== "true";
    const marked = [...root.querySelectorAll("[aria-pressed=true]")];
    setTriggerValue("marks", marked.map((button) => JSON.parse(button.value)));
  };
}
