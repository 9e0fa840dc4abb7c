// Piglet's rules: the two sides of its coin, and what each does.

import { boldText } from "#ui/components/stage/captions.js";
import { hundred } from "#ui/components/stage/hundred.js";
import { pig } from "#ui/components/stage/pig.js";
import { circle, text } from "#ui/components/stage/svg.js";

export default function draw(_, { height, narrow, values: { guess } }) {
  const [left, radius, textSize, gridX, grid] = narrow ? [30, 25, 15, 222, 130] : [150, 40, 23, 560, 176];
  const sides = [["Heads", "add 1 point"], ["Tails", "pig out"]].map(([side, effect], row) => {
    const [x, y] = [left + radius + 10, (0.27 + 0.48 * row) * height];
    const face = row
      ? boldText(left, y, "T", 1.2 * radius, "blank")
      : pig(left, y, 1.3 * radius);
    return [
      circle(left, y, radius, row ? "loss" : "gain"),
      face,
      boldText(x, y - 0.6 * textSize, side, textSize, "ink", "start"),
      text(x, y + 0.6 * textSize, effect, { size: textSize, anchor: "start" }),
    ];
  });
  const [x, y] = narrow ? [gridX + grid / 2, grid + 20] : [gridX + grid + 125, height / 2];
  return [sides, [
    hundred(gridX, 4, grid, guess ?? 0, guess === null ? 0 : 100),
    boldText(x, y, `Starter wins ${guess ?? "?"}`, 1.1 * textSize, "seat0"),
  ]];
}
