// The question: the shape of one turn, and a sketch of each shape that the means might make.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { numberLine } from "#ui/components/stage/number_line.js";
import { block, line, range, scale, shape } from "#ui/components/stage/svg.js";

const BARS = 15; // in a sketch

// The layouts. A chart's box is its left, its floor, its width and its height.
const WIDE = { turn: [24, 156, 300, 112], sketch: (place) => [420 + 148 * place, 156, 126, 92], textSize: 19 };
const NARROW = { turn: [40, 104, 280, 72], sketch: (place) => [3 + 91 * place, 242, 80, 62], textSize: 15 };

function bars(heights, [left, floor, width, height]) {
  const [across, tallest] = [width / heights.length, Math.max(...heights)];
  const bar = (share, place) =>
    block(left + (place + 0.08) * across, floor, 0.84 * across, (-height * share) / tallest);
  return heights.map(bar);
}

export default function draw({ turn, centre, spread, size }, frame) {
  const { turn: room, sketch, textSize } = frame.narrow ? NARROW : WIDE;
  const [[, [lowest]], [end], [left, floor, width, height]] = [turn, turn.at(-1), room];
  const piled = (count) =>
    range(count).map((bar) =>
      turn.reduce((sum, [points, chance]) => sum + chance * (Math.round((points * (count - 1)) / end) === bar), 0)
    );
  const hill = (sd) => range(BARS).map((bar) => Math.exp(-((((bar * end) / (BARS - 1) - centre) / sd) ** 2) / 2));
  const sketches = [piled(BARS), Array(BARS).fill(1), hill(spread / Math.sqrt(size)), hill(spread)];

  const count = Math.max(BARS, Math.min(end + 1, 40));
  const [nothing, ...scores] = bars(piled(count), room);
  const x = scale(0, end, left + width / count / 2, left + width - width / count / 2);
  const heading = (x, y, title) => boldText(x, y, title, textSize + 1);
  const [[first], [last, , wide]] = [sketch(0), sketch(3)];
  return [
    [
      heading(left + width / 2, 14, "One turn"),
      shape(nothing, "loss"),
      shape(scores.join(""), "simulated"),
      numberLine(x, floor, 0, end, frame, 6),
    ],
    softText(x(lowest / 2), floor - 0.3 * height, "a hole", textSize),
    heading((first + last + wide) / 2, frame.narrow ? 156 : 14, `The mean of ${size} turns?`),
    sketches.map((heights, place) => {
      const [left, floor, width, height] = sketch(place);
      const tall = [1, 0.4, 1, 0.5][place] * height;
      return [
        shape(bars(heights, [left, floor, width, tall]).join(""), "seat0 half"),
        line(left, floor, left + width, floor, "wood", 3),
        heading(left + width / 2, floor + textSize, "ABCD"[place]),
      ];
    }),
  ];
}
