// A dot for each trial. An event's dots fill one block from both ends, and so meet at its probability.
//
// A pile is a grid that starts at a `corner`, and grows by `step`. It fills a column or a row at a time.

import { boldText } from "#ui/components/stage/captions.js";
import { at, block, box, circle, tag, whole } from "#ui/components/stage/svg.js";

const [COLUMNS, ROWS] = [50, 20];

function oneBlock({ piles: names }, { left, right, top, bottom }, narrow) {
  const [across, down, size] = [(right - left) / COLUMNS, (bottom - top) / ROWS, narrow ? 19 : 26];
  return {
    piles: [
      { corner: [left, bottom], step: [across, -down], inColumn: ROWS, tone: "simulated" },
      { corner: [right, top], step: [-across, down], inColumn: ROWS, tone: "wood pale" },
    ],
    labels: ([yes, no]) => [
      boldText(left, top - 0.8 * size, `${names[0]}: ${whole(yes)}`, size, "simulated", "start"),
      boldText(right, top - 0.8 * size, `${names[1]}: ${whole(no)}`, size, "soft", "end"),
    ],
    ground: box(left, top, right - left, bottom - top, "wood faint", 4),
  };
}

function heaps({ piles: names, tallest }, { left, right, top, bottom }, narrow) {
  const [room, size] = [(right - left) / names.length, narrow ? 14 : 19];
  const floor = bottom - 3.2 * size;
  const [width, height] = [0.88 * room, floor - top + 1.6 * size];
  const inRow = Math.ceil(Math.sqrt((tallest * width) / height)); // so that the tallest fills its room
  const step = Math.min(width / inRow, height / Math.ceil(tallest / inRow));
  const middle = (pile) => left + (pile + 0.5) * room;
  return {
    piles: names.map((_, pile) =>
      ({ corner: [middle(pile) - (inRow * step) / 2, floor], step: [step, -step], inRow, tone: "simulated" })
    ),
    labels: (counts) => counts.map((count, pile) => [
      boldText(middle(pile), floor + 0.9 * size, names[pile], size),
      boldText(middle(pile), floor + 1.95 * size, `× ${whole(count)}`, size, "simulated"),
    ]),
    ground: names.map((_, pile) => box(middle(pile) - 0.46 * room, floor + 1, 0.92 * room, 3, "wood", 1)),
  };
}

/** The piles within an area, what they stand on, and their labels for any counts. */
export const arrange = (data, area, narrow) => (data.hasPrizes ? heaps : oneBlock)(data, area, narrow);

/** The column and row of a pile's dot, counted from its corner. */
const cell = ({ inColumn, inRow }, dot) =>
  (inColumn ? [Math.floor(dot / inColumn), dot % inColumn] : [dot % inRow, Math.floor(dot / inRow)]);

export const radius = ({ step }) => 0.42 * Math.min(...step.map(Math.abs));
export const place = (pile, dot) => cell(pile, dot).map((n, axis) => pile.corner[axis] + (n + 0.5) * pile.step[axis]);

/** A pile, as one outline filled with a pattern. That draws far faster than its dots would. */
export function draw(pile, count, id) {
  const [[across, down], [column, row]] = [pile.step, cell(pile, count)];
  const [width, height] = pile.step.map(Math.abs);
  const d = pile.inColumn
    ? block(0, 0, column * across, pile.inColumn * down) + block(column * across, 0, across, row * down)
    : block(0, 0, pile.inRow * across, row * down) + block(0, row * down, column * across, down);
  const dot = circle(width / 2, height / 2, radius(pile), pile.tone);
  const pattern = tag("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, dot);
  return at(...pile.corner, [pattern, tag("path", { d, fill: `url(#${id})` })]);
}
