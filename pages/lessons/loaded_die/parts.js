// What this lesson's scenes share.

import { die } from "#ui/components/stage/dice.js";
import { at, circle, nounFor, shape, stroke } from "#ui/components/stage/svg.js";

/** The outcomes of a test, indexed by whether the die is loaded, and then by whether it is accused. */
export const OUTCOMES = [["cleared", "false alarm"], ["missed", "caught"]];

export const isRight = (outcome) => outcome === "cleared" || outcome === "caught";
export const toneOf = (outcome) => (isRight(outcome) ? "gain" : "loss");
export const counted = (outcome, count) => (outcome === "false alarm" ? nounFor(count, outcome) : outcome);

/** How many dice had a count of `from` or more, in a tally from `piles` in trials.py. */
export const atLeast = (from, [lowest, dice]) =>
  dice.slice(Math.max(from - lowest, 0)).reduce((sum, some) => sum + some, 0);

/** A die whose truth is known. A loaded one leans on a weight. */
export function knownDie(x, y, size, face, loaded) {
  if (!loaded) return die(x, y, size, face);
  const weight = [
    circle(0, 0, 31, "blank"),
    stroke("M-6-11a7.5 7.5 0 1 1 12 0", "ink", 4),
    shape("M-13-10H13L20 19H-20Z", "ink"),
  ];
  return [die(x, y, 0.92 * size, face, 12), at(x + 0.4 * size, y + 0.34 * size, weight, { zoom: size / 110 })];
}
