// The browser's half of a text box. The server hears the text on Enter, when the box loses the
// focus or leaves the page, and before any button is pressed.

const REFOCUS_MS = 10_000; // a restarted server clears the page, and then draws it again

const fields = new WeakMap();
let interrupted = {}; // the box that had the focus when it left the page

class Field {
  constructor(root, { data }) {
    this.root = root;
    [this.label, this.note] = root.children;
    this.box = document.createElement(data.lines > 1 ? "textarea" : "input");
    Object.assign(this.box, { id: data.to, dir: "auto", autocomplete: "off" });
    this.label.htmlFor = data.to;
    this.label.after(this.box);
    this.note.id = `${data.to}-note`;
    this.box.setAttribute("aria-describedby", this.note.id);

    this.box.oninput = () => {
      this.changed = true;
      this.save();
    };
    this.box.onfocus = () => (this.focused = true);
    this.box.onblur = () => queueMicrotask(() => this.blurred());
    this.box.onkeydown = (event) => this.key(event);

    this.listening = new AbortController();
    const { signal } = this.listening;
    addEventListener("tab-send-typing", () => this.send(), { signal });
    // The server's echo of an earlier text must not replace a later one.
    addEventListener("tab-written", () => this.isAhead() && this.save(), { signal });
    addEventListener("pagehide", () => this.send({ later: true }), { signal });
  }

  // Chrome also says this of a box that is being taken off the page.
  blurred() {
    if (!this.root.isConnected) return;
    this.focused = false;
    this.send();
  }

  key(event) {
    const ends = this.box.tagName === "INPUT" || event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && ends && !event.isComposing && !event.repeat) {
      this.send({ enter: true });
    }
  }

  isAhead() {
    return this.changed || tab.unheard(this.component).length > 0;
  }

  save() {
    const { item } = this.component.data;
    this.unsaved = Boolean(item) && !tab.save(item, JSON.stringify(this.box.value));
    this.explain();
  }

  send({ enter = false, later = false } = {}) {
    if (!this.changed && !enter) return;
    this.changed = false;
    // Text that is saved need not be sent again after a refresh, unless an older Enter will be.
    const entered = enter || tab.unheard(this.component).some((typed) => typed.enter);
    const spare = Boolean(this.component.data.item) && !entered && !this.unsaved;
    tab.typed(this.component, { text: this.box.value, enter }, { spare, later });
  }

  explain() {
    const { most, problem } = this.component.data;
    const over = [...this.box.value.slice(0, 100 * most)].length > most;
    const note = [
      !this.isAhead() && problem,
      over && `That is too long. Only the first ${most.toLocaleString("en")} characters are used.`,
      this.unsaved && "This browser has no room to save this, so keep a copy of your own.",
    ].filter(Boolean).join(" ");
    if (this.note.textContent !== note) this.note.textContent = note;
    this.box.setAttribute("aria-invalid", Boolean(problem && !this.isAhead()));
  }

  draw(component) {
    const { data } = component;
    const isNew = !this.component;
    this.component = component;
    this.label.innerHTML = data.label;
    this.box.placeholder = data.placeholder ?? "";
    if (data.lines > 1) this.box.rows = data.lines;
    if (data.numeric) this.box.inputMode = "numeric";
    const text = tab.unheard(component).at(-1)?.text ?? data.text;
    if (!this.changed && this.box.value !== text) this.box.value = text;
    this.root.hidden = false;
    this.explain();
    if (isNew && interrupted.to === data.to) this.refocus();
  }

  refocus() {
    const { time, path, start, end } = interrupted;
    interrupted = {};
    if (performance.now() - time > REFOCUS_MS || path !== location.pathname) return;
    if (document.activeElement !== document.body) return;
    this.box.focus();
    this.box.setSelectionRange(start, end);
  }

  close() {
    this.listening.abort();
    this.send({ later: true });
    if (!this.focused) return;
    const { selectionStart: start, selectionEnd: end } = this.box;
    const { to } = this.component.data;
    interrupted = { to, start, end, time: performance.now(), path: location.pathname };
  }
}

export default function (component) {
  const root = component.parentElement.querySelector(".field");
  if (!fields.has(root)) fields.set(root, new Field(root, component));
  const field = fields.get(root);
  field.draw(component);
  return () => root.isConnected || field.close();
}
