// Writes an element's words. A browser may have translated them, so what is there is never read back.

const written = new WeakMap();

/** Sets the text, if it is new. Changing a text node costs the page far less than replacing it. */
export function write(element, text) {
  if (written.get(element) === text) return;
  written.set(element, text);
  const { firstChild: only, lastChild } = element;
  if (text && only === lastChild && only?.nodeType === Node.TEXT_NODE) only.data = text;
  else element.textContent = text;
}
