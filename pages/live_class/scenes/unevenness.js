// Simulated fair classes, piled up by how uneven their rolls were, and a pig where ours is.

import { label } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { box, line, scale, text } from "#ui/components/stage/svg.js";

export default function draw({ heights, ours }, frame) {
  const { width, height, narrow } = frame;
  const [textSize, size] = narrow ? [15, 40] : [22, 64];
  const [x, floor] = [scale(0, 1, 10, width - size), height - 1.6 * textSize];
  const [top, across] = [size + 1.6 * textSize, (x(1) - x(0)) / heights.length];
  const y = scale(0, Math.max(...heights), floor, top);
  const below = (where, words, look) => text(where, height - 0.6 * textSize, words, { size: textSize, ...look });
  return [
    [
      heights.map((count, bar) =>
        count > 0 && box(x(0) + bar * across, y(count) - 1, across - 2, floor - y(count) + 1, "simulated", 3)
      ),
      line(0, floor + 2, width, floor + 2, "wood", 3),
    ],
    [
      below(0, "← level", { tone: "soft", anchor: "start" }),
      below(width, "uneven →", { tone: "soft", anchor: "end" }),
      below(width / 2, "simulated fair classes", { tone: "simulated", bold: true }),
    ],
    [
      line(x(ours), top, x(ours), floor, "seat0", 4),
      pig(x(ours), top - size / 2, size),
      label(x(ours), 0.6 * textSize, "our class", frame, { size: textSize, tone: "seat0", bold: true }),
    ],
  ];
}
