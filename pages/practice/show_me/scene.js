// Show me: a trial plays out and becomes a dot, and bars under the dots compare the answers.

import * as piles from "#practice/show_me/piles.js";
import * as trial from "#practice/show_me/trial.js";
import { boldText } from "#ui/components/stage/captions.js";
import { box, circle, during, layoutFor, line, mix, text } from "#ui/components/stage/svg.js";

const AREA = {
  left: { wide: 335, narrow: 10 },
  right: { wide: 985, narrow: 350 },
  top: { wide: 44, narrow: 168 },
  bottom: { wide: 244, narrow: 318 },
};
const BAR = 36; // from one bar to the next
const FLIES = 0.82; // of a trial: its dot sets out

export const seconds = ({ goes, number }) => (1.4 + 0.5 * Math.min(goes.length, 3)) * (number ? 0.7 : 1);

function scale(ticks, x, y, size) {
  const marks = ticks.map(([share, words]) =>
    [line(x(share), y, x(share), y + 6, "wood"), text(x(share), y + size + 2, words, { size, tone: "soft" })]
  );
  return [line(x(0), y, x(1), y, "wood", 3), marks];
}

function bar({ words, share, tone }, x, y, size) {
  const fitted = Math.min(size, (1.85 * (x(1) - x(0))) / words.length);
  return [
    boldText(x(0), y, words, fitted, tone, "start"),
    share !== null && [box(x(0), y + 11, x(1) - x(0), 9, "tint", 4), box(x(0), y + 11, x(share) - x(0), 9, tone, 4)],
  ];
}

/** A bar's end, carried up to the scale and through the block of dots. */
function pointer({ share, tone }, x, top, bottom) {
  if (share === null) return null;
  const upright = (...pen) => line(x(share), top, x(share), bottom, ...pen);
  const dashes = tone === "exact" ? "7 7" : undefined;
  return [upright("blank pale", 9), upright(tone, 4, dashes), circle(x(share), bottom, 6, tone)];
}

function flyingDot(data, heaps, { trial: playing, progress, tally, narrow }) {
  if (!playing || progress < FLIES || progress === 1) return null;
  const { middle, wordsY } = trial.arrange(data, narrow);
  const [pile, flown] = [heaps.piles[playing.pile], during(progress, FLIES, 1)];
  const [[x, y], lift] = [piles.place(pile, tally.piles[playing.pile]), 70 * Math.sin(Math.PI * flown)];
  const radius = mix(14, piles.radius(pile), flown);
  return circle(mix(middle, x, flown), mix(wordsY, y, flown) - lift, radius, pile.tone.replace("pale", "half"));
}

export default function draw(data, frame) {
  const { narrow, tally } = frame;
  const area = layoutFor(AREA, narrow);
  const [heaps, axis] = [piles.arrange(data, area, narrow), area.bottom + 8];
  const x = (share) => mix(area.left, area.right, share);
  const bars = [{ words: tally.words, share: tally.share ?? 0, tone: "simulated" }, ...data.bars];
  const pointers = data.bars.map((one) => pointer(one, x, data.hasPrizes ? axis - 6 : area.top, axis));
  return [
    [heaps.ground, scale(data.ticks, x, axis, narrow ? 14 : 16)],
    heaps.piles.map((pile, place) => piles.draw(pile, tally.piles[place], `show-me-dots-${place}`)),
    heaps.labels(tally.piles),
    [pointers, tally.share !== null && circle(x(tally.share), axis, 4, "simulated")],
    bars.map((one, row) => bar(one, x, axis + (narrow ? 40 : 44) + row * BAR, narrow ? 16 : 19)),
    ...trial.draw(data, frame),
    [flyingDot(data, heaps, frame)],
  ];
}
