// Piglet's positions, with an arrow for each flip. In a step, chances flow back along the arrows.

import { boldText } from "#ui/components/stage/captions.js";
import { gridLine, numberLine } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import {
  at,
  box,
  circle,
  dots,
  during,
  layoutFor,
  line,
  mix,
  plural,
  scale,
  shape,
  stroke,
  tag,
  text,
  through,
} from "#ui/components/stage/svg.js";

const ARRIVES = 0.75; // of a step's time

export const seconds = () => 2.6;

const LAYOUT = {
  columns: { wide: [165, 475], narrow: [86, 242] },
  width: { wide: 200, narrow: 118 },
  height: { wide: 66, narrow: 70 },
  rows: { wide: [36, 140, 244, 348], narrow: [38, 146, 254, 362] },
  win: { wide: [655, 62], narrow: [326, 33] },
  textSize: { wide: 17, narrow: 14 },
  loop: { wide: 75, narrow: 32 },
};

const between = (from, to, share) => from.map((one, axis) => mix(one, to[axis], share));
const straight = (from, to) => [from, between(from, to, 1 / 3), between(from, to, 2 / 3), to];

/** An arrow as the four points of a curve, from one box to another, to itself, or to a win. */
function route([x, y], to, heads, { width, height, win, loop }) {
  const [across, down] = [width / 2 + 2, height / 2 + 2];
  if (heads) return straight([x + across, y - 13], [to ? to[0] - across : win[0] - 2, y - 13]);
  if (to[0] === x && to[1] === y) {
    return [[x - across, y + 16], [x - across - loop, y + 32], [x - across - loop, y - 32], [x - across, y - 16]];
  }
  if (to[1] === y) return straight([x - across, y + 15], [to[0] + across, y + 15]);
  const way = Math.sign(to[1] - y);
  if (to[0] === x) return straight([x + 22 * way, y + way * down], [x + 22 * way, to[1] - way * down]);
  return straight([x - 0.7 * across, y + down], [to[0] + 0.9 * across, to[1] - down]);
}

/** The point that is `share` of the way along a Bézier curve. */
function along(points, share) {
  if (points.length === 1) return points[0];
  const nearer = points.slice(1).map((next, place) => between(points[place], next, share));
  return along(nearer, share);
}

function arrow(points, heads) {
  const [start, ...rest] = points;
  const [[fromX, fromY], [x, y], tone] = [points[2], points[3], heads ? "gain" : "loss"];
  const turn = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return [
    stroke(`M${start}C${rest.join(" ")}`, tone, 3, heads ? undefined : "3 6"),
    at(x, y, shape("M1 0L-12-7V7z", tone), { turn }),
  ];
}

/** The guess for the start, step by step. */
function history(path, exact, frame) {
  const [x, y] = [scale(0, Math.max(path.length - 1, 5), 790, 980), scale(0.48, 0.66, 320, 70)];
  const points = path.map((chance, step) => [x(step), y(chance)]);
  return [
    boldText(870, 24, "The guess for the start", 19),
    [0.5, 0.55, 0.6, 0.65].map((chance) =>
      gridLine(790, 980, y(chance), `${Math.round(100 * chance)}%`, { size: 16, gap: 10 })
    ),
    [numberLine(x, 326, 0, Math.max(path.length - 1, 5), frame, 6), text(885, 372, "steps", { tone: "soft" })],
    exact && line(790, y(exact), 980, y(exact), "exact", 4),
    [stroke(through(points), "gain", 2.5), dots(points, 5, "gain")],
  ];
}

export default function draw({ positions, exact, asked }, frame) {
  const { tally, next, progress, count, narrow } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { columns, rows, width, height, win: [winX, winWidth], textSize } = layout;
  const middles = positions.map(({ place: [mine, theirs, total] }) => [columns[total], rows[2 * mine + theirs]]);
  const flips = positions.flatMap(({ heads, tails }, from) =>
    [[heads, true], [tails, false]].map(([to, heads]) => ({
      to,
      heads,
      points: route(middles[from], middles[to], heads, layout),
    }))
  );

  const arrived = during(progress, ARRIVES, 1);
  const boxes = positions.map(({ place: [mine, theirs, total], exact }, place) => {
    const [[x, y], [chance, figure], [newer, newFigure]] = [middles[place], tally.guesses[place], next.guesses[place]];
    const [left, top] = [x - width / 2, y - height / 2];
    const [figureY, under] = [y + 0.7 * textSize, y + height / 2 + 0.8 * textSize];
    const shown = place === asked ? "?" : arrived > 0.3 ? newFigure : figure;
    const tick = !exact && (arrived > 0.3 ? next : tally).settled[place] ? " ✓" : "";
    return [
      box(left, top, width, height, "tint", 10),
      box(left, top, width * mix(chance, newer, arrived), height, "gain pale", 10),
      place === (asked ?? 0) &&
      tag("rect", { x: left, y: top, width, height, rx: 10, class: "pen seat0", "stroke-width": 3 }),
      !place && !asked && boldText(x, under, "the start", textSize, "seat0"),
      text(x, top + textSize, `You ${mine}, them ${theirs}`, { size: textSize }),
      total > 0 && boldText(x + 0.1 * width, under, `+${total} this turn`, textSize, "gain"),
      boldText(x - (exact ? 0.21 * width : 0), figureY, shown + tick, (exact ? 1.35 : 1.6) * textSize),
      exact && boldText(left + width - 4, figureY, `◆${exact}`, (narrow ? 0.95 : 1.1) * textSize, "exact", "end"),
    ];
  });
  const flowing = progress < ARRIVES && flips.map(({ to, heads, points }) => {
    const chance = to === null ? 1 : heads ? tally.guesses[to][0] : 1 - tally.guesses[to][0];
    const [x, y] = along(points, 1 - during(progress, 0.1, ARRIVES));
    return [
      circle(x, y, textSize + 1, heads ? "gain outlined" : "loss outlined"),
      boldText(x, y, Math.round(100 * chance), textSize, "blank"),
    ];
  });
  const [keyX, keyY] = [columns[1] - width / 2 - (narrow ? 24 : 40), rows[2] + (narrow ? 18 : 22)];
  const key = (row, caption, heads) => [
    arrow([0, 10, 20, 30].map((step) => [keyX + step, keyY + 1.4 * textSize * row]), heads),
    text(keyX + 36, keyY + 1.4 * textSize * row, caption, { size: textSize, anchor: "start" }),
  ];
  return [
    [
      flips.map(({ points, heads }) => arrow(points, heads)),
      box(winX, 2, winWidth, frame.height - 4, "gain", 10),
      pig(winX + winWidth / 2, 44, 0.85 * winWidth, { mood: "happy" }),
      at(winX + winWidth / 2, frame.height / 2, boldText(0, 0, "You win: 100%", 1.3 * textSize, "blank"), { turn: 90 }),
      [key(0, "heads", true), key(1, "tails: their turn", false)],
    ],
    [
      boxes,
      boldText(columns[1], rows[3] + textSize, plural(count + (progress < 1 && arrived > 0.3), "step"), 1.3 * textSize),
    ],
    !narrow && history(tally.path, exact, frame),
    flowing,
  ];
}
