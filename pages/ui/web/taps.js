// Keeps the list of tapped faces here, so that no tap is lost however fast they come.

const SHOWN = 20;
const QUIET_MS = 1500; // for this long after a tap, the server's list may be out of date

const lists = new WeakMap();

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".taps");
  root.hidden = false;
  const [pad, undo, status] = [".pad", ".button", "[role=status]"].map((part) => root.querySelector(part));
  if (!lists.has(root)) lists.set(root, { tapped: -Infinity });
  const list = lists.get(root);
  if (list.pad !== data.pad) pad.innerHTML = list.pad = data.pad;
  if (performance.now() - list.tapped > QUIET_MS) list.faces = data.faces;

  const draw = () => {
    const { faces } = list;
    const full = faces.length >= data.most ? " That is the most that can be tapped." : "";
    undo.disabled = !faces.length;
    status.textContent = faces.length
      ? `${faces.length} so far: ${faces.length > SHOWN ? "… " : ""}${faces.slice(-SHOWN).join(" ")}${full}`
      : "";
  };
  root.onclick = ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const faces = button === undo ? list.faces.slice(0, -1) : [...list.faces, Number(button.value)];
    Object.assign(list, { faces: faces.slice(0, data.most), tapped: performance.now() });
    setTriggerValue("faces", list.faces);
    draw();
  };
  draw();
}
