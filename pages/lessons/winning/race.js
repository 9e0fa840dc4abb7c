// One threshold races the perfect player, and each game becomes a dot.

import { tallied } from "#ui/components/stage/captions.js";
import { games, inAHundred, place } from "#ui/components/stage/hundred.js";
import { Lane, raceSeconds, result, runners } from "#ui/components/stage/lanes.js";
import { exactKey } from "#ui/components/stage/piles.js";
import { layoutFor, plural, whole } from "#ui/components/stage/svg.js";

export const seconds = raceSeconds;

const LAYOUT = {
  left: { wide: 50, narrow: 26 },
  right: { wide: 950, narrow: 330 },
  lanes: { wide: [60, 146], narrow: [54, 134] },
  size: { wide: 60, narrow: 44 },
  textSize: { wide: 20, narrow: 16 },
  grid: { wide: [250, 192, 190], narrow: [0, 200, 170] },
  figure: { wide: [480, 232, 66], narrow: [182, 226, 45] },
};

export default function draw({ goal, hold, exact }, frame) {
  const { tally: wins, count, trial, narrow } = frame;
  const { left, right, lanes: heights, size, textSize, grid, figure: [x, y, figureSize] } = layoutFor(LAYOUT, narrow);
  const lanes = heights.map((y, seat) => new Lane(seat, goal, { left, right, y, size }));
  const lines = ["won by pink, out of", `${plural(count, "simulated game")}.`, ...inAHundred(wins, count)];
  return [
    [
      lanes[0].track(`Pink holds at ${hold}`, textSize),
      lanes[1].track("Blue is the perfect player", textSize),
      exact && exactKey(x, y + (narrow ? 104 : 134), exact, textSize, "start"),
    ],
    runners(frame).map((player, seat) => lanes[seat].runner(player)),
    [
      games(...grid, wins, count),
      tallied(x, y, whole(wins), lines, { size: figureSize, tone: "seat0", anchor: "start" }, frame),
    ],
    result(lanes, frame, place(...grid, Math.min(trial?.won ? wins : count, 99)), 11),
  ];
}
