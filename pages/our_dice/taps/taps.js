// Shows each tapped face at once, ahead of the server. A press is a face, or null for Undo.

const SHOWN = 20;

export default function setUp(view) {
  const [pad, undo, status] = [".pad", ".button", "[role=status]"].map((part) => view.root.querySelector(part));

  function showFaces() {
    const { most } = view.data;
    const faces = [...view.data.faces];
    for (const face of view.unacknowledged()) {
      if (face === null) faces.pop();
      else if (faces.length < most) faces.push(face);
    }
    const full = faces.length >= most ? " That is the most that can be tapped." : "";
    undo.disabled = !faces.length;
    status.textContent = faces.length
      ? `${faces.length} so far: ${faces.length > SHOWN ? "… " : ""}${faces.slice(-SHOWN).join(" ")}${full}`
      : "";
  }

  view.root.onclick = ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    view.press(button === undo ? null : Number(button.value));
    showFaces();
  };

  return (data, before) => {
    if (data.pad !== before.pad) pad.innerHTML = data.pad;
    showFaces();
  };
}
