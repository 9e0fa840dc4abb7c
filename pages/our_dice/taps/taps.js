// Shows each tapped face at once, ahead of the server. A press is a face, or null for Undo.

const SHOWN = 20;

const pads = new WeakMap();

export default function (component) {
  const { data, parentElement } = component;
  const root = parentElement.querySelector(".taps");
  root.hidden = false;
  const [pad, undo, status] = [".pad", ".button", "[role=status]"].map((part) => root.querySelector(part));
  if (pads.get(root) !== data.pad) pad.innerHTML = data.pad;
  pads.set(root, data.pad);

  const draw = () => {
    const faces = [...data.faces];
    for (const face of tab.unheard(component)) {
      if (face === null) faces.pop();
      else if (faces.length < data.most) faces.push(face);
    }
    const full = faces.length >= data.most ? " That is the most that can be tapped." : "";
    undo.disabled = !faces.length;
    status.textContent = faces.length
      ? `${faces.length} so far: ${faces.length > SHOWN ? "… " : ""}${faces.slice(-SHOWN).join(" ")}${full}`
      : "";
  };
  root.onclick = ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    tab.press(component, button === undo ? null : Number(button.value));
    draw();
  };
  draw();
}
