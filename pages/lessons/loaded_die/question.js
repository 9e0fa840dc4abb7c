// A hundred loaded dice, of which the guess says that some are caught.

import { boldText, readout } from "#ui/components/stage/captions.js";
import { place } from "#ui/components/stage/hundred.js";
import { range, squares, text } from "#ui/components/stage/svg.js";
import { knownDie } from "#lessons/loaded_die/parts.js";

export default function draw({ bad, often }, { width, height, narrow, values: { guess } }) {
  const [grid, size, textSize, apart] = narrow ? [136, 60, 14, 124] : [180, 96, 22, 250];
  const [left, right, half] = [width / 2 - apart, width / 2 + apart, 0.041 * grid];
  const dice = range(100).map((number) => place((width - grid) / 2, (height - grid) / 2, grid, number));
  const look = { size: 2 * textSize };
  return [
    [
      knownDie(left, 14 + size / 2, size, bad, true),
      boldText(left, 36 + size, "loaded", textSize),
      text(left, 36 + size + 1.2 * textSize, often, { size: textSize }),
    ],
    [
      squares(dice.slice(0, guess ?? 0), half, "gain"),
      squares(dice.slice(guess ?? 0), half, guess === null ? "tint" : "loss pale"),
    ],
    [
      readout(right, 0.16 * height, guess ?? "?", ["caught"], { ...look, tone: "gain" }),
      readout(right, 0.64 * height, guess === null ? "?" : 100 - guess, ["missed"], { ...look, tone: "loss" }),
    ],
  ];
}
