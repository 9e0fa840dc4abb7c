// A dot for each student's own result, beside a line for everyone's together.

import { gridLine } from "#ui/components/stage/number_line.js";
import { at, dots, line, range, scale, text } from "#ui/components/stage/svg.js";

const [WIDTH, HEIGHT] = [360, 576];
const [LEFT, RIGHT, TOP, FLOOR] = [74, 356, 56, 452];
const [TEXT_SIZE, DOT] = [26, 22];
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The dots as a beeswarm: those that would overlap go side by side. */
function swarm(results, y) {
  const columns = [];
  const placed = results.map(([value, finished]) => {
    const free = columns.findIndex((taken) => taken.every((other) => Math.abs(other - y(value)) >= DOT));
    const column = free < 0 ? columns.push([]) - 1 : free;
    columns[column].push(y(value));
    return { column, y: y(value), finished };
  });
  const across = Math.min(DOT + 2, (RIGHT - LEFT - 2 * DOT) / columns.length);
  return [false, true].map((done) => {
    const some = placed.filter(({ finished }) => finished === done);
    const places = some.map(({ column, y }) => [LEFT + DOT + column * across, y]);
    return [dots(places, DOT / 2, "seat0"), !done && dots(places, DOT / 2 - 4, "blank")];
  });
}

export default function draw({ name, who, isShare, dots: results, pooled, exact }, { width }) {
  const highest = Math.max(isShare ? 0.2 : 5, ...[...results, pooled, exact].filter(Boolean).map(([value]) => value));
  const step = STEPS.find((one) => highest / one <= 5) ?? highest;
  const marks = range(Math.ceil(highest / step - 1e-9) + 1).map((mark) => mark * step);
  const y = scale(0, marks.at(-1), FLOOR, TOP);
  const level = ([value, figure], words, tone, row, dashes) => [
    line(LEFT, y(value), RIGHT, y(value), tone, 6, dashes),
    text(WIDTH / 2, HEIGHT - 54 + 36 * row, `${words} ${figure}`, { size: TEXT_SIZE + 5, tone, bold: true }),
  ];
  const key = results.every(([, finished]) => finished) ? `A dot for each ${who}` : "○ is still going";
  const picture = [
    text(WIDTH / 2, 16, name, { size: Math.min(TEXT_SIZE, 700 / name.length), bold: true }),
    marks.map((mark) =>
      gridLine(LEFT, RIGHT, y(mark), isShare ? `${Math.round(100 * mark)}%` : mark, { size: TEXT_SIZE - 2 })
    ),
    pooled && level(pooled, "━ together", "simulated", 0),
    exact && level(exact, "┅ exact", "exact", 1, "10 12"),
    swarm(results, y),
    text(WIDTH / 2, FLOOR + 33, key, { size: TEXT_SIZE - 4, tone: "soft" }),
  ];
  return [at(0, 0, picture, { zoom: width / WIDTH })];
}
