// The grid of throws: the first die down the side, and the second along the top.

import { die } from "#ui/components/stage/dice.js";
import { at, block, box, text } from "#ui/components/stage/svg.js";

export class ThrowGrid {
  constructor(edges, { narrow }) {
    const [left, top, size] = narrow ? [34, 100, 298] : [500, 20, 364];
    const sides = edges.length;
    Object.assign(this, { edges, sides, left, top, size, step: size / (sides + 1), textSize: narrow ? 14 : 18 });
  }

  /** The middle of a square. They are numbered along the rows. */
  middle(square) {
    const { left, top, step, sides } = this;
    return [left + ((square % sides) + 1.5) * step, top + (Math.floor(square / sides) + 1.5) * step];
  }

  fill(square, tone) {
    const [[x, y], side] = [this.middle(square), 0.92 * this.step];
    return box(x - side / 2, y - side / 2, side, side, tone, side / 9);
  }

  /** Part of a path: the bottom `share` of a square. */
  level(square, share) {
    const [[x, y], side] = [this.middle(square), 0.86 * this.step];
    return block(x - side / 2, y + side / 2, side, -share * side);
  }

  headings() {
    const { edges, left, top, size, step, textSize } = this;
    const look = { size: textSize, tone: "soft" };
    return [
      edges.map((face, place) => [
        die(left + step / 2, top + (place + 1.5) * step, 0.8 * step, face),
        die(left + (place + 1.5) * step, top + step / 2, 0.8 * step, face),
      ]),
      text(left + (size + step) / 2, top - 0.55 * textSize, "second die", look),
      at(left - 0.7 * textSize, top + (size + step) / 2, text(0, 0, "first die", look), { turn: -90 }),
    ];
  }
}
