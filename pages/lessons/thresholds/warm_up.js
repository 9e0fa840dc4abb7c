// A hundred games, each shown as the pig who wins it. Pink must push blue back to the line.

import { boldText } from "#ui/components/stage/captions.js";
import { herd } from "#ui/components/stage/pig.js";
import { box, layoutFor, line, range } from "#ui/components/stage/svg.js";
import { scoreboard } from "#lessons/thresholds/scoreboard.js";

const LAYOUT = {
  rows: { wide: 5, narrow: 10 },
  left: { wide: 50, narrow: 10 },
  top: { wide: 134, narrow: 131 },
  across: { wide: 45, narrow: 34 },
  down: { wide: 38, narrow: 22 },
  pigSize: { wide: 37, narrow: 23 },
  textSize: { wide: 19, narrow: 15 },
};

export function describe({ wins, theirs }, { values }) {
  const hold = values["warm-up"];
  return `Holding at ${hold} against ${theirs}, you win about ${wins[hold]} games in 100.`;
}

export default function draw({ wins, theirs, target }, frame) {
  const { rows, left, top, across, down, pigSize, textSize } = layoutFor(LAYOUT, frame.narrow);
  const hold = frame.values["warm-up"];
  const [won, bottom] = [wins[hold], top + rows * down];
  const reached = won >= target;
  const places = range(100).map((game) => [
    left + (Math.floor(game / rows) + 0.5) * across,
    top + ((game % rows) + 0.5) * down,
  ]);
  const [finish, tone] = [left + (target / rows) * across, reached ? "gain" : "ink"];
  const aim = reached ? `✓ ${target} wins` : `Get to ${target} wins →`;
  const reading = {
    figure: `${won}%`,
    caption: `You win about ${won} in every 100 games.`,
    tone: reached ? "gain" : "seat0",
    share: won / 100,
  };
  return [
    box(left, top - 3, finish - left, bottom - top + 5, reached ? "gain pale" : "tint pale", 10),
    herd(places.slice(0, won), pigSize),
    herd(places.slice(won), 0.72 * pigSize, "pig-1"),
    [
      line(finish, top - 3, finish, bottom + textSize, tone, 3),
      boldText(finish - 8, bottom + 0.9 * textSize, aim, textSize, tone, "end"),
    ],
    scoreboard(reading, [`You hold at ${hold}`, `Friend holds at ${theirs}`], frame),
  ];
}
