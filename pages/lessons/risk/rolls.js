// A big die feeds the piles. In the second view, only a roll that follows a safe streak lands.

import { dice, throwWidth, tumbling } from "#lessons/kit/stage/dice.js";
import { DROPS, facePiles, LANDS } from "#lessons/kit/stage/face_piles.js";
import { pig } from "#lessons/kit/stage/pig.js";
import { exactKey, Piles } from "#lessons/kit/stage/piles.js";
import { box, nounFor, plural, range, tallied, text, whole } from "#lessons/kit/stage/svg.js";

export const seconds = () => 1.6;

const WIDE = {
  panel: 340,
  die: [105, 165, 150],
  pig: [265, 170, 110],
  figure: [170, 292, 60],
  left: 375,
  top: 52,
  floor: 315,
  textSize: 19,
};
const NARROW = {
  panel: 360,
  die: [52, 108, 84],
  pig: [132, 112, 56],
  figure: [262, 88, 40],
  left: 4,
  top: 204,
  floor: 350,
  textSize: 15,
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
  return [slots, text(panel / 2, narrow ? 50 : 62, verdict, { size: textSize, tone, bold: true })];
}

export default function draw(picture, frame) {
  const { groups, streak, chances, exact } = picture;
  const { trial, progress, count, width, narrow } = frame;
  const layout = narrow ? NARROW : WIDE;
  const { left, top, floor, textSize } = layout;
  const lift = streak ? 0 : narrow ? 30 : 45;
  const [[dieX, dieY, dieSize], [pigX, pigY, pigSize], [figureX, figureY, size]] = [
    layout.die,
    layout.pig,
    layout.figure,
  ];

  const { list, across, base } = facePiles(groups, layout, frame);
  const marks = chances ? list.map(({ x }, pile) => ({ x, chance: chances[pile] })) : [];
  const piles = new Piles(list, {
    floor,
    height: floor - top + (narrow ? lift : 0),
    width: 0.76 * across,
    exact: marks,
  }, frame);

  const pigOuts = list.find(({ tone }) => tone === "loss").count;
  const [noun, rolls] = [nounFor(pigOuts, "pig out"), plural(count, "simulated roll")];
  const counted = streak
    ? [`${noun} in ${plural(piles.trials, "roll")}`, `(of ${whole(count)} simulated)`]
    : narrow
    ? [noun, `in ${rolls}`]
    : [`${noun} in ${rolls}`];
  const mood = !trial || progress < LANDS ? "calm" : groups[trial.pile].bad ? "sad" : "happy";
  return [
    [
      base,
      !groups[0].dice &&
      text(width - 6, frame.height - 7, "points", { size: textSize - 3, tone: "soft", anchor: "end" }),
      exact && exactKey((left + width) / 2, narrow ? top - lift - 36 : 10, exact, textSize),
    ],
    piles.draw(textSize + 1, across),
    streak && streakRow(picture, frame, layout),
    tumbling(dieX, dieY - lift, dieSize / throwWidth(picture.dice, 1) ** 0.85, picture.dice, frame, LANDS),
    pig(pigX, pigY - lift, pigSize, { mood }),
    tallied(figureX, figureY - lift, whole(pigOuts), counted, { size, tone: "loss" }, frame),
    trial?.counts && piles.drop([dieX, dieY - lift], list[trial.pile], DROPS),
  ];
}
