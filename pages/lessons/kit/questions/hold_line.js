// What a threshold is: a pig rolls up to a line, which follows the guess.

import { softText } from "#ui/components/stage/captions.js";
import { ABOVE_SLIDER, label, numberLine } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { box, line, scale, text } from "#ui/components/stage/svg.js";

export default function draw({ highest, theirs }, frame) {
  const { width, height, narrow, values: { guess } } = frame;
  const [size, textSize] = [narrow ? 34 : theirs ? 40 : 64, narrow ? 16 : 21];
  const x = scale(0, highest, ...(narrow ? [22, width - size] : ABOVE_SLIDER));
  const floor = height - 50;

  function lane(seat, y, threshold, caption) {
    const [end, tone] = [x(threshold ?? 0), `seat${seat}`];
    return [
      box(x(0), y - size / 3, x(highest) - x(0), size / 1.5, "tint"),
      box(x(0), y - size / 3, end - x(0), size / 1.5, `${tone} pale`),
      end - x(0) > 5 * textSize + size / 2 &&
      text((x(0) + end - size / 2) / 2, y, "roll, roll, roll", { size: textSize - 3 }),
      threshold && line(end, y, end, floor, tone, 3, "2 7"),
      pig(end, y, size, { seat }),
      label(end, y - size / 2 - 0.65 * textSize, caption, frame, { size: textSize, tone: `${tone} halo`, bold: true }),
    ];
  }

  return [
    [
      numberLine(x, floor, 0, highest, frame),
      softText(width / 2, height - 10, "turn total", textSize - 2),
    ],
    lane(0, theirs ? 0.32 * floor : 0.55 * floor, guess, `You hold at ${guess ?? "?"}`),
    theirs && lane(1, 0.8 * floor, theirs, `Your friend holds at ${theirs}`),
  ];
}
