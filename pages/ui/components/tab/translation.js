// Keeps a page true while the browser translates it, and keeps code and keys out of the translation.
//
// Chrome puts a <font> in the place of each text node. Streamlit goes on using the node that was taken
// out, so new words would never show, and removing it would throw. So it is put back as it is used.

const standIns = new WeakMap(); // for each text node that is out, its <font>
const paired = new WeakSet(); // those <font>s

function putBack(text) {
  if (!text.parentNode) standIns.get(text)?.replaceWith(text);
}

const edits = new MutationObserver((records) => records.forEach(({ target }) => putBack(target)));

function pairUp(records) {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [text] = removedNodes;
    if (text?.nodeType !== Node.TEXT_NODE) continue;
    const font = [...addedNodes, previousSibling, nextSibling].find((one) => one?.nodeName === "FONT" && !paired.has(one));
    if (!font) continue;
    paired.add(font);
    standIns.set(text, font);
    edits.observe(text, { characterData: true });
  }
}

function protectCode() {
  for (const code of document.querySelectorAll(":is(code, pre, kbd):not([translate])")) code.translate = false;
}

new MutationObserver((records) => {
  pairUp(records);
  protectCode();
}).observe(document.body, { childList: true, subtree: true });
protectCode();

const { insertBefore, removeChild } = Node.prototype;
Object.assign(Node.prototype, {
  insertBefore(node, child) {
    if (child) putBack(child);
    return insertBefore.call(this, node, child);
  },
  removeChild(child) {
    putBack(child);
    return removeChild.call(this, child);
  },
});
