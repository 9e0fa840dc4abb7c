// On a phone, Streamlit puts the menu's sections between its <ul> and <li>s, which misleads a
// screen reader. This leaves them as plain links under their headings.

const PARTS = '[data-testid="stSidebarNav"] :is(ul, li):not([role])';

function repair() {
  for (const part of document.querySelectorAll(PARTS)) part.role = "none";
}

new MutationObserver(repair).observe(document.body, { childList: true, subtree: true });

export default repair;
