// Things set out in rows, as large as their box allows.

import { range } from "#ui/components/stage/svg.js";

/** The side of each of `count` squares, and their middles in reading order. */
export function grid(count, [x, y, width, height], largest = Infinity) {
  const sides = range(count).map((more) =>
    Math.min(width / Math.ceil(count / (more + 1)), height / (more + 1), largest)
  );
  const side = Math.max(0, ...sides);
  const rows = sides.indexOf(side) + 1;
  const columns = Math.ceil(count / rows);
  const middle = (place) => [
    x + width / 2 + ((place % columns) - (columns - 1) / 2) * side,
    y + height / 2 + (Math.floor(place / columns) - (rows - 1) / 2) * side,
  ];
  return { side, middles: range(count).map(middle) };
}
