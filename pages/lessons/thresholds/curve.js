// How often each threshold wins: a dot for each that has played, and the exact line at the reveal.

import { boldText } from "#ui/components/stage/captions.js";
import { gridLine, numberLine } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { dots, line, mix, range, scale, stroke, through } from "#ui/components/stage/svg.js";

/** The height of a line through `points`, at `x`. Null if the line does not reach there. */
export function readAt(points, x) {
  const after = points.findIndex(([across]) => across >= x);
  if (after < 0 || (after === 0 && points[0][0] > x)) return null;
  const [[x0, y0], [x1, y1]] = [points[after - 1] ?? points[0], points[after]];
  return mix(y0, y1, (x - x0) / (x1 - x0 || 1));
}

/** The lowest and highest win rates in view, and the step between the marks on that side. */
function heights(close, exact, simulated) {
  if (!close) {
    const top = Math.max(...[...exact, ...simulated].map(([, rate]) => rate));
    return top > 0.6 || top < 0 ? [0, 1, 0.5] : [0, 0.6, 0.25];
  }
  const rates = exact.map(([, rate]) => rate);
  const [low, high] = [Math.min(...rates), Math.max(...rates)];
  const step = [0.01, 0.02, 0.05, 0.1, 0.25].find((step) => high - low < 4 * step) ?? 0.5;
  return [low - 0.1 * step, high + 0.1 * step, step];
}

export function curve({ exact, close, ends: [first, last] }, frame, layout) {
  const { curve: [left, right, top, floor], textSize, pig: size } = layout;
  const { tally, values: { hold }, narrow } = frame;
  const simulated = tally.map(([one, wins, games]) => [one, wins / games]);
  const [low, high, step] = heights(close, exact, simulated);
  const [x, y] = [scale(first, last, left, right), scale(low, high, floor - (close ? 10 : 0), top)];
  const placed = (points) => points.map(([one, rate]) => [x(one), y(rate)]);
  const inView = simulated.filter(([one, rate]) => one >= first && one <= last && rate >= low && rate <= high);

  const marks = range(Math.round(1 / step) + 1).map((mark) => mark * step).filter((rate) =>
    rate >= low && rate <= high
  );
  const sides = marks.map((rate) => {
    const half = Math.abs(rate - 0.5) < 1e-9;
    const name = `${narrow ? "" : "win "}${half ? "half" : `${Math.round(100 * rate)}%`}`;
    const pen = half ? ["wood", 2, "4 7"] : ["tint"];
    return gridLine(left, right, y(rate), name, { size: textSize - 2, gap: narrow ? 15 : 20, pen });
  });
  const [said, tone] = exact.length ? ["How often each number wins", "exact"] : ["Other numbers play too", "simulated"];
  const key = (exact.length > 0 || simulated.length > 1) &&
    boldText(right, top - (narrow ? 10 : 8), said, textSize - 1, `${tone} halo`, "end");
  const height = y(readAt(exact.length ? exact : simulated, hold) ?? low);
  return [
    [sides, numberLine(x, floor, first, last, frame), key],
    [
      exact.length ? stroke(through(placed(exact)), "exact", 4) : stroke(through(placed(inView)), "simulated pale", 3),
      close && dots(placed(exact), narrow ? 4 : 5.5, "exact"),
      dots(placed(inView), narrow ? 4.5 : 6.5, "simulated"),
    ],
    [
      line(x(hold), height, x(hold), floor, "seat0", 3),
      dots([[x(hold), height]], 5, "seat0"),
      pig(x(hold), height - 0.42 * size, 0.72 * size),
    ],
  ];
}
