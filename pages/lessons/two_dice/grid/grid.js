// Marks squares at once, and tells the server afterwards.

export default function setUp({ root, press, unheard }) {
  root.onclick = ({ target }) => {
    if (!target.matches("button")) return;
    target.focus();
    target.ariaPressed = target.ariaPressed !== "true";
    const marked = [...root.querySelectorAll("[aria-pressed=true]")];
    press(marked.map((button) => JSON.parse(button.value)));
  };

  return (data, before) => {
    // While the student is tapping, the squares on screen are newer than the server's.
    const tapping = root.contains(document.activeElement) || unheard().length;
    if (data.shape !== before.shape || !tapping) root.innerHTML = data.html;
  };
}
