// A dot for each trial. An event's dots fill one block from both ends, and so meet at its probability.

import { boldText } from "#ui/components/stage/captions.js";
import { box, dots, range, text, whole } from "#ui/components/stage/svg.js";

const [COLUMNS, ROWS] = [50, 20];
const BATCH = 100; // dots to a path. A full one does not change, so it is not drawn again

function block({ piles: names }, { left, right, top, bottom }, narrow) {
  const [across, down, size] = [(right - left) / COLUMNS, (bottom - top) / ROWS, narrow ? 19 : 26];
  return {
    radius: 0.42 * Math.min(across, down),
    place(pile, dot) {
      const cell = pile ? COLUMNS * ROWS - 1 - dot : dot;
      return [left + (Math.floor(cell / ROWS) + 0.5) * across, bottom - ((cell % ROWS) + 0.5) * down];
    },
    tone: (pile) => (pile ? "wood pale" : "simulated"),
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
  const across = Math.ceil(Math.sqrt((tallest * width) / height)); // so that the tallest heap fills its room
  const step = Math.min(width / across, height / Math.ceil(tallest / across));
  const middle = (pile) => left + (pile + 0.5) * room;
  return {
    radius: 0.44 * step,
    place: (pile, dot) =>
      [middle(pile) + ((dot % across) - (across - 1) / 2) * step, floor - (Math.floor(dot / across) + 0.5) * step],
    tone: () => "simulated",
    labels: (counts) => counts.map((count, pile) => [
      boldText(middle(pile), floor + 0.9 * size, names[pile], size),
      text(middle(pile), floor + 1.95 * size, `× ${whole(count)}`, { size, tone: "simulated", bold: true }),
    ]),
    ground: names.map((_, pile) => box(middle(pile) - 0.46 * room, floor + 1, 0.92 * room, 3, "wood", 1)),
  };
}

/** Where the dots of each pile go, within an area, and how the piles are labelled. */
export const arrange = (data, area, narrow) => (data.hasPrizes ? heaps : block)(data, area, narrow);

export function draw({ place, radius, tone }, counts) {
  return counts.map((count, pile) => range(Math.ceil(count / BATCH)).map((batch) => {
    const inBatch = range(Math.min(BATCH, count - batch * BATCH));
    return dots(inBatch.map((dot) => place(pile, batch * BATCH + dot)), radius, tone(pile));
  }));
}
