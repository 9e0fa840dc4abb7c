// Two pigs race, and their games build the curve. The slider moves a pig along it.

import { games, hundred, place } from "#lessons/kit/stage/hundred.js";
import { Lane, raceSeconds, result, runners } from "#lessons/kit/stage/lanes.js";
import { ABOVE_SLIDER } from "#lessons/kit/stage/number_line.js";
import { pig } from "#lessons/kit/stage/pig.js";
import { circle, plural, range, readout, stroke, whole } from "#lessons/kit/stage/svg.js";
import { curve, readAt } from "#lessons/thresholds/curve.js";

export const seconds = raceSeconds;

const WIDE = {
  grid: 160,
  figure: [178, 42, 54],
  left: 560,
  right: 965,
  lanes: [50, 128],
  pig: 48,
  textSize: 18,
  curve: [...ABOVE_SLIDER, 196, 356],
};
const NARROW = {
  grid: 100,
  figure: [110, 22, 40],
  left: 20,
  right: 338,
  lanes: [142, 198],
  pig: 32,
  textSize: 15,
  curve: [48, 342, 246, 376],
};

/** The big figure, the words under it, and the hundred games: their wins, and how many there are. */
function reading({ exact }, { tally, values: { hold } }) {
  const [, wins, count, rate] = tally.find(([one]) => one === hold) ?? [];
  const simulated = count && `You won ${whole(wins)} of ${whole(count)}`;
  const known = exact.find(([one]) => one === hold);
  if (known) {
    const share = Math.round(100 * known[1]);
    return {
      figure: known[2],
      lines: [
        `Exact: about ${share} wins in 100.`,
        ...(count ? [`Simulated: ${whole(wins)} of ${whole(count)}.`] : []),
      ],
      wins: share,
    };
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
  const layout = narrow ? NARROW : WIDE;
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
  const landing = result(lanes, now, place(4, 2, grid, Math.min(now.trial?.won ? wins : frame.count, 99)));
  return [
    lanes.map((lane, seat) => lane.track(captions[seat], textSize)),
    lanes.map((
      lane,
      seat,
    ) => (jumping
      ? [holds[seat] && hopping(lane, jumps[holds[seat]]), pig(left, lane.y, lane.size, { seat })]
      : lane.runner(players[seat]))
    ),
    count === undefined ? hundred(4, 2, grid, wins) : games(4, 2, grid, wins, count),
    readout(figureX, figureY, figure, lines, { size, tone: exact.length ? "exact" : "simulated", anchor: "start" }),
    ...curve(picture, frame, layout),
    landing && circle(landing.x, landing.y, grid / 16, landing.tone),
  ];
}
