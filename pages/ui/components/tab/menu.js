// Leaves Streamlit's menu as plain links under their headings, for a screen reader.

import { MENU_LISTS } from "#ui/undocumented/streamlit.js";

function repair() {
  for (const part of document.querySelectorAll(`${MENU_LISTS}:not([role])`)) part.role = "none";
}

new MutationObserver(repair).observe(document.body, { childList: true, subtree: true });
repair();
