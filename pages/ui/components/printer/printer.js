// Keeps a copy of the sheets outside the app, where printer.css shows it in the app's place.

export default function setUp({ root, onLeave }) {
  const [button, previews] = root.children;
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  document.body.append(paper);
  onLeave(() => paper.remove());
  button.onclick = () => print();

  return ({ sheets }) => {
    paper.innerHTML = previews.innerHTML = sheets.join("");
    button.disabled = !sheets.length;
  };
}
