// Dice. A throw is a list of `{ face, bad, pips }`, from dice.py.

import { boldText } from "#ui/components/stage/captions.js";
import { pig } from "#ui/components/stage/pig.js";
import { at, dots, during, shaken, tag } from "#ui/components/stage/svg.js";

const [NEAR, FAR] = [-24, 24]; // where pips go, on a die 100 wide
const MIDDLE = [[0, 0]];
const TWO = [[FAR, NEAR], [NEAR, FAR]];
const FOUR = [...TWO, [NEAR, NEAR], [FAR, FAR]];
const PIPS = [MIDDLE, TWO, [...TWO, ...MIDDLE], FOUR, [...FOUR, ...MIDDLE], [...FOUR, [NEAR, 0], [FAR, 0]]];
const GAP = 1.08; // from one die of a throw to the next, in dice

export function die(x, y, size, { face, bad, pips }, turn = 0) {
  const tone = bad ? "white" : "pip";
  const body = tag("rect", { x: -48, y: -48, width: 96, height: 96, rx: 21, class: bad ? "cube bad" : "cube" });
  const spots = pips
    ? dots(PIPS[face - 1], face === 1 ? 13 : 9.5, tone)
    : boldText(0, 0, face, 64, tone);
  return at(x, y, [body, spots], { zoom: size / 100, turn });
}

export const throwWidth = (count, size) => size * (1 + GAP * (count - 1));

/** The dice of one throw, side by side around `x`. */
export function dice(x, y, size, thrown, turn = 0) {
  return thrown.map((one, place) => die(x + (place - (thrown.length - 1) / 2) * size * GAP, y, size, one, turn));
}

export const unthrown = (count) => Array(count).fill({ face: "?" });

/** Dice that spin as "?" until `progress` reaches `lands`, and then show what was thrown. */
export function tumbling(x, y, size, count, { trial, progress }, lands) {
  const flight = trial ? during(progress, 0, lands) : 1;
  const thrown = trial && flight > 0.8 ? trial.dice : unthrown(count);
  const lift = Math.sin(Math.PI * flight);
  return shaken(dice(x, y - 0.12 * size * lift, size * (1 - 0.2 * lift), thrown, 360 * (flight % 1)));
}

/** The label of a group of throws, from `label` in dice.py. */
export function groupLabel(x, y, size, { dice: thrown, points, bad }) {
  if (thrown) return dice(x, y, size, thrown);
  if (bad) return pig(x, y, size, { mood: "sad" });
  return boldText(x, y, points, Math.min(0.6 * size, (1.8 * size) / points.length));
}
