// A contest is played out, game by game, and drops into the pile for its score.

import { boldText, softText, tallied } from "#ui/components/stage/captions.js";
import { grid } from "#ui/components/stage/grid.js";
import { inAHundred } from "#ui/components/stage/hundred.js";
import { numberLine } from "#ui/components/stage/number_line.js";
import { herd, pig } from "#ui/components/stage/pig.js";
import { exactKey, Piles } from "#ui/components/stage/piles.js";
import { at, dots, layoutFor, plural, scale, shaken, whole } from "#ui/components/stage/svg.js";

const PLAYED = 0.7; // of a trial's time. The rest is for its drop

export const seconds = () => 3.6;

const LAYOUT = {
  sides: { wide: [52, 948, 36, 60], narrow: [24, 336, 22, 40] },
  row: { wide: [150, 6, 700, 62], narrow: [4, 50, 352, 44] },
  verdict: { wide: 88, narrow: 108 },
  figure: { wide: [8, 138, 54], narrow: [4, 144, 36] },
  top: { wide: 140, narrow: 228 },
  textSize: { wide: 19, narrow: 15 },
};

/** A pig for each game won, or a dot when there are many. */
function winners(length, games, row) {
  const { side: size, middles: places } = grid(length, row);
  const won = [0, 1].map((seat) => places.filter((_, game) => games[game] === "10"[seat]));
  const drawn = won.map((some, seat) =>
    size < 20 ? dots(some, 0.42 * size, `seat${seat}`) : herd(some, 0.9 * size, `pig-${seat}`)
  );
  return [dots(places.slice(games.length), 0.3 * size, "tint"), drawn];
}

export default function draw({ length, holds, chances, exact }, frame) {
  const { tally: [lowest, counts], trial, progress, count, width, height, narrow } = frame;
  const { sides: [left, right, sideY, size], row, verdict, figure: [figureX, figureY, figureSize], top, textSize } =
    layoutFor(LAYOUT, narrow);
  const margin = length > 10 ? 2 * textSize : width / 16;
  const [x, floor] = [scale(0, length, margin, width - margin), height - 3.1 * textSize];
  const pile = (wins, count) => ({
    x: x(wins),
    count,
    tone: 2 * wins < length ? "seat1" : 2 * wins > length ? "seat0" : "wood",
  });
  const list = counts.map((count, place) => pile(lowest + place, count));
  const [across, marks] = [x(1) - x(0), chances ? chances.map(([wins, chance]) => ({ x: x(wins), chance })) : []];
  const room = { floor, height: floor - top, width: Math.max(0.82 * across, 1.5), exact: marks };
  const piles = new Piles(list, room, frame);
  const upsets = list.reduce((sum, { count, tone }) => sum + (tone === "seat1" ? count : 0), 0);
  const draws = counts[length / 2 - lowest] ?? 0;

  const games = trial ? trial.games.slice(0, Math.ceil((length * progress) / PLAYED)) : "";
  const pink = games.replaceAll("0", "").length;
  const [blue, over] = [games.length - pink, games.length === length];
  const outcome = !over ? "" : pink === blue ? " A draw." : pink > blue ? " Pink wins." : " Blue wins!";
  const side = (seat, middle, ahead) => [
    shaken(pig(middle, sideY, size, { seat, mood: !over || pink === blue ? "calm" : ahead ? "happy" : "sad" })),
    [`holds at ${holds[seat]}`, seat ? "weaker" : "stronger"].map((caption, line) => {
      const tone = `seat${seat}`;
      if (!narrow) return boldText(middle, sideY + 0.7 * size + line * textSize, caption, textSize - 2, tone);
      const [beside, anchor] = seat ? [middle + 26, "start"] : [middle - 26, "end"];
      return boldText(beside, sideY - 8 + line * textSize, caption, textSize - 2, tone, anchor);
    }),
  ];
  const lines = ["won by blue, out of", `${plural(count, "simulated contest")}.`, ...inAHundred(upsets, count)];
  const axisY = height - 0.6 * textSize;
  return [
    [
      numberLine(x, floor, 0, length, frame, length > 10 ? undefined : 11),
      boldText(4, axisY, "← blue wins", textSize - 1, "seat1", "start"),
      softText(width / 2, axisY, "games won by pink", textSize - 1),
      boldText(width - 4, axisY, "pink wins →", textSize - 1, "seat0", "end"),
      exact && exactKey(width - 4, figureY, exact, textSize, "end"),
    ],
    [
      piles.draw(textSize - 1, across),
      across > 20 && floor - piles.top(draws) > 4 * textSize &&
      at(x(length / 2), floor - 2 * textSize, boldText(0, 0, "draws", textSize, "blank"), { turn: narrow ? -90 : 0 }),
    ],
    [side(1, left, blue > pink), side(0, right, pink > blue)],
    [
      winners(length, games, row),
      games && boldText(width / 2, verdict, `Blue ${blue}, pink ${pink}.${outcome}`, textSize + 1),
    ],
    tallied(figureX, figureY, whole(upsets), lines, { size: figureSize, tone: "seat1", anchor: "start" }, frame),
    trial && piles.drop([width / 2, verdict], pile(trial.games.replaceAll("0", "").length), PLAYED + 0.08),
  ];
}
