// Watches the connection to the server: says when it is down, and gets the page whole again afterwards.
// Time is counted in ticks, which stop while a laptop sleeps.

import * as banner from "#ui/components/kit/banner.js";
import * as memory from "#ui/components/kit/memory.js";
import * as outbox from "#ui/components/kit/outbox.js";
import * as requests from "#ui/components/kit/requests.js";
import { ended, page, setEnded } from "#ui/components/kit/session.js";
import * as storage from "#ui/components/tab/storage.js";
import { closeConnectionError, hasGivenUp, isConnected, isIdle, onConnectionChange, protectHistory, rewordLostParts, spyOnSocket, SUBMIT_BUTTON } from "#ui/undocumented/streamlit.js";

const TICK_MS = 500;
const QUIET = 20; // ticks without a word before the server is asked for one
const [ASK, WARN, GIVE_UP] = [2, 8, 24]; // ticks without an answer
const SETTLE = 4; // ticks of rest before a page or a press is taken to be lost
const MOST_PATIENCE = 120;
const REFRESH_GAP_MS = 30_000; // a fault that comes back at once must not refresh the page for ever
const DOWN = "No connection to Pig Lab. Trying again… Your moves and answers will wait for it.";
const STOPPED = "The connection to Pig Lab has stopped. Refresh the page to carry on.";
const LOST_PART = "This part did not load. Refresh the page to get it.";

let quiet = 0;
let unanswered = null; // ticks since the oldest message that has had no answer
let down = 0;
let giveUp = GIVE_UP;
let rested = 0;
let settle = SETTLE;
let submitted = null; // the label of a form's button that has had no answer

const reload = protectHistory();
const socket = spyOnSocket({
  onSend: () => (unanswered ??= 0),
  onRunRequest: requests.count,
  onMessage: () => ([quiet, unanswered, submitted] = [0, null, null]),
});

// A form's button is not a press, so it can be lost with the connection.
addEventListener("click", ({ target }) => (submitted = target.closest?.(SUBMIT_BUTTON)?.innerText ?? submitted), true);

export const isDown = () => !isConnected() || unanswered >= ASK;
export const noteProgress = () => ([rested, settle] = [0, SETTLE]);

function checkConnection() {
  if (unanswered === null ? ++quiet >= QUIET : ++unanswered === ASK) socket.send(page.data.heartbeat);
  if (unanswered >= giveUp) {
    giveUp = Math.min(2 * giveUp, MOST_PATIENCE); // in case the connection is only very slow
    socket.reconnect();
  }
}

// A busy Streamlit can drop a request, or part of the page that answers it.
function checkPage() {
  const whole = document.querySelector(`[data-begun="${ended}"]`) && document.querySelector(".st-key-heading");
  if (whole && outbox.isEmpty()) [rested, settle] = [0, SETTLE];
  else if (!isIdle() || unanswered !== null) rested = 0;
  else if (++rested >= settle) {
    [rested, settle] = [0, Math.min(2 * settle, MOST_PATIENCE)];
    if (page.data.loaded) outbox.deliver();
  }
}

function refresh() {
  banner.show(STOPPED);
  if (Date.now() - memory.get("refreshed") < REFRESH_GAP_MS) return;
  memory.set("refreshed", Date.now());
  reload();
}

setInterval(() => {
  down = isConnected() ? 0 : down + 1;
  if (down) closeConnectionError();
  else checkConnection();
  if (hasGivenUp()) return refresh();
  checkPage();
  rewordLostParts(LOST_PART);
  banner.show(down > 1 || unanswered >= WARN ? DOWN : "");
}, TICK_MS);

// A restarted server knows nothing of this tab until it speaks.
onConnectionChange(() => {
  setEnded(null);
  outbox.markUnsent();
  if (!isConnected()) return;
  if (submitted) outbox.sayMayNotHaveCounted(submitted);
  [unanswered, submitted] = [null, null];
  storage.report();
  dispatchEvent(new Event("tab-reconnected"));
});
