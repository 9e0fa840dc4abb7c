// Marks the step that the clock has reached, and folds the plan out of the slide's way.

import * as memory from "#ui/components/kit/memory.js";
import { write } from "#ui/components/kit/text.js";

const TICK_MS = 5000;

export default function setUp(view) {
  const [clock, fold, steps] = [".clock", ".fold", ".steps"].map((name) => view.root.querySelector(name));
  const timer = view.timer(tick);
  let started = null; // by this device's clock, which may not be the server's

  function tick() {
    const minutes = started === null ? -1 : (Date.now() - started) / 60_000;
    write(clock, minutes < 0 ? "Plan" : `Plan · ${Math.floor(minutes)} min in`);
    for (const step of steps.querySelectorAll("[data-from]")) {
      const { from, to } = step.dataset;
      step.ariaCurrent = minutes >= from && minutes < to ? "step" : null;
    }
    timer.start(TICK_MS);
  }

  function setFolded(folded) {
    memory.set("plan-folded", folded);
    view.root.classList.toggle("folded", folded);
    fold.ariaExpanded = !folded;
    write(fold, folded ? "Show the plan" : "Hide");
  }

  fold.onclick = () => setFolded(!view.root.classList.contains("folded"));
  setFolded(Boolean(memory.get("plan-folded")));

  return ({ html, seconds }, before) => {
    if (html !== before.html) steps.innerHTML = html;
    if (seconds !== before.seconds) started = seconds === null ? null : Date.now() - 1000 * seconds;
    tick();
  };
}
