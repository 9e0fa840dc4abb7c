// Each pig's good turns as jumps to the goal, over the top of the win curve.

import { Lane } from "#ui/components/stage/lanes.js";
import { ABOVE_SLIDER } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { layoutFor, plural, range, stroke } from "#ui/components/stage/svg.js";
import { curve } from "#lessons/thresholds/curve.js";

const LAYOUT = {
  left: { wide: 70, narrow: 22 },
  right: { wide: 950, narrow: 338 },
  lanes: { wide: [54, 134], narrow: [46, 112] },
  pig: { wide: 48, narrow: 34 },
  textSize: { wide: 19, narrow: 15 },
  curve: { wide: [...ABOVE_SLIDER, 214, 356], narrow: [46, 342, 194, 376] },
};

const winRate = ({ exact }, hold) => exact.find(([one]) => one === hold)[2];

export function describe(picture, { values: { jump } }) {
  const [[mine], [theirs]] = [picture.jumps[jump], picture.jumps[picture.theirs]];
  return `You need ${plural(mine, "jump")}, and your friend needs ${theirs}. You win ${winRate(picture, jump)}.`;
}

/** Good turns of the average size, as hops along a lane. */
function hopping(lane, [needed, size]) {
  const { x, y, tone } = lane;
  const hops = range(needed).map((hop) => {
    const [from, to] = [x(hop * size), x((hop + 1) * size)];
    const rise = Math.min(1.25 * lane.size, 1.5 * (to - from));
    return `M${from} ${y + 8}Q${(from + to) / 2} ${y + 8 - rise} ${to} ${y + 8}`;
  });
  return stroke(hops.join(""), tone, 3);
}

export default function draw(picture, frame) {
  const { goal, theirs, jumps } = picture;
  const layout = layoutFor(LAYOUT, frame.narrow);
  const { left, right, pig: size, textSize } = layout;
  const hold = frame.values.jump;
  const both = [jumps[hold], jumps[theirs]];
  const lanes = layout.lanes.map((y, seat) => {
    const [lane, [needed, mean]] = [new Lane(seat, goal, { left, right, y, size }), both[seat]];
    const mood = needed < both[1 - seat][0] ? "happy" : "calm";
    return [
      lane.track(`${seat ? "Your friend" : "You"}: ${plural(needed, "jump")} of about ${mean}`, textSize),
      hopping(lane, both[seat]),
      pig(left, y, size, { seat, mood }),
    ];
  });
  const heading = `Hold at ${hold}, and you win ${winRate(picture, hold)}`;
  return [...lanes, ...curve({ ...picture, heading }, { ...frame, values: { hold } }, layout)];
}
