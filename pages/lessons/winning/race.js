// One threshold races the perfect player, and each game becomes a dot.

import { games, inAHundred, place } from "#lessons/kit/stage/hundred.js";
import { Lane, raceSeconds, result, runners } from "#lessons/kit/stage/lanes.js";
import { exactKey } from "#lessons/kit/stage/piles.js";
import { circle, plural, tallied, whole } from "#lessons/kit/stage/svg.js";

export const seconds = raceSeconds;

const WIDE = {
  left: 50,
  right: 950,
  lanes: [60, 146],
  size: 60,
  textSize: 20,
  grid: [250, 192, 190],
  figure: [480, 232, 66],
};
const NARROW = {
  left: 26,
  right: 330,
  lanes: [54, 134],
  size: 44,
  textSize: 16,
  grid: [0, 200, 170],
  figure: [182, 226, 45],
};

export default function draw({ goal, hold, exact }, frame) {
  const { tally: wins, count, trial, narrow } = frame;
  const { left, right, lanes: heights, size, textSize, grid, figure: [x, y, figureSize] } = narrow ? NARROW : WIDE;
  const lanes = heights.map((y, seat) => new Lane(seat, goal, { left, right, y, size }));
  const lines = ["won by pink, out of", `${plural(count, "simulated game")}.`, ...inAHundred(wins, count)];
  const landing = result(lanes, frame, place(...grid, Math.min(trial?.won ? wins : count, 99)));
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
    landing && circle(landing.x, landing.y, 11, landing.tone),
  ];
}
