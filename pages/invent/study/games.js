// Simulated games: two pigs race, and each result lands on a pile. Then the exact answer is laid over the piles.

import { boldText, invitation, readout, softText } from "#ui/components/stage/captions.js";
import { FINISH, Lane, raceSeconds, runners } from "#ui/components/stage/lanes.js";
import { Piles } from "#ui/components/stage/piles.js";
import { box, layoutFor, line, plural, text, whole } from "#ui/components/stage/svg.js";

export const seconds = raceSeconds;

const PLAYERS = ["Starter", "Second"];
const PILES = [["Starter wins", "seat0"], ["Draws", "wood"], ["Second wins", "seat1"]];
const LAYOUT = {
  left: { wide: 45, narrow: 24 },
  right: { wide: 520, narrow: 332 },
  heading: { wide: 32, narrow: 12 },
  lanes: { wide: [140, 250], narrow: [74, 140] },
  pig: { wide: 62, narrow: 42 },
  size: { wide: 20, narrow: 15 },
  across: { wide: [660, 790, 920], narrow: [64, 180, 296] },
  floor: { wide: 268, narrow: 358 },
  tallest: { wide: 225, narrow: 155 },
  pile: { wide: 104, narrow: 84 },
  figure: { wide: [78, 96], narrow: [36, 58] },
  prediction: { wide: 218, narrow: 118 },
};

const pileOf = ({ won, drawn }) => (drawn ? 1 : won ? 0 : 2);

/** The line over a race: how far it has got, or how it ended. */
function heading({ rounds }, { trial, progress, count }) {
  const game = `Game ${whole(progress < 1 ? count + 1 : count)}`;
  if (progress >= FINISH) return `${game}: ${["the starter wins", "a draw", "the second player wins"][pileOf(trial)]}`;
  return rounds ? `${game}: round ${Math.floor((progress / FINISH) * rounds) + 1} of ${rounds}` : game;
}

function race(picture, frame, { left, right, lanes: rows, pig, size, heading: top }) {
  const { goal, length, headStart, canDraw } = picture;
  const { trial, pouring, count } = frame;
  const end = goal && !canDraw ? goal : Math.max(1.2 * length, ...(trial?.turns ?? []).map(([, , score]) => score));
  const lanes = rows.map((y, seat) => new Lane(seat, goal, { left, right, y, size: pig, end }));
  const players = runners(frame, [0, headStart]);
  const middle = (left + right) / 2;
  return [
    invitation(middle, top, 1.2 * size, frame),
    pouring && boldText(middle, top, plural(count, "game"), 1.2 * size, "simulated"),
    trial && boldText(middle, top, heading(picture, frame), 1.2 * size),
    lanes.map((lane, seat) => lane.track(`${PLAYERS[seat]}: ${Math.round(players[seat].score)}`, size)),
    lanes.map((lane, seat) => lane.runner(players[seat])),
  ];
}

function answer({ figure, prediction, remark, wasRight }, { left, right, size, figure: [y, large], prediction: top }) {
  const middle = (left + right) / 2;
  return [
    readout(middle, y, figure, ["is the starter’s exact chance of winning."], { size: large * 0.8, tone: "exact" }),
    prediction && [
      box(left, top - 1.2 * size, right - left, 3.8 * size, "tint", 14),
      text(middle, top, `Your prediction: ${prediction}`, { size }),
      boldText(middle, top + 1.4 * size, remark, size, wasRight ? "gain" : "ink"),
    ],
  ];
}

/** The piles. Under the exact answer, a draw counts as half a win for each player. */
function results({ canDraw, exact }, frame, { across, floor, tallest, pile: width, size, right, lanes }) {
  const [starter, draws, second] = frame.tally;
  const counts = exact ? [starter + draws / 2, 0, second + draws / 2] : frame.tally;
  const xs = canDraw ? across : [across[0] + width / 4, null, across[2] - width / 4];
  const list = PILES.map(([name, tone], place) => ({ name, tone, x: xs[place], count: counts[place] }));
  const marks = exact ? [{ x: xs[0], chance: exact.chance }, { x: xs[2], chance: 1 - exact.chance }] : [];
  const piles = new Piles(list, { floor, height: tallest, width, exact: marks }, frame);
  const players = [list[0], list[2]];
  const halves = exact && draws > 0 && [
    players.map(({ x, count }) => box(x - width / 2, piles.top(count), width, (piles.brick * draws) / 2, "wood", 3)),
    [`${plural(draws, "draw")}:`, "half to", "each player"].map((words, row) => softText(xs[1], floor - (3.6 - 1.2 * row) * size, words, 0.9 * size)),
    piles.exact(),
  ];
  return [
    piles.draw(1.2 * size),
    halves,
    line(across[0] - 0.6 * width, floor, across[2] + 0.6 * width, floor, "wood", 3),
    (canDraw && !exact ? list : players).map(({ x, name, tone }) => boldText(x, floor + size, name, size, tone)),
    exact && players.map(({ x }, seat) => boldText(x, floor + 2.2 * size, `◆ ${whole(exact.wins[seat])} in 1,000`, 0.9 * size, "exact")),
    frame.trial && piles.drop([right, (lanes[0] + lanes[1]) / 2], list[pileOf(frame.trial)], FINISH),
  ];
}

export default function draw(picture, frame) {
  const layout = layoutFor(LAYOUT, frame.narrow);
  return [picture.exact ? answer(picture.exact, layout) : race(picture, frame, layout), results(picture, frame, layout)];
}
