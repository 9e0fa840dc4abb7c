// A hundred intervals, side by side across the true mean. Those that miss it are marked.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { gridLine, ticks } from "#ui/components/stage/number_line.js";
import { at, dots, line, plural, range, scale, stroke, through } from "#ui/components/stage/svg.js";

export const seconds = () => 0; // they only ever pour

export function describe({ stops }, { values: { size } }) {
  const { totals, misses, coverage } = stops[size];
  const missed = `${misses.length} of ${totals.length} simulated intervals missed.`;
  return `Samples of ${plural(size, "turn")}. ${missed} The exact chance of a catch is ${coverage}.`;
}

export default function draw({ stops, truth, end }, { values: { size }, count, width, height, narrow }) {
  const { totals, misses, margin, coverage } = stops[size];
  const [textSize, left, top, floor, pen] = narrow ? [15, 26, 80, height - 32, 2] : [19, 44, 48, height - 36, 5];
  const reach = Math.max(0.32 * end, 2.3 * margin); // steady from about n = 30, so that they are seen to shrink
  const [x, y] = [scale(0, totals.length - 1, left + 8, width - 8), scale(truth - reach, truth + reach, floor, top)];
  const inside = (value) => Math.min(Math.max(y(value), top), floor);

  const missed = misses.filter((sample) => sample < count);
  const caught = range(count).filter((sample) => !misses.includes(sample));
  const middle = (sample) => [x(sample), inside(totals[sample] / size)];
  const cap = 0.6 * pen; // a round end reaches this far, and must not make a miss look like a catch
  const bars = (samples) =>
    samples.map((sample) =>
      through([-1, 1].map((way) => [x(sample), inside(totals[sample] / size + way * margin) + way * cap]))
    ).join("");
  const cross = (sample) => {
    const [mean, arm] = [totals[sample] / size, narrow ? 3.5 : 5];
    const away = Math.sign(mean - truth);
    const [across, down] = [x(sample), inside(mean + away * margin) - 2.2 * away * arm];
    return [-arm, arm].map((tilt) => through([[across - arm, down - tilt], [across + arm, down + tilt]])).join("");
  };
  const exact = [`— True mean ${truth.toFixed(2)}.`, `Exact chance of a catch: ${coverage}`];
  const heading = (x, row, anchor, note, tone) =>
    boldText(x, 14 + 1.3 * textSize * row, note, textSize + 1, tone, anchor);
  const gridLook = { size: textSize - 2, gap: 6, pen: ["tint", 1.5] };
  return [
    ticks(truth - reach, truth + reach, 7).map((value) =>
      gridLine(left, width - 2, y(value), String(value).replace("-", "−"), gridLook)
    ),
    [
      at(0, 0, stroke(bars(caught), "simulated", pen), { opacity: 0.45 }),
      dots(caught.map(middle), 0.75 * pen, "simulated"),
    ],
    [
      stroke(bars(missed), "loss", 1.2 * pen),
      dots(missed.map(middle), 1.1 * pen, "loss"),
      stroke(missed.map(cross).join(""), "loss", narrow ? 2 : 3),
    ],
    line(left, y(truth), width - 2, y(truth), "exact", 2),
    [
      heading(4, 0, "start", `✕ ${missed.length} of ${count} simulated intervals missed`, "loss"),
      narrow
        ? exact.map((note, row) => heading(4, row + 1, "start", note, "exact"))
        : heading(width - 4, 0, "end", exact.join(" "), "exact"),
      softText(width / 2, height - 7, `each line: a sample's mean ± ${margin.toFixed(2)}`, textSize - 2),
    ],
  ];
}
