// When whatever has the keyboard's focus leaves the page, the focus goes to what stands in its place.
//
// That is a heading or a line of text, which a screen reader reads out and a second Enter cannot press.

import { isIdle } from "#ui/undocumented/streamlit.js";

const LOOK_MS = 150;
const CONTROLS = "a, button, label, summary";

let usesKeys = false;
let last; // what had the focus, and where it stood
let wasLost = false; // at the look before, since components take a moment to draw themselves
let typingIn; // the page's text box that had the focus, until the user leaves it

function remember({ target }) {
  if (last && target.closest("[role=dialog]")) return void (last.target = target); // it stands where it was opened
  const around = [];
  for (let one = target; one.parentElement; one = one.parentElement) around.push(one.previousElementSibling, one.parentElement);
  last = { target, around, path: location.pathname };
  typingIn = target.matches("textarea, input") ? target : null;
}

function notePointer({ target }) {
  usesKeys = false;
  if (target !== typingIn && !target.closest("[role=dialog]")) typingIn = null;
}

const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetParent);
const follows = (one, place) => place.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING;

function successor({ target, around, path }) {
  const [title] = shown("h1");
  if (path !== location.pathname && title) return title;
  const twin = target.matches("button") && shown("button").find((one) => one.textContent === target.textContent);
  if (twin) return twin;
  const nearest = around.findIndex((one) => one?.isConnected);
  const [place, isSibling] = [around[nearest], nearest % 2 === 0];
  const texts = shown("h1, h2, h3, p").filter((one) => one.textContent && !one.closest(`${CONTROLS}, [aria-hidden=true], .st-key-footer`));
  return texts.find((one) => follows(one, place) && !(isSibling && place.contains(one))) ?? title ?? texts[0];
}

const hasGone = () => last?.target.isConnected === false && document.activeElement === document.body && isIdle();

function restore() {
  // Streamlit hides a dialog while the page is redrawn, and may then forget where it took the focus from.
  if (hasGone()) typingIn?.focus({ preventScroll: true });
  const isLost = usesKeys && hasGone();
  const next = isLost && wasLost ? successor(last) : null;
  wasLost = isLost;
  if (next && !next.matches(CONTROLS)) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

// An open panel is at the end of the document, so Tab would cross the whole page to reach it.
function enterPanel({ key, shiftKey, target }) {
  if (key !== "Tab" || shiftKey || !target.matches("button[aria-expanded=true]")) return;
  const panel = [...document.querySelectorAll("[role=dialog]")].at(-1);
  if (!panel || panel.contains(target)) return;
  panel.tabIndex = -1;
  panel.focus({ preventScroll: true });
}

addEventListener("keydown", enterPanel, true);
addEventListener("keydown", () => (usesKeys = true), true);
addEventListener("pointerdown", notePointer, true);
addEventListener("focusin", remember);
setInterval(restore, LOOK_MS); // no event says that the focus has gone with its element
