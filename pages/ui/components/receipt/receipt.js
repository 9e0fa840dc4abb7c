// The end of a run: the presses that the server has heard, and what it wants saved.

import { receive } from "#ui/components/tab/receipts.js";

export default function setUp() {
  return receive;
}
