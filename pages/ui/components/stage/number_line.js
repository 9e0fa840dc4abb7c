// A number line, the lines across a graph, and things that point at them.

import { line, range, shape, stroke, text, through, whole } from "#ui/components/stage/svg.js";

export const ABOVE_SLIDER = [193, 943]; // the ends of a slider's track, in a wide picture

const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500];

/** Round numbers from `low` to `high`, no more than `most` of them. */
export function ticks(low, high, most) {
  const step = STEPS.find((step) => (high - low) / step < most) ?? 1000;
  const first = Math.ceil(low / step) * step;
  return range(Math.floor((high - first) / step) + 1).map((place) => first + place * step);
}

/** A number line with ticks. `x` turns a number into its place across the picture. */
export function numberLine(x, y, low, high, { narrow }, most = narrow ? 7 : 12) {
  const [numbers, size] = [ticks(low, high, most), narrow ? 14 : 18];
  return [
    line(x(low) - 12, y, x(high) + 12, y, "wood", 3),
    stroke(numbers.map((number) => through([[x(number), y], [x(number), y + 6]])).join(""), "wood"),
    numbers.map((number) => text(x(number), y + size + 1, whole(number), { size, tone: "soft" })),
  ];
}

/** A line across a graph, named `gap` to its left. `pen` is its tone, width and dashes. */
export function gridLine(left, right, y, words, { size, gap = 8, pen = ["tint"] }) {
  return [line(left, y, right, y, ...pen), text(left - gap, y, words, { size, tone: "soft", anchor: "end" })];
}

/** A triangle whose tip is at `x`, `y`. */
export const wedge = (x, y, size, tone) =>
  shape(`${through([[x, y], [x + 0.6 * size, y + size], [x - 0.6 * size, y + size]])}z`, tone);

/** Text around `x`, moved if need be to stay inside the picture. */
export function label(x, y, words, { width }, look) {
  const half = 0.27 * look.size * words.length + 2;
  return text(Math.min(Math.max(x, half), width - half), y, words, look);
}
