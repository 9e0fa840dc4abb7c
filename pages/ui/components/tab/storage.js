// The browser's half of state/browser_storage.py: carry out the server's writes, and say what is stored.

import * as memory from "#ui/components/kit/memory.js";
import * as outbox from "#ui/components/kit/outbox.js";
import { page } from "#ui/components/kit/session.js";

const ROOT = "pig-lab/";
const AWAY_MS = 10 * 60_000; // after this long untouched, someone else may have sat down
const PAUSE_MS = 400;
const erasures = new BroadcastChannel(`${ROOT}erased`);

let applied = 0;
let full = false;
const arrival = performance.getEntriesByType("navigation")[0]?.type;
let opened = arrival === "navigate";
let returned = arrival === "back_forward";
addEventListener("popstate", () => (returned = true));
const isUnattended = () => !(Date.now() - memory.get("touched") < AWAY_MS);
let arrived = isUnattended();

// A card's or a link's secret leaves the address at once, and waits here until the server has it.
let fragment = "";
let fragmentId = 0;
function takeFragment() {
  if (!location.hash.includes("=")) return false;
  [fragment, fragmentId] = [location.hash.slice(1), Math.ceil(Math.random() * 1e9)];
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}
takeFragment();
addEventListener("hashchange", () => takeFragment() && page && report());

// The token of the next sign-in outlasts a refresh, so a join that is asked for twice is one.
if (!memory.get("token")) memory.set("token", crypto.getRandomValues(new BigUint64Array(2)).join(""));

const prefix = () => `${ROOT}${page.data.namespace}/`;
const names = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

// The tabs of one browser share one place in the server's queues.
function visitor() {
  try {
    return (localStorage[`${ROOT}visitor`] ??= Math.random().toString(36).slice(2));
  } catch {
    return "";
  }
}

/** Sends the server a snapshot of what is stored. */
export function report() {
  const snapshot = { items: {}, session: page.data.session, applied, blocked: full, opened, returned, arrived: arrived || isUnattended() };
  try {
    for (const key of names(prefix())) {
      snapshot.items[key.slice(prefix().length)] = localStorage.getItem(key);
    }
  } catch {
    snapshot.blocked = true;
  }
  Object.assign(snapshot, { visitor: visitor(), spare_token: memory.get("token") ?? "", fragment, fragment_id: fragmentId });
  page.setTriggerValue("snapshot", snapshot);
}

/** Saves or deletes one item, and returns whether that worked. */
export function write(name, text) {
  if (text?.length > page.data.longest) return false;
  try {
    if (name === "*") names(ROOT).forEach((key) => localStorage.removeItem(key));
    else if (name === "!") return true;
    else if (text === null) localStorage.removeItem(prefix() + name);
    else localStorage.setItem(prefix() + name, text);
    return true;
  } catch {
    return false;
  }
}

/** Carries out a receipt's new writes. One that does not fit is tried again later, and holds up no other. */
export function carryOut(writes) {
  const due = Object.entries(writes).filter(([, [number]]) => number > applied);
  if (!due.length) return;
  const wasFull = full;
  full = false;
  for (const [name, [number, text]] of due.sort(([, [a]], [, [b]]) => a - b)) {
    if (!write(name, text)) full = true;
    if (!full) applied = number;
  }
  if (due.some(([name]) => name === "*" || name === "!")) {
    const next = JSON.parse(writes["!"]?.[1] ?? "null");
    erasures.postMessage(next);
    startOver(next);
  } else if (full !== wasFull) report();
}

// Reloads, since a new session has nothing of the last student's: no upload, no message, no half-typed name.
function startOver(next) {
  outbox.clear();
  memory.set("token", null);
  location.replace(next ?? location.pathname);
}

erasures.onmessage = ({ data }) => startOver(data);
// Another tab saves at each keystroke, so wait for a pause, and for someone to look at this one.
let stale = false;
let pause;
function reportIfStale() {
  if (!stale || document.hidden) return;
  stale = false;
  report();
}
addEventListener("storage", ({ key }) => {
  stale ||= key === null || key.startsWith(prefix());
  clearTimeout(pause);
  pause = setTimeout(reportIfStale, PAUSE_MS);
});
document.addEventListener("visibilitychange", reportIfStale);

const touch = () => memory.set("touched", Date.now());
for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch, true);
touch();

export const newSession = () => ([applied, full] = [0, false]);

/** Notes that the server has a snapshot, and returns whether it has all that there is to report. */
export function noteLoaded(acknowledgedFragment) {
  opened = arrived = false;
  if (acknowledgedFragment === fragmentId) fragment = "";
  return !fragment;
}
