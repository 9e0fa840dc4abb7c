// Two pigs on their way to the goal, as on the game's board: solid is banked, and pale is at stake.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { pig } from "#ui/components/stage/pig.js";
import { box, circle, during, line, mix, scale, shaken, shape } from "#ui/components/stage/svg.js";

/** Where one player's lane is. `size` is the pig's. A lane runs to `end`, and has no flag if `goal` is null. */
export class Lane {
  constructor(seat, goal, { left, right, y, size, end = goal }) {
    Object.assign(this, { seat, goal, left, right, y, size, tone: `seat${seat}` });
    this.x = (points) => scale(0, end, left, right)(Math.min(points, end));
  }

  /** The empty lane and its flag, with `words` above its start. */
  track(words, textSize) {
    const { goal, left, right, y, size, tone } = this;
    const flag = this.x(goal);
    const [top, captions] = [y - 0.5 * size - 1.1 * textSize, y - 0.5 * size - 0.65 * textSize];
    return [
      box(left, y - 0.22 * size, right - left, 0.44 * size, "tint", 8),
      goal !== null && [
        line(flag, top, flag, y + 0.3 * size, "wood", 3),
        shape(`M${flag} ${top}h${0.36 * size}l-6 ${0.14 * size}l6 ${0.14 * size}H${flag}z`, "wood"),
        softText(flag - 7, captions, goal, textSize, "end"),
      ],
      boldText(left - size / 2, captions, words, textSize, tone, "start"),
    ];
  }

  bar(from, to, tone) {
    return box(this.x(from), this.y - 0.22 * this.size, this.x(to) - this.x(from), 0.44 * this.size, tone, 8);
  }

  runner({ score, stake = 0, mood }) {
    const { seat, tone, y, size } = this;
    return [
      this.bar(0, score + stake, `${tone} pale`),
      this.bar(0, score, tone),
      shaken(pig(this.x(score + stake), y, size, { seat, mood })),
    ];
  }
}

export const FINISH = 0.85; // of a race's time. The rest is for its result to land

export const raceSeconds = ({ turns }) => Math.min(2 + 0.4 * turns.length, 9);

/** Where both players are, part of the way through a simulated game that began at these scores. */
export function runners({ trial, progress }, scores = [0, 0]) {
  const players = scores.map((score) => ({ score }));
  if (!trial) return players;
  const played = (progress / FINISH) * trial.turns.length;
  trial.turns.slice(0, Math.ceil(played)).forEach(([seat, total, score, pigged], place) => {
    const [before, through] = [players[seat].score, played - place];
    const settled = during(through, 0.65, 1);
    const banked = mix(before, score, settled);
    const nose = mix(before + total * during(through, 0, 0.55), score, settled);
    players[seat] = { score: banked, stake: nose - banked, mood: pigged && through > 0.55 ? "sad" : "calm" };
  });
  if (progress >= FINISH) {
    players.forEach((player, seat) => (player.mood = trial.drawn ? "calm" : (seat === 0) === trial.won ? "happy" : "sad"));
  }
  return players;
}

/** A race's result, as a dot on its way from the flag to `[x, y]`. */
export function result(lanes, { trial, progress }, [x, y], radius) {
  if (!trial || progress < FINISH || progress >= 1) return null;
  const [{ right, y: from, tone }, share] = [lanes[trial.won ? 0 : 1], during(progress, FINISH, 1)];
  return circle(mix(right, x, share), mix(from, y, share), radius, tone);
}
