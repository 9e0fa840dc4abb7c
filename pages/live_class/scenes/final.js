// A tournament's final: the top two strategies in a game, a turn at a time.

import { FINISH, Lane, runners } from "#ui/components/stage/lanes.js";
import { text } from "#ui/components/stage/svg.js";

export const seconds = ({ turns }) => Math.min(2 + 1.3 * turns.length, 45);

const WIDE = { left: 60, right: 940, lanes: [76, 232], size: 76, textSize: 28, verdict: 350, letters: 80 };
const NARROW = { left: 28, right: 330, lanes: [80, 220], size: 48, textSize: 17, verdict: 350, letters: 44 };

/** What is happening, and its tone. */
function commentary({ names, rounds, result }, { trial, progress }, players) {
  if (!trial) return ["Who will win?", "ink"];
  if (progress >= FINISH) return [`🏆 ${result}!`, trial.drawn ? "ink" : `seat${trial.won ? 0 : 1}`];
  const pigOut = players.findIndex(({ mood }) => mood === "sad");
  const round = rounds && `Round ${1 + Math.floor((progress / FINISH) * rounds)} of ${rounds}`;
  return [[round, pigOut >= 0 && `${names[pigOut]} pigs out!`].filter(Boolean).join(": "), "ink"];
}

export default function draw(picture, frame) {
  const { goal, end, start, names, rules } = picture;
  const { left, right, lanes, size, textSize, verdict, letters } = frame.narrow ? NARROW : WIDE;
  const players = runners(frame, start);
  const rows = players.map((player, seat) => {
    const lane = new Lane(seat, goal, { left, right, y: lanes[seat], size, end });
    const rule = rules[seat].length > letters ? `${rules[seat].slice(0, letters)}…` : rules[seat];
    const stake = player.stake >= 1 ? ` + ${Math.round(player.stake)}` : "";
    return [
      lane.track(`${names[seat]}: ${Math.round(player.score)}${stake}`, textSize),
      text(left - size / 2, lane.y + 0.65 * size, rule, { size: 0.65 * textSize, tone: "soft", anchor: "start" }),
      lane.runner(player),
    ];
  });
  const [said, tone] = commentary(picture, frame, players);
  return [...rows, text(frame.width / 2, verdict, said, { size: 1.5 * textSize, tone, bold: true })];
}
