// Tracks whether the page shows all that the browser has asked of the server, for Print and Copy.
//
// A change to one of Streamlit's widgets gets no receipt, and the app looks idle until its run begins.
// So requests are counted against runs that end. One run can answer several, which leaves the count
// short: then only the receipt of a later press can say that the page has caught up.

import { say } from "#ui/components/kit/banner.js";
import * as outbox from "#ui/components/kit/outbox.js";
import { page } from "#ui/components/kit/session.js";
import { isIdle, onRunChange } from "#ui/undocumented/streamlit.js";

const SLOW_MS = 1500;

let sent = 0;
let answered = 0;
let awaited = 0; // the requests that are answered once the outbox is empty
let waiting; // the action that waits for them

export const count = () => sent++;

export function isPending() {
  if (!outbox.isEmpty()) return true;
  answered = Math.max(answered, Math.min(awaited, sent));
  return answered < sent;
}

/** Runs a button's action now, or once the page shows every earlier change. */
export function whenPageIsCurrent(button, label, action) {
  outbox.sendTyping();
  if (!isPending()) return action();
  const mine = (waiting = () => (button.isConnected ? action() : outbox.sayMayNotHaveCounted(label)));
  setTimeout(() => waiting === mine && say(`“${label}” is waiting for the page…`), SLOW_MS);
  awaited = sent + 1;
  outbox.press(page, null, { optional: true, later: true });
}

/** Runs the waiting action, if every press has been acknowledged. */
export function release() {
  if (!waiting || !isIdle() || !outbox.isEmpty()) return;
  const action = waiting;
  waiting = null;
  action();
}

onRunChange(() => {
  if (isIdle()) answered = Math.min(answered + 1, sent);
});
