// The tree of two tries, growing down the page: its branches, what each fork holds, and four pens.
// Branches 0 and 1 are the first try, and 2 to 5 lead to the pens. An even branch is the bad face.

import { boldText } from "#ui/components/stage/captions.js";
import { die } from "#ui/components/stage/dice.js";
import { herd } from "#ui/components/stage/pig.js";
import { at, block, box, circle, layoutFor, mix, range, shape, stroke } from "#ui/components/stage/svg.js";

const LAYOUT = {
  levels: { wide: [24, 142, 250], narrow: [24, 132, 230] }, // the first fork, the second forks and the pens
  penWidth: { wide: 226, narrow: 86 },
  penHeight: { wide: 108, narrow: 124 },
  trunk: { wide: 46, narrow: 36 }, // the width of a branch that every pig takes
  trayWidth: { wide: 300, narrow: 156 },
  faceSize: { wide: 30, narrow: 23 },
  pigSize: { wide: 24.5, narrow: 16.3 },
  textSize: { wide: 21, narrow: 15 },
};
const SMALLEST_FACE = 16; // below which a fork's faces take two rows

export const ENDS = range(4);
export const BRANCHES = range(6);
export const pathTo = (end) => [end >> 1, 2 + end];

function tile(x, y, size, { face, bad }) {
  const number = boldText(0, 0, face, face > 9 ? 62 : 76, bad ? "white" : "blank");
  return at(x, y, [box(-47, -47, 94, 94, bad ? "loss" : "wood", 8), number], { zoom: size / 100 });
}

export class Tree {
  /** Lays out a tree for these `faces`, which are a die's or, with `bag`, tiles. */
  constructor({ faces, bag, pens }, { width, narrow }) {
    Object.assign(this, { faces, bag, pens, width, narrow }, layoutFor(LAYOUT, narrow));
    this.token = bag ? tile : die;
    this.bad = faces.find(({ bad }) => bad);
    this.floor = this.levels[2] + this.penHeight;
    const rows = this.trayWidth / faces.length < SMALLEST_FACE ? 2 : 1;
    this.tray = { rows, columns: Math.ceil(faces.length / rows) };
    this.tray.step = Math.min((rows > 1 ? 0.7 : 1.12) * this.faceSize, this.trayWidth / this.tray.columns);
    this.columns = Math.floor((this.penWidth - 4) / this.pigSize);
    this.room = this.columns * Math.floor((this.penHeight - (narrow ? 2.75 : 1.5) * this.textSize) / this.pigSize);
  }

  /** Where a fork is: 0 is the first, and 1 and 2 end the first two branches. */
  fork(number) {
    return [this.width * [0.5, 0.25, 0.75][number], this.levels[Math.sign(number)]];
  }

  penX(end) {
    return (this.width * (end + 0.5)) / 4;
  }

  ends(branch) {
    return [this.fork(branch >> 1), branch < 2 ? this.fork(branch + 1) : [this.penX(branch - 2), this.levels[2]]];
  }

  /** The point that is `share` of the way down a branch. */
  along(branch, share) {
    const [[fromX, fromY], [toX, toY]] = this.ends(branch);
    const down = 1.5 * share * (1 - share) + share ** 3;
    return [mix(fromX, toX, share * share * (3 - 2 * share)), mix(fromY, toY, down)];
  }

  /** A branch, as wide as the `share` of all the pigs that take it. One that none can take is dotted. */
  branch(number, share, tone = number % 2 ? "gain pale" : "loss pale") {
    const [[fromX, fromY], [toX, toY]] = this.ends(number);
    const middle = (fromY + toY) / 2;
    const path = `M${fromX} ${fromY}C${fromX} ${middle} ${toX} ${middle} ${toX} ${toY}`;
    return share ? stroke(path, tone, Math.round(3 + this.trunk * share)) : stroke(path, "soft", 2, "1 8");
  }

  /** A line that picks out the path to one pen. */
  trail(end) {
    return pathTo(end).map((branch) => this.branch(branch, 0.03, "seat0"));
  }

  /** A branch's label: its outcome as a picture, and a figure. */
  label(branch, figure, tone = "ink", edge = "wood") {
    const { textSize: size } = this;
    const [[onBranch, y], [forkX]] = [this.along(branch, branch < 2 ? 0.5 : 0.58), this.fork(branch >> 1)];
    const wide = size * (figure === "" ? 1.6 : 2 + 0.54 * String(figure).length);
    const x = forkX + (branch % 2 ? 1 : -1) * Math.max(Math.abs(onBranch - forkX), wide / 2 + 4);
    const left = x - wide / 2 + 0.8 * size;
    const tick = at(left, y, [circle(0, 0, 10, "gain"), stroke("M-5 0l4 4l6-8", "blank", 2.6)], { zoom: size / 19 });
    return [
      plate(x, y, wide, 1.6 * size, edge),
      branch % 2 ? tick : this.token(left, y, 1.1 * size, this.bad),
      boldText(left + 0.8 * size, y, figure, size, tone, "start"),
    ];
  }

  /** Where a face is, at a fork. */
  slot(fork, face) {
    const [[x, y], { rows, columns, step }] = [this.fork(fork), this.tray];
    const [column, row] = [(face - 1) % columns, Math.floor((face - 1) / columns)];
    return [x + (column - (columns - 1) / 2) * step, y + (row - (rows - 1) / 2) * step];
  }

  /** What can come up at each fork. A bag has lost its bad tile at one, and the tile `safe` at the other. */
  forks(safe = this.faces.findLast(({ bad }) => !bad).face, lit = -1) {
    const { rows, columns, step } = this.tray;
    const [wide, tall] = [columns * step + 12, rows * step + 10];
    return [null, this.bad.face, safe].map((taken, fork) => {
      const [x, y] = this.fork(fork);
      const faces = this.faces.map((one) => {
        const [faceX, faceY] = this.slot(fork, one.face);
        if (!this.bag || one.face !== taken) return this.token(faceX, faceY, 0.89 * step, one);
        return stroke(block(faceX - 0.4 * step, faceY - 0.4 * step, 0.8 * step, 0.8 * step), "soft", 1.5, "2 4");
      });
      const edge = fork === lit ? "seat0" : "wood";
      if (!this.bag) return [plate(x, y, wide, tall, edge, 8), faces];
      const neck = !this.narrow && shape(`M${x - wide / 2 + 4} ${y}l-15-13q5 13 0 26z`, "wood");
      const cloth = box(x - wide / 2, y - tall / 2, wide, tall, "wood pale", 16);
      return [neck, plate(x, y, wide, tall, edge, 16), cloth, faces];
    });
  }

  /** The pens, each with its name. Those that are `lit` stand out. */
  fences(lit = []) {
    const { penWidth, penHeight, textSize, narrow, levels: [, , top] } = this;
    return ENDS.map((end) => {
      const x = this.penX(end);
      return [
        plate(x, top + penHeight / 2, penWidth, penHeight, lit.includes(end) ? "seat0" : "wood", 10),
        narrow
          ? boldText(x, top + 0.8 * textSize, this.pens[end], textSize - 1, "soft")
          : boldText(x - penWidth / 2 + 10, top + 0.75 * textSize, this.pens[end], textSize - 2, "soft", "start"),
      ];
    });
  }

  /** A figure at the top of a pen. */
  penFigure(end, figure, tone) {
    const { penWidth, textSize, levels: [, , top] } = this;
    return this.narrow
      ? boldText(this.penX(end), top + 2 * textSize, figure, textSize + 2, tone)
      : boldText(this.penX(end) + penWidth / 2 - 10, top + 0.75 * textSize, figure, textSize + 2, tone, "end");
  }

  /** Where the pig of this number stands in a pen. */
  stall(end, number) {
    const { columns, pigSize, floor } = this;
    const across = (number % columns) - (columns - 1) / 2;
    return [this.penX(end) + across * pigSize, floor - 3 - (Math.floor(number / columns) + 0.5) * pigSize];
  }

  /** The pigs in the pens: every one while they fit, and after that in proportion. */
  pigs(counts, most = Math.max(...counts)) {
    const shown = counts.map((count) => Math.ceil(count * Math.min(1, this.room / most) - 1e-9) || 0);
    return herd(ENDS.flatMap((end) => range(shown[end]).map((number) => this.stall(end, number))), this.pigSize);
  }

  /** A line of working under a pen. On a phone, its result has a line of its own. */
  working(end, sum, result, tone) {
    const [x, { textSize, floor }] = [this.penX(end), this];
    if (!this.narrow) return boldText(x, floor + 0.85 * textSize, `${sum} = ${result}`, textSize, tone);
    const size = Math.min(textSize, 160 / sum.length);
    return [sum, `= ${result}`].map((line, row) => boldText(x, floor + (0.8 + 1.1 * row) * textSize, line, size, tone));
  }

  /** The last line of the picture, made to fit. */
  footer(y, words, tone) {
    return boldText(this.width / 2, y, words, Math.min(1.1 * this.textSize, (1.95 * this.width) / words.length), tone);
  }
}

/** A blank shape with an edge, which is thick unless it is of wood. */
function plate(x, y, wide, tall, edge, round = tall / 2) {
  const rim = edge === "wood" ? 1.5 : 3.5;
  return [
    box(x - wide / 2 - rim, y - tall / 2 - rim, wide + 2 * rim, tall + 2 * rim, edge, round + rim),
    box(x - wide / 2, y - tall / 2, wide, tall, "blank", round),
  ];
}
