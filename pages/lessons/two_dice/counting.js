// The squares that one die makes pig out, or both dice, each with its number.

import { boldText, readout } from "#ui/components/stage/captions.js";
import { ThrowGrid } from "#lessons/two_dice/grid.js";

export default function draw({ edges, times, figure, lines }, frame) {
  const grid = new ThrowGrid(edges, frame);
  let counted = 0;
  const squares = times.map((time, square) => [
    grid.fill(square, ["tint", "loss pale", "loss"][time]),
    time && boldText(...grid.middle(square), ++counted, 0.5 * grid.step, time > 1 ? "blank" : "ink"),
  ]);
  const [x, y, size] = frame.narrow ? [180, 20, 34] : [235, 160, 58];
  return [grid.headings(), squares, readout(x, y, figure, lines, { size, tone: "exact" })];
}
