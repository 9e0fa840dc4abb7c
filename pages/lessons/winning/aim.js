// The turn total that perfect play rolls for, as the two scores move.

import { readout } from "#ui/components/stage/captions.js";
import { Lane } from "#ui/components/stage/lanes.js";
import { label, wedge } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { shape } from "#ui/components/stage/svg.js";

const WIDE = { left: 50, right: 950, lanes: [172, 272], size: 60, textSize: 20, figure: [36, 60] };
const NARROW = { left: 26, right: 330, lanes: [162, 250], size: 40, textSize: 15, figure: [26, 36] };

function aiming({ goal, usual, scores, aims }, { its, yours }) {
  const aim = aims[scores.indexOf(its)][scores.indexOf(yours)];
  const standing = its === yours
    ? "The scores are the same."
    : `It is ${Math.abs(its - yours)} ${its > yours ? "ahead" : "behind"}.`;
  if (its + aim >= goal) return { aim, plan: "It rolls until it wins", words: standing };
  return { aim, plan: `It holds at ${aim}`, words: `${standing} Pink always holds at ${usual}.` };
}

export function describe(picture, { values }) {
  const { plan, words } = aiming(picture, values);
  return `${plan}. ${words}`;
}

export default function draw(picture, frame) {
  const { narrow, width, values, values: { its, yours } } = frame;
  const { left, right, lanes, size, textSize, figure: [y, figureSize] } = narrow ? NARROW : WIDE;
  const [perfect, you] = [1, 0].map((seat, row) => new Lane(seat, picture.goal, { left, right, y: lanes[row], size }));
  const { aim, plan, words: why } = aiming(picture, values);
  const [from, to] = [perfect.x(its), perfect.x(its + aim)];
  const under = perfect.y + 0.6 * size + 0.6 * textSize;
  return [
    [perfect.track("Perfect player", textSize), you.track("You", textSize)],
    [
      [perfect.bar(0, its + aim, "exact pale"), perfect.bar(0, its, "seat1"), pig(from, perfect.y, size, { seat: 1 })],
      shape(`M${to - 2} ${perfect.y - 0.3 * size}h4v${0.6 * size}h-4z`, "exact"),
      wedge(to, perfect.y + 0.3 * size, 0.3 * size, "exact"),
      label(to, under, `+${aim}`, frame, { size: textSize, tone: "exact halo", bold: true }),
    ],
    you.runner({ score: yours }),
    readout(width / 2, y, plan, [why], { size: figureSize, tone: "exact" }),
  ];
}
