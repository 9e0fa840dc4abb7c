// Prints once for each request.

import { printInFrame } from "#notebook/print_page/frame.js";

let printed;

export default function setUp() {
  return ({ html, request }) => {
    if (request !== printed) printInFrame(html);
    printed = request;
  };
}
