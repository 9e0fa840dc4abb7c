// Fills in the teachers' password, as a browser that has saved it does.

(password) => {
  const filled = new WeakSet();
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");

  new MutationObserver(() => {
    for (const box of document.querySelectorAll(`input[aria-label="Teachers' password"]`)) {
      if (filled.has(box)) continue;
      filled.add(box);
      set.call(box, password); // React would miss a plain assignment
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }).observe(document, { childList: true, subtree: true });
};
