// A pig for each answer, stacked on a number line. Those too far out are counted at its ends.
// A `band` shades a stretch of the line, and names it.

import { stack } from "#live_class/scenes/guesses.js";
import { label } from "#ui/components/stage/number_line.js";
import { herd } from "#ui/components/stage/pig.js";
import { box, line, scale, text } from "#ui/components/stage/svg.js";

export default function draw({ ticks, dots, below, above, band }, frame) {
  const { width, height, narrow } = frame;
  const look = { size: narrow ? 14 : 24, bold: true };
  const x = scale(ticks[0][0], ticks.at(-1)[0], 40, width - 40);
  const floor = height - 1.7 * look.size;
  const room = floor - (below || above ? 1.4 * look.size : 4);
  const { size, rows, tall } = stack(dots, x, room);
  const rise = Math.min(size, room / tall);
  const aside = { size: 0.8 * look.size, tone: "soft" };
  return [
    [
      band && [
        box(x(band.from), 0, x(band.to) - x(band.from), floor, "gain pale", 0),
        text(x(band.from) - 6, 0.6 * look.size, `${band.name} →`, { ...look, tone: "gain", anchor: "end" }),
      ],
      line(20, floor, width - 20, floor, "wood", 3),
      ticks.map(([value]) => line(x(value), floor, x(value), floor + 7, "wood")),
      ticks.map(([value, words]) => label(x(value), floor + look.size, words, frame, look)),
      below > 0 && text(0, 0.6 * look.size, `← ${below} far lower`, { ...aside, anchor: "start" }),
      above > 0 && text(width, 0.6 * look.size, `${above} far higher →`, { ...aside, anchor: "end" }),
    ],
    herd(dots.map((value, pig) => [x(value), floor - 2 - size / 2 - rows[pig] * rise]), size),
  ];
}
