// Plays the frames of reel.py in order. One trial is slow, several hurry, and many pour.

const HURRIED_MS = 300;
const POURED_MS = 33;
const BACKLOG_MS = 2400; // however much is waiting, the pace would clear it in this time

const SETTLE_MS = 90; // how quickly piles sink, to make room for what is poured

const START = { count: 0, tally: null, trial: null };

export class Player {
  /** Makes an empty player. `seconds(trial)` is how long a trial takes when it is watched alone. */
  constructor(seconds) {
    Object.assign(this, { seconds, shown: START, queue: [], progress: 0, clock: 0, full: 1 });
  }

  get busy() {
    return this.queue.length > 0;
  }

  load(reel) {
    if (!reel) return Object.assign(this, { run: null, shown: START, queue: [] });
    const alone = reel.frames.length === 2;
    const frames = reel.frames.map(([count, tally, trial]) => ({ count, tally, trial, alone, poured: reel.poured, unhurried: reel.autoplay }));
    const [now, reached] = [frames.at(-1), this.queue.at(-1) ?? this.shown];
    if (reel.run !== this.run || now.count < reached.count) {
      Object.assign(this, { run: reel.run, shown: frames[0], queue: frames.slice(1), progress: 0 });
    } else {
      if (now.count === reached.count) reached.tally = now.tally;
      this.queue.push(...frames.filter(({ count }) => count > reached.count));
    }
    this.longestFrame = BACKLOG_MS / this.queue.length;
  }

  skip() {
    Object.assign(this, { shown: this.queue.at(-1) ?? this.shown, queue: [], progress: 0 });
  }

  /** How long the next frame takes. */
  get milliseconds() {
    const [{ trial, alone, poured, unhurried }] = this.queue;
    if (poured || !trial) return Math.min(POURED_MS, this.longestFrame);
    const slow = 1000 * this.seconds(trial);
    if (unhurried || (alone && this.queue.length === 1)) return slow;
    return Math.min(alone ? slow / 2 : HURRIED_MS, this.longestFrame);
  }

  advance(elapsed) {
    this.clock += elapsed;
    this.full *= Math.exp(-elapsed / SETTLE_MS);
    while (this.busy && elapsed > 0) {
      const { milliseconds } = this;
      const needed = (1 - this.progress) * milliseconds;
      this.progress += elapsed / milliseconds;
      if (elapsed >= needed) Object.assign(this, { shown: this.queue.shift(), progress: 0 });
      elapsed -= needed;
    }
  }

  /** The frame for a scene to draw. While a trial plays, `tally` is without it and `next` is with it.
   * `full` is how much of its height the tallest pile should take, so that a pour fills it up. */
  frame() {
    const [{ count, tally }, [next]] = [this.shown, this.queue];
    const pouring = Boolean(next && (next.poured || !next.trial));
    const trial = pouring ? null : (next ?? this.shown).trial;
    const progress = next && !pouring ? this.progress : 1;
    this.full = pouring ? Math.max(this.full, count / this.queue.at(-1).count) : 1;
    return { count, tally, next: next?.tally ?? tally, trial, progress, pouring, full: this.full, clock: this.clock };
  }
}
