// A row of piles for a big die to feed: one for each face, or for each group of throws.

import { groupLabel } from "#ui/components/stage/dice.js";
import { line } from "#ui/components/stage/svg.js";

export const LANDS = 0.4; // when the die stops, as a share of a trial
export const DROPS = 0.58; // and when its brick sets off

/** The `list` for `Piles`, the room `across` each, and the `base`: a floor, with a label for each group. */
export function facePiles(groups, { left, floor }, { tally, width, narrow }) {
  const across = (width - left - 4) / groups.length;
  const list = groups.map(({ bad }, pile) => ({
    x: left + (pile + 0.5) * across,
    count: tally[pile],
    tone: bad ? "loss" : "simulated",
  }));
  const size = Math.min(narrow ? 38 : 54, 0.86 * across);
  const labels = groups.map((group, pile) => groupLabel(list[pile].x, floor + 10 + size / 2, size, group));
  return { list, across, base: [line(left, floor + 3, width - 4, floor + 3, "wood", 3), labels] };
}
