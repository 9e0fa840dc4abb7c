// Each throw lands on its own square. The student marks the squares that pig out.

import { boldText, tallied } from "#ui/components/stage/captions.js";
import { dice, tumbling } from "#ui/components/stage/dice.js";
import { exactKey } from "#ui/components/stage/piles.js";
import {
  dots, during, mix, nounFor, plural, range, shape, stroke, tag, text, whole,
} from "#ui/components/stage/svg.js";
import { ThrowGrid } from "#lessons/two_dice/grid.js";

const [LANDS, FLIES] = [0.35, 0.55]; // as shares of a trial
const FEWEST = 3; // throws that fill a square
const DROPS = 14;

export const seconds = () => 2;

const WIDE = { dice: [215, 85, 125], figure: [215, 215, 60], note: [215, 330], textSize: 22 };
const NARROW = { dice: [66, 30, 54], figure: [250, 20, 36], note: [66, 76], textSize: 15 };

function marks(grid, marked, bad) {
  const { step, sides } = grid;
  const squares = range(sides ** 2).map((square) => {
    const [x, y] = grid.middle(square).map((middle) => middle - 0.43 * step);
    const [side, checked] = [0.86 * step, marked.includes(square)];
    const faces = `${Math.floor(square / sides) + 1} and ${(square % sides) + 1}`;
    const name = bad.includes(square) ? `${faces}, pigs out` : faces;
    const place = { x, y, width: side, height: side, rx: side / 9, "data-mark": square };
    const checkbox = { role: "checkbox", "aria-checked": checked, "aria-label": name, tabindex: square ? -1 : 0 };
    const wrong = bad.length > 0 && !bad.includes(square);
    const cross = wrong ? `l${side} ${side}m0 ${-side}l${-side} ${side}` : "";
    const outline = `M${x} ${y}h${side}v${side}h${-side}z${cross}`;
    return [checked && stroke(outline, "ink", step / (wrong ? 25 : 13)), tag("rect", { ...place, ...checkbox })];
  });
  return [0, 1].map((layer) => squares.map((parts) => parts[layer])); // a target stays put, and keeps the focus
}

export default function draw({ edges, bad, exact }, frame) {
  const { tally: { counts, out }, trial, progress, count, values, pouring, clock, narrow } = frame;
  const { dice: [diceX, diceY, size], figure: [x, y, figureSize], note, textSize } = narrow ? NARROW : WIDE;
  const grid = new ThrowGrid(edges, frame);
  const [most, red] = [Math.max(FEWEST, ...counts), bad || []];
  const digits = Math.min(0.42 * grid.step, (1.5 * grid.step) / whole(most).length);
  const squares = range(counts.length);
  const levels = (bad) =>
    squares.filter((square) => red.includes(square) === bad).map((square) =>
      grid.level(square, (frame.full * counts[square]) / most)
    ).join("");
  const figures = digits > 9 && !pouring &&
    counts.map((thrown, square) => thrown && boldText(...grid.middle(square), whole(thrown), digits));

  const flown = trial && progress < 1 ? during(progress, FLIES, 0.95) : 0;
  const [toX, toY] = grid.middle(trial?.square ?? 0);
  const drops = range(pouring ? DROPS : 0).map((drop) => {
    const flights = clock / 400 + drop / DROPS;
    const [squareX, squareY] = grid.middle((Math.floor(flights) * 97 + drop * 61) % counts.length);
    return [mix(diceX, squareX, flights % 1), mix(diceY, squareY, flights % 1)];
  });
  const [marked, expected] = [values.marks.length, whole(Math.round((count * red.length) / counts.length))];
  const answer = [
    exactKey(...note, exact, textSize),
    !narrow && count >= counts.length &&
    text(note[0], note[1] + 1.3 * textSize, `That would be about ${expected}.`, { size: textSize - 2, tone: "exact" }),
  ];
  const [words, tone] = marked ? [`You marked ${marked}`, "ink"] : ["Tap the squares!", "seat0"];
  const lines = [`${nounFor(out, "pig out")} in`, plural(count, "simulated throw")];
  return [
    [grid.headings(), squares.map((square) => grid.fill(square, red.includes(square) ? "loss pale" : "tint"))],
    [shape(levels(true), "loss half"), shape(levels(false), "simulated half"), figures],
    ...marks(grid, values.marks, red),
    exact ? answer : boldText(...note, words, textSize, tone),
    tumbling(diceX, diceY, size, 2, frame, LANDS),
    (count || exact || "add-1" in values) &&
    tallied(x, y, whole(out), lines, { size: figureSize, tone: "loss" }, frame),
    [
      flown > 0 && dice(mix(diceX, toX, flown), mix(diceY, toY, flown), mix(size, 0.42 * grid.step, flown), trial.dice),
      dots(drops, 7, "simulated"),
    ],
  ];
}
