// Piles of trials: a brick for each while they are few, and solid bars once they are many.

import { boldText } from "#ui/components/stage/captions.js";
import {
  block,
  box,
  diamond,
  dots,
  during,
  mix,
  range,
  shape,
  stroke,
  through,
  whole,
} from "#ui/components/stage/svg.js";

const MIN_BRICKS = 10; // bricks that there is always room for
const MIN_BRICK_HEIGHT = 5; // below which a pile is one solid bar
const NOMINAL = 30; // trials to size the exact shape for, when there are none
const DROPS = 36;

export class Piles {
  /** Lays out a `list` of `{ x, count, tone }`. At the reveal, `exact` has `{ x, chance }` for each. */
  constructor(list, { floor, height, width, exact = [] }, frame) {
    const trials = list.reduce((sum, { count }) => sum + count, 0);
    this.expected = exact.map(({ x, chance }) => ({ x, count: chance * (trials || NOMINAL) }));
    this.brick = height / Math.max(MIN_BRICKS, ...[...list, ...this.expected].map(({ count }) => count / frame.full));
    Object.assign(this, { list: list.filter(({ count }) => count), floor, height, width, trials, frame });
  }

  top(count) {
    return this.floor - count * this.brick;
  }

  /** The top of a pile that has this share of the trials. */
  above(chance) {
    return this.top(chance * (this.trials || NOMINAL));
  }

  /** The piles. Given a `size` of text, each has its count, if that fits in `room`. */
  draw(size, room = this.width) {
    const { width, brick } = this;
    const bars = this.list.map(({ x, count, tone }) => {
      const tall = Math.max(count * brick, 2);
      return box(x - width / 2, this.floor - tall, width, tall, tone, Math.min(5, width / 4));
    });
    const joints = this.list.flatMap(({ x, count }) =>
      range(brick < MIN_BRICK_HEIGHT ? 0 : count - 1).map((row) => this.across(x, row + 1, width / 2))
    );
    return [
      this.rain(),
      bars,
      stroke(joints.join(""), "blank", Math.min(3, brick / 4)),
      this.exact(),
      size && this.counts(size, room),
    ];
  }

  across(x, count, reach) {
    return through([[x - reach, this.top(count)], [x + reach, this.top(count)]]);
  }

  exact() {
    const { expected, width } = this;
    if (width < 7) {
      return dots(expected.map(({ x, count }) => [x, this.top(count)]), Math.max(0.55 * width, 2), "exact");
    }
    const size = Math.min(9, width / 2.4, this.height / 18);
    const diamonds = expected.map(({ x, count }) => diamond(x, this.top(count), size));
    return [
      stroke(expected.map(({ x, count }) => this.across(x, count, width / 2)).join(""), "exact", 4),
      shape(diamonds.join(""), size < 5 ? "exact" : "exact outlined"),
    ];
  }

  counts(size, room) {
    const lone = ({ x }) => !this.list.some((other) => other.x !== x && Math.abs(other.x - x) < 3 * size);
    const fits = this.list.every((pile) => lone(pile) || 0.55 * size * whole(pile.count).length + 3 <= room);
    return this.list.filter((pile) => fits || lone(pile)).map(({ x, count }) => {
      const mark = this.expected.find((one) => one.x === x)?.count ?? 0;
      const y = Math.min(this.top(count), mark ? this.top(mark) - 6 : Infinity) - 0.75 * size;
      return boldText(x, y, whole(count), size, "ink halo");
    });
  }

  /** One trial's brick, on its way from `from` to the top of the pile at `x`. */
  drop([fromX, fromY], { x, tone }, start) {
    const { progress } = this.frame;
    if (progress <= start || progress >= 1) return "";
    const count = this.list.find((pile) => pile.x === x)?.count ?? 0;
    const [tall, wide] = [Math.max(this.brick - 2, 8), Math.max(this.width, 8)];
    const [across, down] = [during(progress, start, mix(start, 1, 0.7)), during(progress, mix(start, 1, 0.3), 1)];
    const y = mix(fromY, this.top(count) - tall, down) - 30 * Math.sin(Math.PI * across) * (fromX !== x);
    return box(mix(fromX, x, across) - wide / 2, y, wide, tall, tone, 4);
  }

  /** Bricks raining on the piles, each in its share. */
  rain() {
    const { pouring, clock } = this.frame;
    if (!pouring || !this.trials) return "";
    let sum = 0;
    const ends = this.list.map(({ count }) => (sum += count) / this.trials);
    const wide = Math.max(0.45 * this.width, 4);
    const paths = Object.fromEntries(this.list.map(({ tone }) => [tone, ""]));
    for (const drop of range(DROPS)) {
      const { x, count, tone } = this.list[ends.findIndex((end) => end >= (drop + 0.5) / DROPS)];
      const fallen = (clock / 450 + drop * 0.618) % 1;
      const y = mix(this.floor - this.height - 24, this.top(count) - 7, fallen * fallen);
      paths[tone] += block(x - wide / 2 + (((drop * 0.37) % 1) - 0.5) * (this.width - wide), y, wide, 7);
    }
    return Object.entries(paths).map(([tone, path]) => shape(path, tone));
  }
}

/** The legend for the exact marks. */
export const exactKey = (x, y, words, size, anchor) => boldText(x, y, `◆ ${words}`, size, "exact halo", anchor);
