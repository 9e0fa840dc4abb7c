// The browser's half of goal.py: a strip with a tick for each part, which fills up like a meter.

import { write } from "#ui/components/kit/text.js";

export function showGoal(strip, goal) {
  strip.hidden = !goal;
  if (!goal) return;
  const ticks = strip.querySelector(".goal-ticks");
  while (ticks.children.length > goal.ticks.length) ticks.lastChild.remove();
  goal.ticks.forEach((done, place) => {
    const tick = ticks.children[place] ?? ticks.appendChild(document.createElement("i"));
    tick.classList.toggle("done", done);
  });
  ticks.ariaLabel = `${goal.ticks.filter(Boolean).length} of ${goal.ticks.length} parts done.`;
  for (const name of ["label", "words", "count"]) write(strip.querySelector(`.goal-${name}`), goal[name]);
  strip.style.setProperty("--share", goal.share);
  strip.classList.toggle("reached", goal.ticks.every(Boolean));
}
