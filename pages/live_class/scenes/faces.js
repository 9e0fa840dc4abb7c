// A pile for each face of the class's real dice, and where a fair die would bring it to.

import { die } from "#ui/components/stage/dice.js";
import { exactKey, Piles } from "#ui/components/stage/piles.js";
import { line } from "#ui/components/stage/svg.js";

export default function draw({ counts, dice }, frame) {
  const { width, height, narrow } = frame;
  const [across, textSize] = [width / counts.length, narrow ? 15 : 24];
  const size = Math.min(58, 0.8 * across);
  const floor = height - size - 14;
  const list = counts.map((count, face) => ({
    x: (face + 0.5) * across,
    count,
    tone: dice[face].bad ? "loss" : "gain",
  }));
  const exact = list.map(({ x }) => ({ x, chance: 1 / counts.length }));
  const piles = new Piles(list, { floor, height: floor - 3 * textSize, width: 0.72 * across, exact }, frame);
  return [
    [
      line(0, floor + 3, width, floor + 3, "wood", 3),
      list.map(({ x }, face) => die(x, floor + 12 + size / 2, size, dice[face])),
      exactKey(4, textSize / 2, "a fair die, on average", textSize, "start"),
    ],
    piles.draw(textSize, across),
  ];
}
