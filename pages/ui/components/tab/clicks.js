// Looks after clicks on Streamlit's own buttons, which cannot be numbered as our presses are.

import { say } from "#ui/components/kit/banner.js";
import * as outbox from "#ui/components/kit/outbox.js";
import * as requests from "#ui/components/tab/requests.js";
import { buttonLabel, DOWNLOAD_BUTTON, isConnected, onConnectionChange, POPOVER_BUTTON, SERVER_BUTTON } from "#ui/undocumented/streamlit.js";

const READS_PAGE = `${DOWNLOAD_BUTTON}, [data-reads-page]`; // these act on the page as it was last drawn
const WAITS = `${SERVER_BUTTON}, ${READS_PAGE}`;
const ONCE = `${WAITS}, ${POPOVER_BUTTON}`;
const DOUBLE_MS = 400;
const NEAR = 6; // pixels
const SLOW_MS = 1500;
const LOST_MS = 20_000;

let first = {};
let held; // a button that waits until the server has heard all that came before it
let released; // that button, as its click goes ahead
let unanswered; // the label of a button that the server may not have heard

// The second half of a double click would act twice, or on whatever has taken the button's place.
function isSecondHalf(event, control) {
  if (!first.control || (first.control.isConnected && !first.once)) return false;
  if (control === first.control && event.timeStamp - first.time < DOUBLE_MS) return true;
  return event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < NEAR;
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  const control = event.target.closest?.("button, a, label, summary");
  if (!control) return;
  if (event.isTrusted) {
    if (isSecondHalf(event, control)) return stop(event);
    first = { control, once: control.matches(ONCE), time: event.timeStamp, x: event.x, y: event.y };
  }
  if (!control.matches(WAITS)) return;
  dispatchEvent(new Event("tab-send-typing"));
  if (control.matches(READS_PAGE) && control !== released && requests.isPending()) requests.askForReceipt();
  if (!outbox.isEmpty()) {
    stop(event);
    if (held && held !== control) lost(buttonLabel(held));
    held = control;
    setTimeout(() => held === control && say(`“${buttonLabel(held)}” is waiting for the page…`), SLOW_MS);
  } else if (control.matches(SERVER_BUTTON)) {
    unanswered = buttonLabel(control);
  }
}

const lost = (name) => say(`“${name}” may not have counted. If not, press it again.`, LOST_MS);

addEventListener("click", onClick, true);
onConnectionChange(() => {
  if (!isConnected() || !unanswered) return;
  lost(unanswered);
  unanswered = null;
});

export const answered = () => (unanswered = null);

/** The download button that has taken this one's place, as happens when a dialog is drawn again. */
function redrawn(button) {
  const keyOf = (one) => one.closest("[class*=st-key-]")?.className.match(/st-key-\S+/)[0];
  const isSame = (one) => keyOf(one) === keyOf(button) && buttonLabel(one) === buttonLabel(button);
  return keyOf(button) && [...document.querySelectorAll(DOWNLOAD_BUTTON)].find(isSame);
}

export function release() {
  if (!held || !outbox.isEmpty()) return;
  [released, held] = [held.isConnected ? held : (redrawn(held) ?? held), null];
  if (released.isConnected && !released.disabled) released.click();
  else lost(buttonLabel(released));
  released = null;
}
