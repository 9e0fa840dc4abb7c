// Prints a whole web page from a hidden frame, once for each request. A redraw of the app does not stop it.

let frame, lastRequest;

function printInFrame(html) {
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

export default function setUp() {
  return ({ html, request }) => {
    if (request !== lastRequest) printInFrame(html);
    lastRequest = request;
  };
}
