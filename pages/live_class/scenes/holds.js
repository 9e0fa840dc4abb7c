// A brick for each hold that the class chose, piled on the turn total that it banked.

import { label, ticks } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { Piles } from "#ui/components/stage/piles.js";
import { line, scale, text, whole } from "#ui/components/stage/svg.js";

const AXIS_LIMIT = 3; // times the middle hold. Any further share the last pile, or one would squash the rest

export default function draw({ title, counts, middle }, frame) {
  const { width, height, narrow } = frame;
  const textSize = narrow ? 15 : 24;
  const highest = counts.at(-1)?.[0] ?? 0;
  const last = 10 * Math.max(Math.ceil(Math.min(highest + 1, AXIS_LIMIT * (middle ?? 0)) / 10), 3);
  const [x, top, floor] = [scale(0, last, 30, width - 30), 2.4 * textSize, height - 2.7 * textSize];
  const step = x(1) - x(0);

  const beyond = counts.reduce((sum, [total, count]) => sum + (total >= last ? count : 0), 0);
  const list = [...counts.filter(([total]) => total < last), [last, beyond]].map(([total, count]) => ({
    x: x(total),
    count,
    tone: "seat0",
  }));
  const piles = new Piles(list, { floor, height: floor - 3.2 * textSize, width: 0.84 * step }, frame);
  const numbers = ticks(0, last, narrow ? 7 : 13).filter((total) => total < 0.94 * last);
  const tickLabel = (total) => whole(total) + (total === last && highest > last ? "+" : "");
  const tick = (total) => text(x(total), floor + 0.85 * textSize, tickLabel(total), { size: textSize, bold: true });
  const pileTop = (held) => piles.top(counts.find(([total]) => total === held)[1]);

  return [
    text(width - 4, 0.7 * textSize, title, { size: textSize, anchor: "end", bold: true }),
    [
      line(x(0) - 12, floor + 2, x(last) + 12, floor + 2, "wood", 3),
      [...numbers, last].map(tick),
      text(width / 2, height - 0.6 * textSize, "Turn total when we held", { size: 0.85 * textSize, tone: "soft" }),
    ],
    middle !== null && [
      line(x(middle), top, x(middle), Math.max(pileTop(middle) - textSize, top), "wood", 2, "6 5"),
      label(x(middle), 1.8 * textSize, `The middle hold: ${middle}`, frame, { size: 0.85 * textSize, bold: true }),
    ],
    counts.length ? piles.draw(0.65 * textSize, step) : pig(width / 2, floor - 3 * textSize, 5 * textSize),
  ];
}
