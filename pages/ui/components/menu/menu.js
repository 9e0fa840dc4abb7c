// Leaves Streamlit's menu as plain links under their headings, for a screen reader.

import { MENU_LISTS } from "#ui/undocumented/streamlit.js";

function repair() {
  for (const part of document.querySelectorAll(`${MENU_LISTS}:not([role])`)) part.role = "none";
}

export default function setUp({ onLeave }) {
  const observer = new MutationObserver(repair);
  observer.observe(document.body, { childList: true, subtree: true });
  onLeave(() => observer.disconnect());
  repair();
}
