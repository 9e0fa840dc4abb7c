// Which pairs of rolls count, and a crowd in which the guessed number of pigs stand out.

import { boldText } from "#ui/components/stage/captions.js";
import { dice } from "#ui/components/stage/dice.js";
import { herd } from "#ui/components/stage/pig.js";
import { range } from "#ui/components/stage/svg.js";

export default function draw({ examples, pigs }, { narrow, width, height, values: { guess } }) {
  const [across, size, textSize] = narrow ? [width / 4, 34, 15] : [135, 54, 22];
  const y = narrow ? 24 : 0.42 * height;
  const pairs = examples.map(({ dice: rolled, counts }, place) => {
    const [x, [words, tone]] = [(place + 0.5) * across, counts ? ["✓ counts", "seat1"] : ["✗ no", "soft"]];
    return [dice(x, y, size, rolled), boldText(x, y + 0.5 * size + textSize, words, textSize, tone)];
  });
  const [left, top] = narrow ? [0, 72] : [580, 0];
  const rows = Math.max(1, Math.round(Math.sqrt((pigs * (height - top)) / (width - left))));
  const columns = Math.ceil(pigs / rows);
  const step = Math.min((width - left) / columns, (height - top) / rows);
  const places = range(pigs).map((number) => [
    (left + width) / 2 + ((number % columns) - (columns - 1) / 2) * step,
    (top + height) / 2 + (Math.floor(number / columns) - (rows - 1) / 2) * step,
  ]);
  return [pairs, [herd(places.slice(0, guess ?? 0), step, "pig-1"), herd(places.slice(guess ?? 0), 0.7 * step)]];
}
