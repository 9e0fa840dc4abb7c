// A row of buttons. They are changed in place, so that the one just pressed keeps the focus.

export default function setUp({ root, press }) {
  return ({ buttons }) => {
    while (root.children.length > buttons.length) root.lastChild.remove();
    buttons.forEach(([label, primary, enabled], place) => {
      const button = root.children[place] ?? root.appendChild(document.createElement("button"));
      button.textContent = label;
      button.className = primary ? "button primary" : "button";
      button.ariaDisabled = !enabled;
      button.onclick = () => enabled && press(place);
    });
  };
}
