// Two pigs race, and their games build the curve. The slider moves a pig along it.

import { readout } from "#ui/components/stage/captions.js";
import { games, hundred, place } from "#ui/components/stage/hundred.js";
import { Lane, raceSeconds, result, runners } from "#ui/components/stage/lanes.js";
import { ABOVE_SLIDER } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { layoutFor, plural, range, stroke, whole } from "#ui/components/stage/svg.js";
import { curve, readAt } from "#lessons/thresholds/curve.js";

export const seconds = raceSeconds;

const LAYOUT = {
  grid: { wide: 160, narrow: 100 },
  figure: { wide: [178, 42, 54], narrow: [110, 22, 40] },
  left: { wide: 560, narrow: 20 },
  right: { wide: 965, narrow: 338 },
  lanes: { wide: [50, 128], narrow: [142, 198] },
  pig: { wide: 48, narrow: 32 },
  textSize: { wide: 18, narrow: 15 },
  curve: { wide: [...ABOVE_SLIDER, 196, 356], narrow: [48, 342, 246, 376] },
};

/** The big figure, the words under it, and the hundred games: their wins, and how many there are. */
function reading({ exact }, { tally, values: { hold } }) {
  const [, wins, count, rate] = tally.find(([one]) => one === hold) ?? [];
  const simulated = count && `You won ${whole(wins)} of ${whole(count)}`;
  const known = exact.find(([one]) => one === hold);
  if (known) {
    const share = Math.round(100 * known[1]);
    const lines = [`Exact: about ${share} wins in 100.`];
    if (count) lines.push(`Simulated: ${whole(wins)} of ${whole(count)}.`);
    return { figure: known[2], lines, wins: share };
  }
  if (count && !exact.length) {
    return { figure: rate, lines: [simulated, count === 1 ? "simulated game." : "simulated games."], wins, count };
  }
  const between = readAt(exact.length ? exact : tally.map(([one, won, played]) => [one, won / played]), hold);
  if (between === null) {
    return { figure: "?", lines: ["Play some games to", "find how often you win."], wins: 0, count: 0 };
  }
  const share = Math.round(100 * between);
  return { figure: `≈${share}%`, lines: ["A guess from the curve.", "Let go to find out."], wins: share };
}

export function describe(picture, frame) {
  const { figure, lines } = reading(picture, frame);
  return `Holding at ${frame.values.hold}: ${figure}. ${lines.join(" ")}`;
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
  const { goal, name, theirs, exact, jumps } = picture;
  const { values: { hold }, narrow, progress, pouring } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { grid, figure: [figureX, figureY, size], left, right, textSize } = layout;
  const now = hold === picture.hold ? frame : { ...frame, trial: null };
  const lanes = layout.lanes.map((y, seat) => new Lane(seat, goal, { left, right, y, size: layout.pig }));
  const holds = [hold, theirs];

  const jumping = exact.length > 0 && progress === 1 && !pouring;
  const captions = ["You", name].map((who, seat) => {
    const threshold = holds[seat];
    if (!threshold) return who;
    if (!jumping) return `${who} ${seat ? "holds" : "hold"} at ${threshold}`;
    const [needed, size] = jumps[threshold];
    return `${who}: ${plural(needed, "jump")}, average ${size}`;
  });
  const players = runners(now);

  const { figure, lines, wins, count } = reading(picture, frame);
  return [
    lanes.map((lane, seat) => lane.track(captions[seat], textSize)),
    lanes.map((lane, seat) =>
      jumping
        ? [holds[seat] && hopping(lane, jumps[holds[seat]]), pig(left, lane.y, lane.size, { seat })]
        : lane.runner(players[seat])
    ),
    count === undefined ? hundred(4, 2, grid, wins) : games(4, 2, grid, wins, count),
    readout(figureX, figureY, figure, lines, { size, tone: exact.length ? "exact" : "simulated", anchor: "start" }),
    ...curve(picture, frame, layout),
    result(lanes, now, place(4, 2, grid, Math.min(now.trial?.won ? wins : frame.count, 99)), grid / 16),
  ];
}
