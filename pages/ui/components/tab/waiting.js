// Shows "Working it out…" during a slow run, in the box that says "Loading" until there is a page.

import { isRunning, onRunChange } from "#ui/undocumented/streamlit.js";

const PATIENCE_MS = 700;

// server/first_page.html has one, unless the host serves Streamlit's own page.
const box =
  document.querySelector(".please-wait") ??
  document.body.appendChild(Object.assign(document.createElement("p"), { className: "please-wait", role: "status" }));
let timer;

function follow() {
  clearTimeout(timer);
  box.replaceChildren();
  if (isRunning()) timer = setTimeout(() => (box.textContent = "Working it out…"), PATIENCE_MS);
}

function takeOver() {
  if (!document.querySelector("[role=alert], .notice, .st-key-heading h1, .st-key-projector")) return;
  firstPage.disconnect();
  box.classList.remove("loading");
  onRunChange(follow);
  follow();
}

const firstPage = new MutationObserver(takeOver);
firstPage.observe(document.body, { childList: true, subtree: true });
takeOver();
