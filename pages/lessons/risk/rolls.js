// A big die feeds the piles. In the second view, only a roll that follows a safe streak lands.

import { boldText, softText, tallied } from "#ui/components/stage/captions.js";
import { dice, throwWidth, tumbling } from "#ui/components/stage/dice.js";
import { DROPS, facePiles, LANDS } from "#ui/components/stage/face_piles.js";
import { pig } from "#ui/components/stage/pig.js";
import { Piles } from "#ui/components/stage/piles.js";
import { box, layoutFor, nounFor, plural, range, whole } from "#ui/components/stage/svg.js";

export const seconds = () => 1.6;

const LAYOUT = {
  panel: { wide: 340, narrow: 360 },
  die: { wide: [105, 165, 150], narrow: [52, 108, 84] },
  pig: { wide: [265, 170, 110], narrow: [132, 112, 56] },
  figure: { wide: [170, 292, 60], narrow: [262, 88, 40] },
  left: { wide: 375, narrow: 4 },
  comparisonY: { wide: 12, narrow: 168 },
  top: { wide: 84, narrow: 226 },
  floor: { wide: 315, narrow: 350 },
  textSize: { wide: 19, narrow: 15 },
};

/** The rolls just before this one, and whether they let it count. */
function streakRow({ streak, dice: count }, { trial, narrow }, { panel, textSize }) {
  const across = panel / streak;
  const size = Math.min(narrow ? 32 : 42, (across - 10) / throwWidth(count, 1));
  const slots = range(streak).map((place) => {
    const [x, thrown] = [(place + 0.5) * across, trial?.before[place - streak + trial.before.length]];
    return thrown ? dice(x, 22, size, thrown) : box(x - size / 2, 22 - size / 2, size, size, "tint");
  });
  let verdict = `the ${streak} rolls before`;
  if (trial) {
    verdict = trial.counts ? `${streak} safe rolls before. Count it!` : `Not ${streak} safe rolls before. Skip it.`;
  }
  const tone = trial?.counts ? "gain" : "soft";
  return [slots, boldText(panel / 2, narrow ? 50 : 62, verdict, textSize, tone)];
}

export default function draw(picture, frame) {
  const { groups, streak, chances, comparison } = picture;
  const { trial, progress, count, width, narrow } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { left, top, floor, textSize, comparisonY } = layout;
  const { die: [dieX, dieY, dieSize], pig: [pigX, pigY, pigSize], figure: [figureX, figureY, size] } = layout;
  const lift = streak ? 0 : narrow ? 30 : 45;

  const { list, across, base } = facePiles(groups, layout, frame);
  const marks = chances ? list.map(({ x }, pile) => ({ x, chance: chances[pile] })) : [];
  const room = { floor, height: floor - top + (narrow ? lift : 0), width: 0.76 * across, exact: marks };
  const piles = new Piles(list, room, frame);

  const pigOuts = list.reduce((sum, { tone, count }) => sum + (tone === "loss" ? count : 0), 0);
  const [noun, rolls] = [nounFor(pigOuts, "pig out"), plural(count, "simulated roll")];
  const counted = streak
    ? [`${noun} in ${plural(piles.trials, "roll")}`, `(of ${whole(count)} simulated)`]
    : narrow
    ? [noun, `in ${rolls}`]
    : [`${noun} in ${rolls}`];
  const atRest = progress === 1 && !frame.pouring; // the comparison is of all the rolls
  const [marked, tones] = chances ? [["", "◆ "], ["simulated", "exact"]] : [["", ""], ["ink", "gain"]];
  const compared = comparison.map((words, row) => {
    const y = comparisonY - (narrow ? lift : 0) + 1.25 * textSize * row;
    return boldText((left + width) / 2, y, marked[row] + words, textSize, tones[row]);
  });
  const mood = !trial || progress < LANDS ? "calm" : groups[trial.pile].bad ? "sad" : "happy";
  return [
    [
      base,
      !groups[0].dice && softText(width - 6, frame.height - 7, "points", textSize - 3, "end"),
      atRest && compared,
    ],
    piles.draw(textSize + 1, across),
    streak && streakRow(picture, frame, layout),
    tumbling(dieX, dieY - lift, dieSize / throwWidth(picture.dice, 1) ** 0.85, picture.dice, frame, LANDS),
    pig(pigX, pigY - lift, pigSize, { mood }),
    tallied(figureX, figureY - lift, whole(pigOuts), counted, { size, tone: "loss" }, frame),
    trial?.counts && piles.drop([dieX, dieY - lift], list[trial.pile], DROPS),
  ];
}
