// The win rate, over one picture: a race while it is watched, and otherwise each threshold's record.

import { Lane, raceSeconds, runners } from "#ui/components/stage/lanes.js";
import { ABOVE_SLIDER } from "#ui/components/stage/number_line.js";
import { layoutFor, plural, whole } from "#ui/components/stage/svg.js";
import { curve, readAt } from "#lessons/thresholds/curve.js";
import { scoreboard } from "#lessons/thresholds/scoreboard.js";

export const seconds = raceSeconds;

const LAYOUT = {
  left: { wide: 90, narrow: 28 },
  right: { wide: 930, narrow: 330 },
  lanes: { wide: [205, 305], narrow: [205, 310] },
  pig: { wide: 62, narrow: 48 },
  textSize: { wide: 18, narrow: 15 },
  curve: { wide: [...ABOVE_SLIDER, 160, 322], narrow: [46, 342, 166, 346] },
};

/** What the scoreboard says of the slider's threshold. */
function reading({ exact }, { tally, count: played, values: { hold } }) {
  const [, wins, count, rate] = tally.find(([one]) => one === hold) ?? [];
  const known = exact.find(([one]) => one === hold);
  if (known) {
    const simulated = count ? ` Simulated: ${whole(wins)} of ${whole(count)}.` : "";
    return { figure: known[2], caption: `Exact.${simulated}`, tone: "exact", share: known[1] };
  }
  if (exact.length) {
    const share = readAt(exact, hold);
    return { figure: `≈${Math.round(100 * share)}%`, caption: "A guess. Let go to find out.", tone: "exact", share };
  }
  if (count) {
    const caption = `You won ${whole(wins)} of ${plural(count, "simulated game")}.`;
    return { figure: rate, caption, tone: "simulated", share: wins / count };
  }
  return { figure: "?", caption: played ? "Let go to try this number." : "Play some games to find out.", tone: "soft" };
}

export function describe(picture, frame) {
  const { figure, caption } = reading(picture, frame);
  return `Holding at ${frame.values.hold}: ${figure}. ${caption}`;
}

function race({ goal }, frame, { left, right, lanes: rows, pig: size, textSize }) {
  const lanes = rows.map((y, seat) => new Lane(seat, goal, { left, right, y, size }));
  const players = runners(frame);
  return [
    lanes.map((lane, seat) => lane.track(plural(Math.round(players[seat].score), "point"), textSize)),
    lanes.map((lane, seat) => lane.runner(players[seat])),
  ];
}

export default function draw(picture, frame) {
  const { rival, exact, fewestToCompare } = picture;
  const { values: { hold }, narrow, progress, pouring, count } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const now = hold === picture.hold ? frame : { ...frame, trial: null };
  const racing = progress < 1 || !(pouring || exact.length || count >= fewestToCompare);
  const board = reading(picture, frame);
  if (hold === picture.hold && count && board.figure === "?") board.caption = "These games are too long to play.";
  return [
    scoreboard(board, [`You hold at ${hold}`, rival], frame),
    ...(racing ? race(picture, now, layout) : curve(picture, frame, layout)),
  ];
}
