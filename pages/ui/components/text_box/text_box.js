// The browser's half of a text box. The text is sent on Enter, when the box loses the
// focus or leaves the page, and before any button is pressed.

import { withdrawRefusal } from "#ui/components/kit/banner.js";
import { isReady, page } from "#ui/components/kit/session.js";
import { write } from "#ui/components/kit/text.js";
import * as storage from "#ui/components/tab/storage.js";
import { isIdle } from "#ui/undocumented/streamlit.js";

const REFOCUS_MS = 10_000; // a restarted server clears the page, and then draws it again
const LOOK_MS = 500; // a page is whole after two looks, since components take a moment to draw themselves
const PAUSE_MS = 2500;

const newest = new Map(); // by key: a box that moves may be drawn anew before it leaves its old place
let interrupted = {}; // the box that had the focus when it left the page

// eslint-disable-next-line pig/no-own-listeners -- that box may still be taking keys when no component is left
addEventListener("pagehide", () => interrupted.field?.send());

class TextBox {
  constructor(view) {
    const { root, data } = view;
    this.view = view;
    newest.set(data.to, this);
    [this.label, this.note, this.starters] = root.children;
    this.box = document.createElement(data.lines > 1 ? "textarea" : "input");
    Object.assign(this.box, { id: data.to, dir: "auto", autocomplete: "off" });
    this.label.htmlFor = data.to;
    this.label.after(this.box);
    this.note.id = `${data.to}-note`;
    this.box.setAttribute("aria-describedby", this.note.id);

    this.pause = view.timer(() => this.send({ wholePage: false }));
    this.box.oninput = ({ inputType }) => this.typed(inputType === "insertFromPaste" ? 0 : PAUSE_MS);
    this.box.onfocus = () => (this.focused = true);
    this.box.onblur = () => queueMicrotask(() => this.blurred());
    this.box.onkeydown = (event) => this.key(event);

    view.listen(window, "tab-send-typing", () => this.send());
    // The server's echo of an earlier text must not replace a later one.
    view.listen(window, "tab-written", () => this.isAhead() && this.save());
    view.listen(window, "pagehide", () => this.send({ later: true }));
    view.onLeave(() => this.left());
  }

  typed(pause = PAUSE_MS) {
    this.changed = true;
    if (this.view.data.eager) this.pause.start(pause);
    this.save();
  }

  offer(starters) {
    const buttons = starters.map((starter) => {
      const onclick = () => this.begin(starter);
      return Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: `${starter} …`, onclick });
    });
    this.starters.replaceChildren(...buttons);
    this.starters.hidden = !starters.length;
  }

  begin(starter) {
    const text = this.box.value.trimEnd();
    if (!text.endsWith(starter)) this.box.value = `${text}\n${starter} `.trimStart();
    this.box.focus();
    this.typed();
  }

  // Chrome also says this of a box that is being taken off the page, and sooner than the kit does.
  blurred() {
    if (!this.view.root.isConnected) return this.left();
    this.focused = false;
    this.send();
  }

  key(event) {
    const ends = this.box.tagName === "INPUT" || event.ctrlKey || event.metaKey;
    const enter = event.key === "Enter" && ends && !event.isComposing;
    this.isFinished = enter || event.key === "Escape";
    if (enter && !event.repeat) this.send({ enter });
  }

  isAhead() {
    return this.changed || this.view.unacknowledged().length > 0;
  }

  save() {
    const { item } = this.view.data;
    this.unsaved = Boolean(item) && !storage.write(item, JSON.stringify(this.box.value));
    this.explain();
  }

  send({ enter = false, later = false, wholePage = true } = {}) {
    if (!this.changed && !enter) return;
    this.changed = false;
    // Text that is saved need not be sent again after a refresh, unless an older Enter will be.
    const entered = enter || this.view.unacknowledged().some((typed) => typed.enter);
    const optional = Boolean(this.view.data.item) && !entered && !this.unsaved;
    // Typing can change anything on the page.
    this.view.press({ text: this.box.value, enter }, { optional, later, wholePage });
  }

  explain() {
    const { most, problem } = this.view.data;
    const over = [...this.box.value.slice(0, 100 * most)].length > most;
    const note = [
      !this.isAhead() && problem,
      over && `That is too long. Only the first ${most.toLocaleString("en")} characters are used.`,
      this.unsaved && "This browser has no room to save this, so keep a copy of your own.",
    ].filter(Boolean).join(" ");
    write(this.note, note);
    this.box.setAttribute("aria-invalid", Boolean(problem && !this.isAhead()));
  }

  draw(data, before) {
    this.label.innerHTML = data.label;
    this.box.placeholder = data.placeholder ?? "";
    if (data.lines > 1) this.box.rows = data.lines;
    if (String(data.starters) !== String(before.starters)) this.offer(data.starters ?? []);
    if (data.numeric) this.box.inputMode = "numeric";
    const text = this.view.unacknowledged().at(-1)?.text ?? data.text;
    if (!this.changed && this.box.value !== text) this.box.value = text;
    this.explain();
    if (before.problem && !data.problem) withdrawRefusal(before.problem);
    if (!before.to && interrupted.to === data.to) this.refocus();
    if (!before.to && data.focus && document.activeElement !== this.box) {
      this.box.focus({ preventScroll: true });
      this.box.select();
    }
  }

  refocus() {
    const { time, path, field: old } = interrupted;
    interrupted = {};
    if (old.changed) {
      this.box.value = old.box.value;
      this.typed();
    }
    const justLeft = performance.now() - time < REFOCUS_MS && path === location.pathname;
    const onNoControl = document.activeElement.tabIndex < 0;
    if (document.activeElement !== old.box && !(justLeft && onNoControl)) return;
    this.box.focus();
    this.box.setSelectionRange(old.box.selectionStart, old.box.selectionEnd);
  }

  left() {
    const { to } = this.view.data;
    this.send();
    if (newest.get(to) === this) newest.delete(to);
    if (!this.focused || this.hasLeft) return;
    this.hasLeft = true;
    interrupted = { to, field: this, time: performance.now(), path: location.pathname };
    const moved = newest.get(to);
    if (moved) moved.draw(moved.view.data, {});
    else if (!isReady() || !this.isFinished) this.takeKeysUnseen();
  }

  // A student who is looking at the keyboard types on while the page is drawn again.
  takeKeysUnseen() {
    const { box } = this;
    Object.assign(box, { id: "", className: "unseen", ariaLabel: this.label.textContent });
    document.body.prepend(box);
    box.focus({ preventScroll: true });
    box.onblur = () => queueMicrotask(() => box.remove());
    const giveUp = performance.now() + REFOCUS_MS;
    let wasDrawn = false;
    const look = page.timer(() => {
      if (!box.isConnected) return;
      const isDrawn = isReady() && isIdle();
      const isOver = (isDrawn && wasDrawn) || performance.now() > giveUp;
      wasDrawn = isDrawn;
      if (!isOver) return look.start(LOOK_MS);
      this.send();
      box.remove();
    });
    look.start(LOOK_MS);
  }
}

export default function setUp(view) {
  const field = new TextBox(view);
  return (data, before) => field.draw(data, before);
}
