// Keeps a copy of the sheets outside the app, where printer.css shows it in the app's place.

const paper = document.createElement("div");
paper.className = "paper";

export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".printer");
  root.hidden = false;
  const [button, previews] = root.children;
  paper.innerHTML = previews.innerHTML = data.sheets.join("");
  document.body.append(paper);
  button.disabled = !data.sheets.length;
  button.onclick = () => print();
  return () => root.isConnected || paper.remove();
}
