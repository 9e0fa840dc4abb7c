// Translates a page into capitals, in the way that Chrome translates: each text node is replaced by
// <font> elements, labels are rewritten, and whatever is added or changed later follows.

const LEFT_ALONE = "[translate=no], script, style, textarea, font";

function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((one) => one.data.trim() && !one.parentElement.closest(LEFT_ALONE))) {
    const [outer, inner] = [0, 1].map(() => document.createElement("font"));
    inner.textContent = text.data.toUpperCase();
    outer.append(inner);
    if (text.parentElement.closest("svg")) text.data = inner.textContent; // where a <font> would not show
    else text.replaceWith(outer);
  }
  for (const one of document.querySelectorAll("[aria-label]")) one.ariaLabel = one.ariaLabel.toUpperCase();
  changes.takeRecords();
}

const changes = new MutationObserver(() => document.body && setTimeout(translate));
changes.observe(document, { childList: true, characterData: true, subtree: true });
window.translateNow = translate;
