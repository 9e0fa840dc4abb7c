// The student's die feeds a pile for each face. A dashed line is what a fair die averages.

import { softText, tallied } from "#ui/components/stage/captions.js";
import { tumbling } from "#ui/components/stage/dice.js";
import { DROPS, facePiles, LANDS } from "#ui/components/stage/face_piles.js";
import { pig } from "#ui/components/stage/pig.js";
import { Piles } from "#ui/components/stage/piles.js";
import { at, circle, layoutFor, line, plural, stroke, whole } from "#ui/components/stage/svg.js";

export const seconds = () => 1.3;

const LAYOUT = {
  die: { wide: [105, 115, 150], narrow: [48, 56, 80] },
  pig: { wide: [265, 120, 110], narrow: [126, 60, 56] },
  figure: { wide: [170, 255, 60], narrow: [266, 30, 40] },
  left: { wide: 375, narrow: 4 },
  top: { wide: 62, narrow: 170 },
  key: { wide: 12, narrow: 126 },
  floor: { wide: 315, narrow: 350 },
  textSize: { wide: 19, narrow: 15 },
};

function detective(x, y, size, mood) {
  const glass = [
    circle(-19, -10, 19, "tear pale"),
    stroke("M-38-10a19 19 0 1 0 38 0a19 19 0 1 0-38 0", "pip", 5),
    stroke("M-32 5L-50 34", "wood", 9),
  ];
  return [pig(x, y, size, { mood }), at(x, y, glass, { zoom: size / 100 })];
}

export default function draw({ faces }, frame) {
  const { tally, trial, progress, count, width, narrow } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { left, top, floor, textSize, die: [dieX, dieY, dieSize], figure: [figureX, figureY, size] } = layout;

  const groups = faces.map((one) => ({ dice: [one], bad: one.bad }));
  const { list, across, base } = facePiles(groups, layout, frame);
  const piles = new Piles(list, { floor, height: floor - top, width: Math.min(0.76 * across, 110) }, frame);
  const average = count / faces.length;
  const key = `- - a fair die averages ${Number(average.toFixed(1))} of each`;

  const { face } = faces.find(({ bad }) => bad);
  const [suspicious, thrown] = [tally[face - 1], trial?.dice[0]];
  const mood = thrown?.bad && progress >= LANDS ? "sad" : "calm";
  const lines = [suspicious === 1 ? `was a ${face}, out of` : `were ${face}s, out of`, plural(count, "simulated roll")];
  return [
    base,
    count && [
      line(left, piles.top(average), width - 4, piles.top(average), "soft", 2, "7 7"),
      softText((left + width) / 2, layout.key, key, textSize),
    ],
    piles.draw(textSize + 1, across),
    tumbling(dieX, dieY, dieSize, 1, frame, LANDS),
    detective(...layout.pig, mood),
    tallied(figureX, figureY, whole(suspicious), lines, { size, tone: "loss" }, frame),
    thrown && piles.drop([dieX, dieY], list[thrown.face - 1], DROPS),
  ];
}
