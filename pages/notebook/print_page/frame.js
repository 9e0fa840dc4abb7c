// Prints a whole web page, from a frame that nobody sees. It carries on if the app is redrawn.

let frame;

export function printInFrame(html) {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { className: "unseen", srcdoc: html, tabIndex: -1 });
  frame.ariaHidden = true;
  frame.onload = ({ target: { contentWindow } }) => {
    const { activeElement } = document;
    contentWindow.focus(); // some browsers print the frame that has the focus
    contentWindow.print();
    activeElement.focus();
  };
  document.body.append(frame);
}
