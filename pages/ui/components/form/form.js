// Updates the HTML in place, so that answers can arrive while the teacher types, scrolls and marks.

import { morphInner } from "#ui/vendor/morphlex.js";

const REST_MS = 1200; // of the pointer or the keys, before anything may move
const SAVED_MS = 2000;
const KEYED = "[type=radio]:not([data-keyless])";

/** Which student's field a control edits. */
function fieldOf(control) {
  const holder = control.closest("[data-student]");
  const { student, lesson = "", part, read = "" } = holder.dataset;
  return { student: Number(student), lesson, part, field: control.dataset.field ?? control.name, read };
}

const isSame = (one, other) => ["student", "lesson", "part", "field"].every((name) => one[name] === other[name]);

function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export default function setUp(view) {
  const [sheet, status] = view.root.children;
  const typing = new Map(); // boxes with text that has not been sent, and whose they are
  let [shown, touched, refused, isSaving] = [{}, -Infinity, 0, false];
  const later = view.timer(draw);
  const pause = view.timer(sendTyping);
  const fade = view.timer(() => (status.textContent = ""));

  function send(change, options) {
    if (!view.unacknowledged().length) refused = view.data.refused;
    view.press(change, options);
    fade.stop();
    [status.textContent, isSaving] = ["Saving…", true];
  }

  function sendTyping(options) {
    for (const [box, whose] of typing) send({ ...whose, value: box.value }, options);
    typing.clear();
  }

  sheet.oninput = ({ target }) => {
    if (target.type === "checkbox") return send({ ...fieldOf(target), value: target.checked });
    if (target.type === "radio") return send({ ...fieldOf(target), value: target.value });
    typing.set(target, fieldOf(target));
    pause.start(REST_MS);
  };
  sheet.onclick = (event) => {
    if (event.detail > 1 && event.target.closest("label:has([type=checkbox])")) event.preventDefault(); // a double click ticks once
    if (event.detail < 2 && event.target.matches("button[name]")) view.press(fieldOf(event.target));
  };
  sheet.onkeydown = ({ key, target, isComposing }) => {
    touched = performance.now();
    if (key !== "Enter" || isComposing || target.type !== "text") return;
    const boxes = [...sheet.querySelectorAll("[type=text]")];
    sendTyping();
    boxes[boxes.indexOf(target) + 1]?.focus();
  };
  // A key scores the answer that has the focus, or else the first on screen that has no score.
  view.listen(window, "keydown", (event) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || target.matches("textarea, input:not([type=radio], [type=checkbox])")) return;
    const answers = [...sheet.querySelectorAll(`[data-student]:has(${KEYED})`)];
    const isUnscored = (one) => !one.querySelector(`${KEYED}:checked:not([value=""])`);
    const answer = answers.find((one) => one.contains(target)) ?? answers.filter(isOnScreen).find(isUnscored);
    const value = ["Backspace", "Delete"].includes(key) ? "" : key;
    const radio = [...(answer?.querySelectorAll(KEYED) ?? [])].find((one) => one.value === value);
    if (!radio) return;
    event.preventDefault();
    touched = performance.now();
    radio.checked = true;
    send({ ...fieldOf(radio), value });
    const next = (value && answers[answers.indexOf(answer) + 1]) || answer;
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  });
  sheet.onpointermove = sheet.onpointerdown = () => (touched = performance.now());
  view.listen(sheet, "focusout", () => sendTyping());
  view.listen(window, "tab-send-typing", () => sendTyping());
  view.listen(window, "pagehide", () => sendTyping({ later: true }));
  view.onLeave(sendTyping);

  /** Sets each control to the server's value, unless the teacher has changed it since. */
  function syncValues() {
    const unacknowledged = view.unacknowledged();
    for (const control of sheet.querySelectorAll("input")) {
      const ahead = unacknowledged.length > 0 && unacknowledged.findLast((change) => isSame(change, fieldOf(control)));
      if (control.type === "checkbox") control.checked = ahead ? ahead.value : control.defaultChecked;
      else if (control.type === "radio") control.checked = ahead ? ahead.value === control.value : control.defaultChecked;
      else if (!typing.has(control) && control !== document.activeElement) control.value = ahead ? ahead.value : control.defaultValue;
    }
  }

  const order = (root) => String([...root.querySelectorAll("[id]")].map(({ id }) => id));

  function draw() {
    const { html, view: name } = view.data;
    if (html !== shown.html) {
      const content = Object.assign(document.createElement("div"), { innerHTML: html });
      const wouldMove = name === shown.view && sheet.querySelector("input") && order(content) !== order(sheet);
      if (wouldMove && performance.now() - touched < REST_MS) return later.start(REST_MS / 4);
      if (name !== shown.view) sheet.replaceChildren(...content.childNodes);
      else morphInner(sheet, content, { preserveChanges: true });
      shown = view.data;
    }
    syncValues();
  }

  return () => {
    draw();
    if (!isSaving || view.unacknowledged().length) return;
    isSaving = false;
    status.textContent = view.data.refused === refused ? "Saved" : "Not saved";
    fade.start(SAVED_MS);
  };
}
