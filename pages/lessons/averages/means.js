// A sample's turns are dealt out as tiles, and their mean drops into its pile.

import { boldText, invitation, softText } from "#ui/components/stage/captions.js";
import { grid } from "#ui/components/stage/grid.js";
import { label, numberLine, wedge } from "#ui/components/stage/number_line.js";
import { Piles } from "#ui/components/stage/piles.js";
import { line, mix, plural, range, scale, shaken, squares, stroke, through } from "#ui/components/stage/svg.js";

const DEALT = 0.62; // of a trial's time. The rest is for its drop
const LEGIBLE = 24; // the smallest tile that has room for a number

export const seconds = () => 3.4;

// The layouts. `tops` are the piles' tops, before the reveal and after it.
const WIDE = { tray: [120, 2, 760, 66], sum: 86, side: 122, tops: [116, 116], margin: 45, textSize: 19 };
const NARROW = { tray: [2, 2, 356, 74], sum: 90, side: 118, tops: [146, 190], margin: 18, textSize: 15 };

export function describe({ stops, curve }, { values, count }) {
  const { tally, exact } = stops[values.size];
  const said = [
    `Samples of ${plural(values.size, "turn")}.`,
    count ? `${plural(count, "simulated mean")}, with an SD of ${tally.sd}.` : "No samples yet.",
  ];
  if (exact) said.push(`Exact SD ${exact.sd}.`);
  if (exact && curve) said.push(`The normal curve is a ${exact.fit} fit, out by up to ${exact.error} in 100.`);
  return said.join(" ");
}

/** A tile for each turn of a sample of `size`, of which `turns` have been played. */
function tiles(size, turns, tray) {
  const { side, middles } = grid(size, tray, 56);
  const tiled = (wanted, tone) => squares(middles.filter((_, turn) => wanted(turns[turn])), 0.45 * side, tone);
  const number = (points, turn) =>
    boldText(...middles[turn], points, side * Math.min(0.56, 1.35 / String(points).length), points ? "pip" : "ink");
  return [
    tiled((points) => points === undefined, "tint"),
    tiled((points) => points === 0, "loss pale"),
    tiled((points) => points > 0, "simulated"),
    side >= LEGIBLE && turns.map(number),
  ];
}

/** The centre of the means, with a bar that reaches one SD each way. */
function spread(x, y, { mean, sd }, frame, size) {
  const [left, right] = [Math.max(x(mean - sd), 2), x(Number(mean) + Number(sd))];
  return [
    line(left, y, right, y, "simulated", 4),
    wedge(x(mean), y - 11, 13, "simulated outlined"),
    label(x(mean), y + 0.9 * size, `centre ${mean}, SD ${sd}`, frame, { size, tone: "simulated", bold: true }),
  ];
}

/** The normal curve, as tall as the piles that it would make. */
function bell(x, piles, pileWidth, { mean, sd }, { width }) {
  const points = range(161).map((step) => {
    const z = step / 20 - 4;
    const chance = (Math.exp((-z * z) / 2) * pileWidth) / (sd * Math.sqrt(2 * Math.PI));
    return [x(Number(mean) + z * sd), piles.above(chance)];
  });
  const path = through(points.filter(([across]) => across >= 0 && across <= width));
  return [stroke(path, "blank", 6), stroke(path, "gain", 4)];
}

export default function draw({ stops, end, size: played, curve: wanted }, frame) {
  const { values, count, trial, width, height, narrow } = frame;
  const [{ size }, { each, tally: final, exact }] = [values, stops[values.size]];
  const now = size === played ? frame : { ...frame, tally: final, progress: 1 };
  const { tray, sum, side, tops, margin, textSize } = narrow ? NARROW : WIDE;
  const top = tops[exact ? 1 : 0];
  const [x, floor, pileWidth] = [scale(0, end, margin, width - margin), height - 3.9 * textSize, each / size];

  const placed = ([first, piles], name) =>
    piles.map((value, place) => ({ x: x((first + place) * pileWidth), [name]: value, tone: "simulated" }));
  const marks = exact ? placed(exact.piles, "chance").filter(({ chance }) => chance > 0.0005) : [];
  const across = Math.min(x(pileWidth) - x(0), 2 * margin);
  const room = { floor, height: floor - top, width: 0.88 * across, exact: marks };
  const piles = new Piles(placed(now.tally.piles, "count"), room, now);

  const turns = trial ? trial.turns.slice(0, Math.min(size, Math.ceil((size * now.progress) / DEALT))) : [];
  const total = turns.reduce((sum, points) => sum + points, 0);
  const working = !turns.length
    ? `a sample of ${plural(size, "turn")}`
    : turns.length < size
    ? `total ${total}`
    : `mean: ${total} ÷ ${size} = ${(total / size).toFixed(2)}`;
  const landing = { x: x(Math.round(total / each) * pileWidth), tone: "simulated" };
  const curve = exact && wanted;
  const notes = [
    [count && plural(count, "simulated mean"), "ink"],
    [exact && `◆ exact: centre ${exact.mean}, SD ${exact.sd}`, "exact"],
    [curve && `— normal curve: a ${exact.fit} fit,`, "gain"],
    [curve && `out by up to ${exact.error} in 100`, "gain"],
  ];
  return [
    [
      numberLine(x, floor, 0, end, frame),
      !narrow && softText(width - 8, height - 0.8 * textSize, "mean of a sample", textSize - 1, "end"),
    ],
    piles.draw(textSize - 1, 0),
    curve && [bell(x, piles, pileWidth, exact, frame), piles.exact()],
    notes.map(([note, tone], row) =>
      note && boldText(width - 8, side + 1.25 * textSize * row, note, textSize, `${tone} halo`, "end")
    ),
    count
      ? spread(x, floor + 2.35 * textSize, now.tally, frame, textSize)
      : invitation(width / 2, mix(top, floor, 0.5), 1.3 * textSize, frame),
    [
      tiles(size, turns, tray),
      shaken(boldText(width / 2, sum, working, textSize + 1, turns.length ? "ink" : "soft")),
    ],
    trial && piles.drop([width / 2, sum + 2.2 * textSize], landing, DEALT + 0.12),
  ];
}
