// Tracks whether the page shows all that the browser has asked of the server.
//
// A change to one of Streamlit's widgets gets no receipt, and the app looks idle until its run begins.
// So requests are counted against runs that end. One run can answer several, which leaves the count
// short: then only the receipt of a later press can say that the page has caught up.

import * as outbox from "#ui/components/kit/outbox.js";
import { page } from "#ui/components/kit/session.js";
import { isIdle, onRunChange } from "#ui/undocumented/streamlit.js";

let sent = 0;
let answered = 0;
let awaited = 0; // the requests that are answered once the outbox is empty

export const count = () => sent++;

export function isPending() {
  if (outbox.isEmpty()) answered = Math.max(answered, Math.min(awaited, sent));
  return answered < sent;
}

/** Sends an empty press, which the server hears after every request so far. */
export function askForReceipt() {
  awaited = sent + 1;
  outbox.press(page, null, { spare: true, later: true });
}

onRunChange(() => {
  if (isIdle()) answered = Math.min(answered + 1, sent);
});
