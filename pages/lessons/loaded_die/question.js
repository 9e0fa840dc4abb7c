// A hundred loaded dice, of which the guess says that some are caught.

import { place } from "#lessons/kit/stage/hundred.js";
import { block, range, readout, shape, text } from "#lessons/kit/stage/svg.js";
import { knownDie } from "#lessons/loaded_die/parts.js";

export default function draw({ bad, often }, { width, height, narrow, values: { guess } }) {
  const [grid, size, textSize, apart] = narrow ? [136, 60, 14, 124] : [180, 96, 22, 250];
  const [left, right, side] = [width / 2 - apart, width / 2 + apart, 0.082 * grid];
  const dice = range(100).map((number) => place((width - grid - side) / 2, (height - grid - side) / 2, grid, number)).map(([x, y]) => block(x, y, side, side));
  const look = { size: 2 * textSize };
  return [
    [
      knownDie(left, 14 + size / 2, size, bad, true),
      text(left, 36 + size, "loaded", { size: textSize, bold: true }),
      text(left, 36 + size + 1.2 * textSize, often, { size: textSize }),
    ],
    [shape(dice.slice(0, guess ?? 0).join(""), "gain"), shape(dice.slice(guess ?? 0).join(""), guess === null ? "tint" : "loss pale")],
    [
      readout(right, 0.16 * height, guess ?? "?", ["caught"], { ...look, tone: "gain" }),
      readout(right, 0.64 * height, guess === null ? "?" : 100 - guess, ["missed"], { ...look, tone: "loss" }),
    ],
  ];
}
