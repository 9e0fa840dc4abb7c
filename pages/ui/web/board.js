// Draws what board.py or projector.py sends, and sends presses back. Each press names the
// position that was on screen, and the server ignores it if the game has moved on.

const DOUBLE_CLICK_MS = 350;
const NEW_TURN_MS = 500; // a press this soon after the turn changed was meant for the last turn
const RETRY_MS = 1500;
const TYPING = "textarea, [role=dialog] *, input:not([type=radio], [type=checkbox], [type=range])";

const boards = new WeakMap();

class Board {
  constructor(root) {
    this.root = root;
    this.picked = [];
    this.typed = "";
    this.last = { time: -Infinity };
    root.onclick = ({ target }) => this.press(target.closest("button"));
    this.onKey = (event) => this.key(event);
    addEventListener("keydown", this.onKey, true);
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  key(event) {
    if (event.repeat && this.root.contains(event.target) && event.key === "Enter") {
      event.preventDefault();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches(TYPING)) return;
    const button = /^[a-z]$/i.test(event.key)
      ? this.part(`[aria-keyshortcuts="${event.key}" i]`)
      : this.typedFace(event);
    if (!button) return;
    event.stopPropagation(); // R is also Streamlit's key for a rerun
    if (!event.repeat) this.press(button);
  }

  // A digit is a face. On a die with ten sides or more, Enter ends the number.
  typedFace(event) {
    const isDigit = /^\d$/.test(event.key);
    const short = !this.part('.pad [value="10"]');
    const typed = isDigit ? this.typed + event.key : this.typed;
    this.typed = isDigit && !short ? typed.slice(-2) : "";
    if (!typed || (short ? !isDigit : event.key !== "Enter")) return null;
    event.preventDefault();
    return this.part(`.pad [value="${Number(typed)}"]`);
  }

  press(button) {
    if (this.settling && this.passedOn) this.settle(true); // wait for the last player to stop
    if (!button || button.hidden || button.ariaDisabled === "true") return;
    if (button.dataset.move === "sit") return this.sit(button);
    const time = performance.now();
    const double = button.dataset.move === "faces" && this.picked.length; // 4, 4 is a real throw
    if (!double && button === this.last.button && time - this.last.time < DOUBLE_CLICK_MS) return;
    if (this.last.sentAt === this.data.at && time - this.last.time < RETRY_MS) return;
    this.last = { button, time };

    const { move } = button.dataset;
    if (move === "undo" && this.picked.length) return this.pick([]);
    if (move !== "faces") return this.play({ move });
    this.pick([...this.picked, Number(button.value)]);
    if (this.picked.length < this.data.dice) return;
    this.play({ move, faces: this.picked });
    this.pick([]);
  }

  // Until the answer comes, a second press could only be meant for a position not yet seen.
  // The dice come from a seed, so the server has said what a roll will show, and it shows at once.
  // From then on only that roll can be sent, however long the network takes.
  play(press) {
    this.last.sentAt = this.data.at;
    if (press.move === "roll" && this.data.rolled) this.paint(this.data.rolled, true);
    this.send(this.scene === this.data.rolled ? { move: "roll" } : press);
  }

  paint(scene, moved) {
    if (scene === this.scene) return;
    const focused = this.part(".scene").contains(document.activeElement) && document.activeElement;
    this.part(".scene").innerHTML = this.scene = scene;
    this.part(".scene").classList.toggle("moved", moved);
    this.part(".row > .throw:nth-child(n + 7):last-child")?.parentElement.scrollTo(0, 1e4);
    if (!focused) return;
    const next = this.part(`.crowd [value="${Number(focused.value)}"] ~ :enabled`);
    const usual = this.part(this.data.pad ? "[data-move=hold]" : "[data-move=roll]");
    (next ?? usual).focus({ preventScroll: true });
  }

  // Each press lists all who have sat on this roll, so none is lost when they come close together.
  sit(button) {
    this.sitting.push(Number(button.value));
    button.ariaPressed = true;
    this.send({ move: "sit", sitting: this.sitting });
  }

  pick(faces) {
    this.picked = faces;
    for (const button of this.root.querySelectorAll(".pad button")) {
      button.ariaPressed = faces.includes(Number(button.value));
    }
    this.part(".pad").classList.toggle("half-thrown", faces.length > 0);
    this.enable();
  }

  enable() {
    const { open, canUndo, canHold = true } = this.data;
    const ready = open && !this.settling;
    const usables = { undo: canUndo || this.picked.length, hold: ready && canHold };
    for (const button of this.root.querySelectorAll(".moves button, .pad button")) {
      const usable = usables[button.dataset.move] ?? ready;
      button.ariaDisabled = !usable;
    }
  }

  draw(data, send) {
    const before = this.data ?? {};
    this.data = data;
    this.send = (press) => send("press", { ...press, at: data.at });
    if (data.at !== before.at) [this.last.sentAt, this.sitting] = [null, []];

    this.root.dataset.at = data.at;
    if (data.scene !== before.scene || data.rolled !== before.rolled) {
      this.paint(data.scene, Boolean(before.at) && data.at !== before.at);
    }
    if (data.pad !== before.pad) this.part(".pad").innerHTML = data.pad;
    this.part("[data-move=roll]").hidden = Boolean(data.pad);
    this.part("[data-move=undo]").hidden = !data.pad && !data.hasUndo;
    const [hold, name] = [this.part("[data-move=hold]"), data.holdName ?? "Hold"];
    hold.querySelector("b").textContent = name;
    hold.querySelector("kbd").textContent = hold.ariaKeyShortcuts = name[0];
    this.part("[data-move=hold] small").textContent = data.hold;
    this.part(".moves").className = `moves seat-${data.seat}${data.wins ? " wins" : ""}`;

    if (data.at !== before.at || data.announcement !== before.announcement) {
      this.part("[role=status]").textContent = data.announcement;
    }
    if (data.at !== before.at) {
      this.passedOn = before.open && data.open;
      this.settle(Boolean(before.at) && data.newTurn);
    }
    if (data.at !== before.at || data.computerIn !== before.computerIn) this.wait(data.computerIn);
    this.pick(data.at === before.at && data.dice === before.dice ? this.picked : []);
  }

  settle(needed) {
    clearTimeout(this.settleTimer);
    this.settling = needed;
    if (!needed) return;
    this.settleTimer = setTimeout(() => {
      this.settling = false;
      this.enable();
    }, NEW_TURN_MS);
  }

  // Asks for the computer's move after a pause, and again if no answer comes.
  wait(pause) {
    clearTimeout(this.computerTimer);
    if (pause === null) return;
    this.computerTimer = setTimeout(() => {
      if (!document.hidden) this.send({ move: "computer" });
      this.wait(RETRY_MS);
    }, pause);
  }

  close() {
    this.wait(null);
    removeEventListener("keydown", this.onKey, true);
    boards.delete(this.root);
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".board");
  root.hidden = false;
  if (!boards.has(root)) boards.set(root, new Board(root));
  const board = boards.get(root);
  board.draw(data, setTriggerValue);
  return () => root.isConnected || board.close();
}
