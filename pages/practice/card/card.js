// The browser's half of a question's card. It knows no answer: each one is judged by the server.

import * as memory from "#ui/components/kit/memory.js";
import { write } from "#ui/components/kit/text.js";

const SETTLE_MS = 500; // a new button ignores presses this long, so that a second Enter cannot skip a reply
const DRAFT = "answer-draft";
const hasKeyboard = matchMedia("(hover: hover)");

class Card {
  constructor(view) {
    this.view = view;
    this.part = (name) => view.root.querySelector(name);
    [this.form, this.box, this.actions] = ["form", ".typing input", ".actions"].map(this.part);
    this.settling = view.timer(() => this.settle(true));

    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.form.oninput = () => this.edited();
    view.root.onkeydown = (event) => void (event.key === "Enter" && event.repeat && event.preventDefault());
    for (const sign of view.root.querySelectorAll(".sign")) {
      sign.onpointerdown = (event) => event.preventDefault(); // which keeps a phone's keyboard open
      sign.onclick = () => this.insert(sign.value);
    }
  }

  get text() {
    return this.view.data.choices.length ? (this.part(":checked")?.value ?? "") : this.box.value;
  }

  insert(character) {
    this.box.setRangeText(character, this.box.selectionStart, this.box.selectionEnd, "end");
    this.box.focus();
    this.edited();
  }

  edited() {
    memory.set(DRAFT, { question: this.view.data.question, text: this.text });
    this.explain("");
  }

  explain(problem) {
    write(this.part(".hint"), problem || this.view.data.hint);
    this.part(".hint").classList.toggle("problem", Boolean(problem));
    this.box.ariaInvalid = Boolean(problem);
  }

  submit() {
    if (this.text.trim()) this.press({ text: this.text });
    else this.explain(this.view.data.choices.length ? "Choose an answer first." : "Type your answer first.");
  }

  press(value) {
    if (this.view.unacknowledged().length) return;
    this.isInUse = true;
    this.view.press({ question: this.view.data.question, ...value });
    this.view.root.ariaBusy = true;
  }

  settle(isSettled) {
    for (const button of this.actions.children) button.ariaDisabled = !isSettled;
  }

  drawQuestion({ question, picture, ask, choices, typed, to }) {
    this.part(".picture").innerHTML = picture;
    this.part(".ask").innerHTML = ask;
    this.part(".options").replaceChildren(...choices.map((value) => {
      const label = document.createElement("label");
      const input = Object.assign(document.createElement("input"), { type: "radio", name: to, value });
      label.append(input, Object.assign(document.createElement("span"), { textContent: value }));
      return label;
    }));
    this.part(".options").hidden = !choices.length;
    this.part(".typing").hidden = choices.length > 0;
    const draft = memory.get(DRAFT);
    this.fill(draft?.question === question ? draft.text : typed);
  }

  fill(text) {
    this.box.value = text;
    for (const option of this.form.querySelectorAll("[type=radio]")) option.checked = option.value === text;
  }

  drawAnswer({ typed, isOver, ruledOut, submit, hasKeys, problem }) {
    if (isOver) this.fill(typed);
    this.box.readOnly = isOver;
    for (const option of this.form.querySelectorAll("[type=radio]")) {
      option.disabled = isOver || ruledOut.includes(option.value);
      option.parentElement.classList.toggle("ruled-out", ruledOut.includes(option.value));
      if (!isOver && option.disabled) option.checked = false;
    }
    for (const sign of this.form.querySelectorAll(".sign")) sign.hidden = !hasKeys;
    write(this.part("[type=submit]"), submit);
    this.part("[type=submit]").hidden = isOver;
    this.explain(problem);
  }

  drawActions(actions) {
    this.actions.replaceChildren(...actions.map(([label, look]) => {
      const button = Object.assign(document.createElement("button"), { type: "button", className: `button ${look}` });
      button.dataset.actsOnce = "";
      button.onclick = () => button.ariaDisabled === "true" || this.press({ action: label });
      write(button, label);
      return button;
    }));
    this.settle(!this.isInUse);
    this.settling.start(SETTLE_MS);
  }

  /** Puts the focus on what to do next. A phone's keyboard would hide a new picture, or a reply. */
  guide(isNew) {
    const { isOver, choices } = this.view.data;
    const entry = choices.length ? this.part("[type=radio]:enabled") : hasKeyboard.matches && this.box;
    const next = isOver ? this.actions.querySelector(".primary") : !(isNew && choices.length) && entry;
    (next || this.part(".ask")).focus({ preventScroll: true });
    if (next === this.box) this.box.select();
    this.view.root.scrollIntoView({ block: "nearest" });
    if (!isNew) this.actions.scrollIntoView({ block: "nearest" }); // in case the card is taller than the window
  }

  draw(data, before) {
    const [isNew, hasReply] = [data.question !== before.question, data.reply !== before.reply];
    const hasMoved = isNew || hasReply;
    const isWaiting = this.view.unacknowledged().length > 0;
    if (isNew) this.drawQuestion(data);
    if (hasMoved || data.acknowledged !== before.acknowledged) this.drawAnswer(data);
    if (hasReply) this.part(".reply").innerHTML = data.reply;
    if (hasMoved || String(data.actions) !== String(before.actions)) this.drawActions(data.actions);
    this.box.setAttribute("aria-description", this.part(".ask").textContent);
    this.view.root.dataset.result = data.result;
    this.view.root.ariaBusy = isWaiting;
    const isWanted = this.isInUse || (data.focus && isNew);
    if ((hasMoved && isWanted) || (before.isAside && !data.isAside)) this.guide(isNew);
    this.isInUse &&= isWaiting;
  }
}

export default function setUp(view) {
  const card = new Card(view);
  return (data, before) => card.draw(data, before);
}
