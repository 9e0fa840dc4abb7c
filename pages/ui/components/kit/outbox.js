// The browser's half of state/presses.py: keep each press until the server says that it was heard.

import { say } from "#ui/components/kit/banner.js";
import * as memory from "#ui/components/kit/memory.js";
import { isReady, page } from "#ui/components/kit/session.js";
import { isIdle } from "#ui/undocumented/streamlit.js";

let presses = memory.get("presses") ?? [];
let last = presses.at(-1)?.number ?? 0;
let sent = 0; // the last number that has gone out on this connection

function keep(kept) {
  presses = kept;
  memory.set("presses", kept.filter(({ spare }) => !spare));
}

/**
 * - `spare`: nothing is lost without it, so it is not sent again after a refresh.
 * - `wholePage`: redraw the whole page, and not only the component's fragment.
 * - `later`: wait for the app to rest. A component that has left the page always does.
 */
export function press(view, value, { spare = false, wholePage = false, later = false } = {}) {
  const { to } = view.data;
  if (presses.length < page.data.mostWaiting) keep([...presses, { number: ++last, id: Math.random().toString(36).slice(2), to, value, spare }]);
  else say("Too many presses are waiting for the connection, so that one did not count.");

  if (later || !view.root.isConnected) setTimeout(deliverIfIdle);
  else if (isReady()) deliver(wholePage || presses.some((one) => one.to !== to) ? page : view);
}

export function unheard({ data }) {
  return presses.filter(({ to, number }) => to === data.to && number > data.heard).map(({ value }) => value);
}

/** A component's own trigger redraws only its fragment. The page's redraws everything. */
export function deliver(by = page) {
  sent = last;
  by.setTriggerValue("presses", { session: page.data.session, presses });
}

/** Asking for a page while one is on its way would cut that short. */
export function deliverIfIdle() {
  if (isIdle() && isReady() && !isEmpty() && last > sent) deliver();
}

export const heard = (number) => keep(presses.filter((one) => one.number > number));
export const isEmpty = () => !presses.length;
export const markUnsent = () => (sent = 0);
export const clear = () => keep([]);
