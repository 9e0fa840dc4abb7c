// Prints a whole web page, from a frame that nobody sees.

const WAIT_MS = 200;
const MOST_WAITS = 300; // after that, the page prints with tables in place of its charts

let frame, printed;

export default async function ({ data }) {
  if (printed === data.request) return;
  printed = data.request;
  for (let waits = 0; !window.Plotly && waits < MOST_WAITS; waits++) {
    tab.say("Getting your notebook ready to print…", 2 * WAIT_MS);
    await new Promise((later) => setTimeout(later, WAIT_MS));
  }
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { className: "unseen", srcdoc: data.html, tabIndex: -1 });
  frame.ariaHidden = true;
  frame.onload = async ({ target: { contentWindow } }) => {
    await contentWindow.chartsDrawn;
    const { activeElement } = document;
    contentWindow.focus(); // some browsers print the frame that has the focus
    contentWindow.print();
    activeElement.focus();
  };
  document.body.append(frame);
}
