// Prints a whole web page, from a frame that nobody sees. It carries on if the app is redrawn.

import { say } from "#ui/components/kit/banner.js";
import { isPlotlyLoaded } from "#ui/undocumented/plotly.js";

const WAIT_MS = 200;
const MOST_WAITS = 300; // after that, the page prints with tables in place of its charts

let frame;

export async function printInFrame(html) {
  for (let waits = 0; !isPlotlyLoaded() && waits < MOST_WAITS; waits++) {
    say("Getting your notebook ready to print…", 2 * WAIT_MS);
    await new Promise((later) => setTimeout(later, WAIT_MS));
  }
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { className: "unseen", srcdoc: html, tabIndex: -1 });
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
