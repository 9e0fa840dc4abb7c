// The browser's half of state/presses.py: keeps each press until the server acknowledges it.

import { say } from "#ui/components/kit/banner.js";
import * as memory from "#ui/components/kit/memory.js";
import { isReady, page } from "#ui/components/kit/session.js";
import { isIdle } from "#ui/undocumented/streamlit.js";

const DOUBT_MS = 20_000;

let presses = memory.get("presses") ?? [];
let last = presses.at(-1)?.number ?? 0;
let sent = 0; // the last number that has gone out on this connection

function keep(kept) {
  presses = kept;
  memory.set("presses", kept.filter(({ optional }) => !optional));
}

/**
 * Numbers a press, and sends it if it can.
 * - `optional`: nothing is lost without it, so it is not sent again after a refresh.
 * - `afterTyping`: send whatever has been typed ahead of it.
 * - `wholePage`: redraw the whole page, and not only the component's fragment.
 * - `later`: wait for the app to rest. A component that has left the page always does.
 * - `label`: its name, in case the user must be told that it may not have counted.
 */
export function press(view, value, { optional = false, afterTyping = false, wholePage = false, later = false, label } = {}) {
  if (afterTyping) sendTyping();
  const { to, needsPage } = view.data;
  const id = Math.random().toString(36).slice(2);
  if (presses.length < page.data.mostWaiting) keep([...presses, { number: ++last, id, to, value, optional, needsPage, label }]);
  else say("Too many presses are waiting for the connection, so that one did not count.");

  if (later || !view.root.isConnected) setTimeout(deliverIfIdle);
  else if (isReady()) deliver(wholePage || presses.some((one) => one.to !== to) ? page : view);
}

/** The values of a component's presses that its data does not show yet. */
export function unacknowledged({ data }) {
  return presses.filter(({ to, number }) => to === data.to && number > data.acknowledged).map(({ value }) => value);
}

/** Sends every press. A component's own trigger redraws only its fragment, and the page's redraws it all. */
export function deliver(by = page) {
  sent = last;
  by.setTriggerValue("presses", { session: page.data.session, presses });
}

/** Sends any unsent presses, unless a page is on its way, which asking for another would cut short. */
export function deliverIfIdle() {
  if (isIdle() && isReady() && !isEmpty() && last > sent) deliver();
}

/**
 * Prepares to send the presses to a new session of the server.
 * A lone button's is dropped: it may have changed a class already, or be left from an earlier user or day.
 */
export function newSession() {
  const doubtful = presses.filter(({ needsPage }) => needsPage);
  if (doubtful.length) sayMayNotHaveCounted(doubtful.at(-1).label);
  keep(presses.filter((one) => !doubtful.includes(one)));
  markUnsent();
}

export const sayMayNotHaveCounted = (label) => say(`“${label}” may not have counted. If not, press it again.`, DOUBT_MS);

/** Has every box press whatever has been typed in it, so that it goes ahead of the next press. */
export const sendTyping = () => dispatchEvent(new Event("tab-send-typing"));

export const acknowledge = (number) => keep(presses.filter((one) => one.number > number));
export const isEmpty = () => !presses.length;
export const markUnsent = () => (sent = 0);
export const clear = () => keep([]);
