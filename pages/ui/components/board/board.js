// The game board: draws the frames of ui/race or stand_up/projector.py, and sends presses back.
// A press names the position on screen, and the server refuses it if the game has moved on. Real dice,
// names and Undo come faster than a server answers, so a press that follows an unanswered one names none.
//
// The data is one frame, with any `later` ones. If it `reports`, those are moves that a computer
// has yet to make: the server makes them when told that they have been shown. Its `game` names
// the rules and players, which can change before the first move while the position stays the same.

import * as coins from "#ui/components/board/coins.js";
import { Pad } from "#ui/components/board/pad.js";
import { Playback } from "#ui/components/board/playback.js";
import * as sounds from "#ui/components/board/sounds.js";
import { say } from "#ui/components/kit/banner.js";

const DOUBLE_CLICK_MS = 350;
const NEW_TURN_MS = 500; // Roll or Hold this soon after the turn changed was meant for the last turn
const RETRY_MS = 1500;
const PREDICTABLE = ["sit", "stand", "undo"]; // moves whose answer need not be seen before the next
const TYPING = "textarea, [role=dialog], [role=dialog] *, input:not([type=radio], [type=checkbox], [type=range])";

class Board {
  constructor(view) {
    this.view = view;
    this.root = view.root;
    this.pad = new Pad(this.part(".pad"));
    this.lastPress = { time: -Infinity };
    this.cooldownTimer = view.timer(() => this.endCooldown());
    this.reportTimer = view.timer(() => this.reportShown());
    this.playback = new Playback(view, (frame, before) => this.show(frame, before));
    this.root.onclick = ({ target, detail }) => this.press(target.closest("button"), detail > 0);
    view.listen(window, "keydown", (event) => this.onKey(event), { capture: true });
  }

  get data() {
    return this.view.data;
  }

  get frame() {
    return this.playback.shown;
  }

  /** The player's own presses that are still on their way. */
  get unacknowledged() {
    return this.view.unacknowledged().filter(({ move }) => move !== "computer");
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  /** Whether a key is meant for a field. A drop-down takes keys only if open, or just tabbed to. */
  isTyping({ target }) {
    const chosen = target.matches("[role=combobox]:not([aria-expanded=true], [role=dialog] *)");
    return chosen ? this.lastKey === "Tab" : target.matches(TYPING);
  }

  onKey(event) {
    if (event.repeat && this.root.contains(event.target) && event.key === "Enter") {
      event.preventDefault();
    }
    const elsewhere = event.ctrlKey || event.metaKey || event.altKey || this.isTyping(event);
    if (event.key !== "Shift") this.lastKey = event.key;
    if (elsewhere) return;
    const button = /^[a-z]$/i.test(event.key)
      ? this.part(`[aria-keyshortcuts="${event.key}" i]`)
      : this.data.pad && this.pad.type(event);
    this.updateButtons();
    if (!button) return;
    event.preventDefault();
    event.stopPropagation(); // R is also Streamlit's key for a rerun
    if (!event.repeat) this.press(button, false);
  }

  press(button, byPointer) {
    if (!button || button.closest("[hidden]")) return;
    const { move } = button.dataset;
    if (move === "sound") return this.isDoubleClick(button) || this.toggleSound();
    if (move === "faces") return this.pressFace(button, byPointer);
    if (this.isCoolingDown && this.isHandOver) this.setCooldown(true); // until the last player stops pressing
    if (this.isDoubleClick(button) && move !== "undo") return;
    if (move === "undo" && this.pad.isPartial) {
      this.pad.set([]);
      return this.updateButtons();
    }
    if (button.ariaDisabled === "true") {
      if (this.data.pad && this.frame.open && move === "hold") say("Throw first, then press that.");
      return;
    }
    if (!this.data.pad && this.unacknowledged.some((press) => !PREDICTABLE.includes(press.move))) {
      return say("Wait a moment. Your last press is still on its way.");
    }
    this.pad.discard();
    this.send({ move: move === "sit" && button.ariaPressed === "true" ? "stand" : move, name: button.value });
    this.paint(move === "roll");
    this.updateButtons();
  }

  toggleSound() {
    sounds.toggle();
    this.part(".sound").ariaPressed = sounds.isOn();
  }

  /** Whether this is a double click. Buttons are compared by action, since a redraw replaces them. */
  isDoubleClick({ dataset, value }) {
    const [does, time] = [`${dataset.move} ${value}`, performance.now()];
    if (does === this.lastPress.does && time - this.lastPress.time < DOUBLE_CLICK_MS) return true;
    this.lastPress = { does, time };
    return false;
  }

  pressFace(button, byPointer) {
    if (!this.frame.open) return say(`That ${button.dataset.shows} did not count. ${this.frame.whyClosed}`);
    if (!byPointer) this.lastPress = { time: -Infinity };
    else if (this.isDoubleClick(button) && !this.pad.faces.length) { // with two dice, 4, 4 is one throw
      return say(`A double click counts once. If you threw ${button.dataset.shows} twice, tap it again.`);
    }
    const faces = this.pad.add(Number(button.value), this.data.dice);
    if (faces) this.send({ move: "faces", faces });
    this.updateButtons();
  }

  // Sends a press with its position. A live game is kept by the server, and may have moves whose
  // receipt was lost, so each press names the position that it expects, and none can count twice.
  send(press) {
    const [{ at }, ahead] = [this.frame, this.unacknowledged.length];
    const expected = this.data.live ? String(Number(at) + ahead) : null;
    this.awaitsAnswer = true;
    this.view.press({ ...press, at: ahead ? expected : at });
  }

  // Draws the frame, with any presses still on their way. A roll shows at once if the frame has its
  // result, as it does for the player's own seed. Otherwise the die tumbles until the server answers.
  paint(moved) {
    const rolling = this.unacknowledged.some(({ move, at }) => move === "roll" && (at ?? this.frame.at) === this.frame.at);
    const picture = (rolling && this.frame.rolled) || this.frame;
    this.root.classList.toggle("unanswered", rolling && !this.frame.rolled);
    this.part(".moves").className = `moves seat-${this.frame.seat}${picture.wins ? " wins" : ""}`;
    this.part("[data-move=hold] small").textContent = picture.hold;
    if (picture.scene !== this.scene) this.replaceScene(picture, moved);
    for (const { move, name } of this.unacknowledged) {
      if (name) this.nameButton(name)?.setAttribute("aria-pressed", move === "sit");
    }
  }

  nameButton(name) {
    return this.part(`.crowd [value="${CSS.escape(name)}"]:enabled`);
  }

  replaceScene(picture, moved) {
    const scrolled = this.part(".crowd")?.scrollTop;
    const focused = this.part(".scene").contains(document.activeElement) && document.activeElement;
    this.part(".scene").innerHTML = this.scene = picture.scene;
    this.part(".scene").classList.toggle("moved", moved);
    if (moved) {
      sounds.play(picture.cue);
      coins.fly(this.part(".scene"), picture);
    }
    this.part(".row > .throw:nth-child(n + 7):last-child")?.parentElement.scrollTo(0, 1e4);
    this.part(".crowd")?.scrollTo(0, scrolled);
    if (!focused) return;
    const usual = this.part(this.data.pad ? "[data-move=hold]" : "[data-move=roll]");
    (this.nameButton(focused.value) ?? usual).focus({ preventScroll: true });
  }

  updateButtons() {
    const { open, canUndo, canHold = true } = this.frame;
    const ahead = this.data.pad && this.unacknowledged.length > 0;
    const ready = open && !this.isCoolingDown;
    const hold = open && (ahead || (ready && canHold));
    const usables = { undo: canUndo || ahead || this.pad.isPartial, hold, faces: open };
    for (const button of this.root.querySelectorAll(".moves button, .pad button")) {
      const usable = usables[button.dataset.move] ?? ready;
      button.ariaDisabled = !usable;
    }
  }

  draw(data, before) {
    if (data.pad !== before.pad || data.game !== before.game) this.pad.discard();
    if (data.pad !== before.pad) this.part(".pad").innerHTML = data.pad;
    this.part("[data-move=roll]").hidden = Boolean(data.pad);
    this.part("[data-move=undo]").hidden = !data.pad && !data.hasUndo;
    const [hold, name] = [this.part("[data-move=hold]"), data.holdName ?? "Hold"];
    hold.querySelector("b").textContent = name;
    hold.querySelector("kbd").textContent = hold.ariaKeyShortcuts = name[0];
    Object.assign(this.part(".sound"), { hidden: !data.cue, ariaPressed: sounds.isOn() });
    this.playback.enqueue([data, ...(data.later ?? [])]);
    this.awaitsAnswer = this.unacknowledged.length > 0;
  }

  show(frame, before) {
    const isNew = frame.at !== before.at;
    const moves = this.part(".moves");
    const loseFocus = frame.noButtons && moves.contains(document.activeElement);
    this.root.dataset.at = frame.at;
    moves.hidden = Boolean(frame.noButtons);
    this.paint(Boolean(before.at) && isNew);
    if (loseFocus) this.root.focus({ preventScroll: true });

    if (isNew || frame.announcement !== before.announcement) {
      this.part(":scope > [role=status]").textContent = frame.announcement;
    }
    if (isNew) {
      // A throw that was begun ahead of the server is meant for the position in its answer.
      if (!this.awaitsAnswer || !frame.open) this.pad.discard();
      this.isHandOver = before.open && frame.open;
      this.setCooldown(Boolean(before.at) && frame.newTurn);
      this.reportTimer.start(0);
    }
    this.updateButtons();
  }

  /** Starts or cancels the pause, after a turn changes, in which Roll and Hold are ignored. */
  setCooldown(needed) {
    this.isCoolingDown = needed;
    if (needed) this.cooldownTimer.start(NEW_TURN_MS);
    else this.cooldownTimer.stop();
  }

  endCooldown() {
    this.isCoolingDown = false;
    this.updateButtons();
  }

  /** Tells the server that the computer's moves have been shown, so that it makes them. */
  reportShown() {
    const { at } = this.frame;
    if (!this.data.reports || this.playback.waiting.length || at === this.data.at) return;
    if (!this.view.unacknowledged().length) this.view.press({ move: "computer", at }, { optional: true });
    this.reportTimer.start(RETRY_MS);
  }
}

export default function setUp(view) {
  const board = new Board(view);
  return (data, before) => board.draw(data, before);
}
