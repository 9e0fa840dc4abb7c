// A row of buttons. They are changed in place, so that the one just pressed keeps the focus.
export default function (component) {
  const { data, parentElement } = component;
  const row = parentElement.querySelector(".buttons");
  while (row.children.length > data.buttons.length) row.lastChild.remove();
  data.buttons.forEach(([label, primary, enabled], place) => {
    const button = row.children[place] ?? row.appendChild(document.createElement("button"));
    button.textContent = label;
    button.className = primary ? "button primary" : "button";
    button.ariaDisabled = !enabled;
    button.onclick = () => enabled && tab.press(component, place);
  });
}
