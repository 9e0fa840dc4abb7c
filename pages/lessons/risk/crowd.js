// A hundred pigs, of which the same share pig out at every roll.

import { boldText, readout } from "#ui/components/stage/captions.js";
import { herd } from "#ui/components/stage/pig.js";
import { dots, plural, range } from "#ui/components/stage/svg.js";

const scattered = (number) => (number * 37 + (number ** 2 % 10) * 10 + 11) % 100; // the order in which they go

export const describe = ({ left }, { values: { rolls } }) =>
  `After ${plural(rolls, "roll")}, about ${left[rolls]} of 100 pigs are still safe.`;

export default function draw({ left, chances, risk }, { narrow, values: { rolls } }) {
  const [columns, across, down, x, y] = narrow ? [10, 34, 29, 10, 108] : [15, 46, 46, 305, 4];
  const pigs = (from, to) =>
    range(100).filter((number) => scattered(number) >= from && scattered(number) < to)
      .map((number) => [x + ((number % columns) + 0.5) * across, y + (Math.floor(number / columns) + 0.5) * down]);
  const [safe, before] = [left[rolls], left[rolls - 1] ?? 100];
  const lost = rolls
    ? [`About ${before - safe} just pigged out.`, `It is ${risk}, every time.`]
    : ["Nobody has rolled yet."];
  const [figure, caption] = rolls ? [`about ${safe}`, `still safe (${chances[rolls]})`] : [100, "pigs"];
  const [middle, lostY, size] = narrow ? [180, 76, 15] : [145, 205, 20];
  return [
    dots(pigs(before, 100), down / 7, "tint"),
    herd(pigs(safe, before), 0.62 * down, "pig-out"),
    herd(pigs(0, safe), 0.92 * down),
    [
      readout(middle, narrow ? 22 : 80, figure, [caption], { size: narrow ? 40 : 60, tone: "exact" }),
      lost.map((words, row) => boldText(middle, lostY + 1.25 * size * row, words, size, rolls ? "loss" : "soft")),
    ],
  ];
}
