// Ignores the second half of a double click, which would act twice, or on whatever has taken the button's place.

import { STREAMLIT_BUTTON } from "#ui/undocumented/streamlit.js";

const ACTS_ONCE = `.lone-button, [data-acts-once], ${STREAMLIT_BUTTON}`;
const DOUBLE_MS = 400;
const NEAR = 6; // pixels

let first = {};

function isSecondHalf(event, control) {
  if (!first.control || (first.control.isConnected && !first.once)) return false;
  if (control === first.control && event.timeStamp - first.time < DOUBLE_MS) return true;
  return event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < NEAR;
}

function onClick(event) {
  const control = event.target.closest?.("button, a, label, summary");
  if (!control || !event.isTrusted) return;
  if (isSecondHalf(event, control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    first = { control, once: control.matches(ACTS_ONCE), time: event.timeStamp, x: event.x, y: event.y };
  }
}

addEventListener("click", onClick, true);
