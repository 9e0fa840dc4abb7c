// Pigs go down the tree, each by its own two tries. A branch widens with the share that takes it.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { tumbling } from "#ui/components/stage/dice.js";
import { herd, pig } from "#ui/components/stage/pig.js";
import { at, during, mix, plural, range, stroke, whole } from "#ui/components/stage/svg.js";
import { BRANCHES, ENDS, Tree, pathTo } from "#lessons/trees/tree.js";

const TRIES = [0, 0.44]; // when each starts, as shares of a trial
const [TRY, WALK] = [0.22, 0.22];
const [STREAM, TRIP_MS] = [36, 1100]; // pigs on their way during a pour, and how long each takes
const OVERGROWN = 50; // pigs, after which a branch that none has taken is drawn as a dotted line
const UNWORN = 2; // pigs' worth of width that each last branch has before any pig takes it

export const seconds = () => 4;

const byBranch = (counts) => [counts[0] + counts[1], counts[2] + counts[3], ...counts];

/** The pig that is being watched, with what it has rolled or drawn. */
function walker(tree, { trial: { dice: drawn, end }, progress, tally }) {
  const [size, path] = [tree.narrow ? 34 : 50, pathTo(end)];
  const leg = Number(progress >= TRIES[1]);
  const walked = during(progress, TRIES[leg] + TRY, TRIES[leg] + TRY + WALK);
  const [pathX, pathY] = tree.along(path[leg], walked);
  const standing = [pathX, pathY + (leg ? 1 - walked : 1) * 0.85 * size];
  const [settled, stall] = [during(progress, 0.9, 1), tree.stall(end, Math.min(tally[end], tree.room - 1))];
  const [x, y] = standing.map((from, axis) => mix(from, stall[axis], settled));
  const side = x > 0.6 * tree.width ? -1 : 1;
  const held = range(leg + 1).map((turn) => {
    const [share, place] = [during(progress, TRIES[turn], TRIES[turn] + 0.8 * TRY), side > 0 ? 1 + turn : turn - 2];
    const [toX, small] = [x + 0.85 * size * place + 0.1 * size * side, 0.75 * size * (1 - settled)];
    if (!tree.bag) return tumbling(toX, y, small, 1, { trial: { dice: [drawn[turn]] }, progress: share }, 1);
    const [fromX, fromY] = tree.slot(turn && path[0] + 1, drawn[turn].face);
    return tree.token(mix(fromX, toX, share), mix(fromY, y, share), mix(tree.tray.step, small, share), drawn[turn]);
  });
  const mood = progress < TRIES[leg] + 0.8 * TRY ? "calm" : drawn[leg].bad ? "sad" : "happy";
  return [pig(x, y, mix(size, tree.pigSize, settled), { mood }), held];
}

/** Pigs running down to the pens, each pen getting its share of them. */
function stream(tree, { next, clock, full }) {
  const [total, counts] = [next.reduce((sum, count) => sum + count), byBranch(next)];
  let sum = 0;
  const limits = next.map((count) => (sum += count) / total);
  const places = range(STREAM).flatMap((number) => {
    const end = limits.findIndex((limit) => limit >= (number + 0.5) / STREAM);
    const gone = 2 * ((clock / TRIP_MS + number * 0.618) % 1);
    if (gone > 6 * full) return [];
    const branch = pathTo(end)[Math.floor(gone)];
    const [x, y] = tree.along(branch, gone % 1);
    const aside = (((number * 0.37) % 1) - 0.5) * tree.trunk * (counts[branch] / total);
    return [[x + aside, y + (branch % 2 ? -aside : aside)]];
  });
  return herd(places, 1.15 * tree.pigSize);
}

/** The pigs that wait at the top. */
function queue(tree) {
  const [size, [x, y]] = [1.15 * tree.pigSize, tree.fork(0)];
  const right = x - (tree.tray.columns * tree.tray.step) / 2 - (tree.narrow ? 20 : 42);
  const places = range(tree.narrow ? 4 : 9).map((number) => [right - number * 1.05 * size, y + (number % 2 ? 3 : -3)]);
  return herd(places, size);
}

let still = {};

/** The parts that a pour does not change. They are kept, so that no frame compares them again. */
function scenery(picture, tree, safe) {
  const { width, levels, textSize, narrow } = tree;
  if (still.picture !== picture || still.narrow !== narrow || still.safe !== safe) {
    const captions = picture.tries.map((words, level) => softText(width, levels[level], words, textSize - 3, "end"));
    const behind = at(0, 0, [queue(tree), !narrow && captions, tree.fences(picture.lit)]);
    still = { picture, narrow, safe, behind, inFront: at(0, 0, tree.forks(safe)) };
  }
  return still;
}

/** The working under the pens, once the answer is out. */
function exactWorking(tree, { exact, event }, { height }) {
  return [
    ENDS.map((end) => tree.working(end, ...exact.ends[end], "exact")),
    tree.footer(height - 0.6 * tree.textSize, `◆ ${event.name}: ${exact.event}`, "exact"),
  ];
}

/** The pigs of the two middle pens, added up under a bracket. */
function runningTotal(tree, { event }, { tally, count, trial, pouring }) {
  const { floor, width } = tree;
  if (!count) return !trial && !pouring && tree.footer(floor + 44, "Press +1 to send a pig.", "seat0");
  const [one, other] = event.ends.map((end) => tally[end]);
  const sum = `${whole(one)} + ${whole(other)} = ${whole(one + other)}`;
  return [
    stroke(`M${tree.penX(1)} ${floor + 8}v10H${tree.penX(2)}v-10M${width / 2} ${floor + 18}v8`, "wood", 3),
    tree.footer(floor + 44, `${event.name}: ${sum} of ${whole(count)}`, "ink"),
  ];
}

/** The number of pigs so far, beside the first fork. */
function counter({ width, narrow, textSize, levels: [y] }, count) {
  const lines = narrow ? [plural(count, "pig"), "simulated"] : [plural(count, "simulated pig")];
  const [x, top] = narrow ? [width, y - 8] : [0, y + 46];
  const anchor = narrow ? "end" : "start";
  return lines.map((line, row) => boldText(x, top + 16 * row, line, textSize - 2, "simulated", anchor));
}

export default function draw(picture, frame) {
  const [{ tally, count, trial, progress, pouring, full }, { exact, lit }] = [frame, picture];
  const tree = new Tree(picture, frame);
  const worn = tally.map((pigs) => (pigs || count < OVERGROWN ? (pigs + UNWORN) / (count + 4 * UNWORN) : 0));
  const shares = exact ? exact.shares : byBranch(worn);
  const figures = exact ? exact.branches : byBranch(tally).map((pigs) => (count ? whole(pigs) : ""));
  const labels = BRANCHES.map((branch) => tree.label(branch, figures[branch], exact ? "exact" : "simulated"));
  const isWatched = trial && progress < 1;
  const { behind, inFront } = scenery(picture, tree, trial && !trial.dice[0].bad ? trial.dice[0].face : undefined);
  return [
    [
      BRANCHES.map((branch) => tree.branch(branch, shares[branch])),
      lit.length === 1 && tree.trail(lit[0]),
    ],
    behind,
    pouring && stream(tree, frame),
    inFront,
    at(0, 0, labels, { opacity: isWatched ? 0.35 : 1 }),
    tree.pigs(tally, Math.max(...tally) / (full || 1)),
    count > 0 && [ENDS.map((end) => tree.penFigure(end, whole(tally[end]), "simulated")), counter(tree, count)],
    (exact ? exactWorking : runningTotal)(tree, picture, frame),
    isWatched && walker(tree, frame),
  ];
}
