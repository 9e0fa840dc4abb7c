// How often each threshold wins: a dot for each that has played, and the exact line at the reveal.

import { boldText } from "#ui/components/stage/captions.js";
import { gridLine, label, numberLine } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { box, dots, line, mix, range, scale, stroke, through } from "#ui/components/stage/svg.js";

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
  return [low - 0.1 * step, high + 0.22 * (high - low || step), step];
}

/** The line over the graph: the exact curve's heading, or else the best threshold that has been tried. */
function headline({ exact, heading }, tally) {
  if (exact.length) return [heading ?? "How often each number wins", "exact"];
  if (tally.length < 2) return ["Each number that you try leaves a dot.", "soft"];
  const [hold, , , rate] = tally.reduce((top, one) => (one[1] / one[2] > top[1] / top[2] ? one : top));
  return [`★ Your best try: hold at ${hold}, ${rate}`, "gain"];
}

export function curve(picture, frame, layout) {
  const { exact, close, tops = {}, ends: [first, last] } = picture;
  const { curve: [left, right, top, floor], textSize } = layout;
  const { values: { hold }, narrow } = frame;
  const tally = frame.tally ?? [];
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
  const ahead = high > 0.5 && box(left, top, right - left, y(Math.max(low, 0.5)) - top, "gain faint", 0);
  const [said, tone] = headline(picture, tally);
  const stems = exact.length ? [] : placed(inView).map(([across, down]) => through([[across, floor], [across, down]]));
  const look = { size: textSize - 1, tone: "ink halo", bold: true };
  const bumps = Object.entries(tops).map(([one, words]) =>
    label(x(one), y(readAt(exact, Number(one))) - textSize, words, frame, look)
  );
  const rate = exact.length ? readAt(exact, hold) : simulated.find(([one]) => one === hold)?.[1];
  const [height, size] = [y(rate ?? low), narrow ? 26 : 36];
  return [
    [ahead, sides, numberLine(x, floor, first, last, frame)],
    boldText(right, top - 0.9 * textSize, said, textSize, tone, "end"),
    [
      stroke(stems.join(""), "simulated pale", narrow ? 4 : 7),
      stroke(through(placed(exact)), "exact", 4),
      close && dots(placed(exact), narrow ? 4 : 5.5, "exact"),
      dots(placed(inView), narrow ? 4.5 : 6.5, "simulated"),
      bumps,
    ],
    [
      line(x(hold), height, x(hold), floor, "seat0", 3),
      dots([[x(hold), height]], 5, "seat0"),
      pig(x(hold), Math.min(height + 0.8 * size, floor - 0.5 * size), size),
    ],
  ];
}
