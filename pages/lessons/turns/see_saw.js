// One more roll, weighed: what the bad throws would lose, against what the others would win.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { groupLabel } from "#ui/components/stage/dice.js";
import { wedge } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { at, box, dots, range, whole } from "#ui/components/stage/svg.js";

const STEEPEST = 8; // degrees
const ROW = 10; // coins, on the losing side

function verdict({ win, lose }, total) {
  if (lose[total] === win) return ["Level! It makes no difference.", "exact", "happy"];
  return lose[total] < win
    ? ["Roll: there is more to win.", "gain", "calm"]
    : ["Hold: there is more to lose.", "loss", "sad"];
}

export function describe(picture, { values: { total } }) {
  return `Lose ${picture.lose[total]}, or win ${picture.win} in all. ${verdict(picture, total)[0]}`;
}

export default function draw(picture, { width, height, narrow, values: { total } }) {
  const { safe, bad, ways, win, lose, coin } = picture;
  const [reach, pigSize, textSize] = narrow ? [172, 42, 15] : [460, 100, 22];
  const [middle, pivot] = [width / 2, height - (narrow ? 92 : 104)];
  const across = Math.min((reach - 0.6 * pigSize) / safe.length, narrow ? 40 : 76);
  const [die, step] = [0.9 * across, Math.min(narrow ? 14 : 24, across)];
  const coins = (points, place, tone) => dots(range(Math.round(points / coin)).map(place), 0.45 * step, tone);

  const stacks = safe.map((group, place) => {
    const x = reach - (safe.length - place - 0.5) * across;
    return [
      groupLabel(x, -8 - die / 2, die, group),
      coins(group.wins, (row) => [x, -10 - die - (row + 0.5) * step], "gain"),
    ];
  });
  const left = -0.56 * reach;
  const badDie = Math.min(Math.max(die, narrow ? 28 : 56), (0.75 * reach) / bad.length);
  const losers = bad.map((group, place) =>
    groupLabel(left + 1.1 * badDie * (place - (bad.length - 1) / 2), -8 - badDie / 2, badDie, group)
  );
  const lost = coins(
    lose[total],
    (one) => [left + ((one % ROW) - (ROW - 1) / 2) * step, -10 - badDie - (Math.floor(one / ROW) + 0.5) * step],
    "loss",
  );
  const [says, tone, mood] = verdict(picture, total);
  const loss = ways > 1 ? `lose ${ways} × ${total} = ${whole(lose[total])}` : `lose ${total}`;
  const plank = [
    box(-reach, -6, 2 * reach, 12, "wood"),
    [stacks, lost, losers, pig(0, -6 - 0.44 * pigSize, pigSize, { mood })],
    boldText(left, 1.3 * textSize, loss, textSize, "loss"),
    boldText(-left, 1.3 * textSize, `win ${whole(win)} in all`, textSize, "gain"),
  ];
  return [
    [
      wedge(middle, pivot, narrow ? 44 : 60, "wood"),
      softText(8, 14, coin > 1 ? `● is about ${whole(coin)} points` : "● is 1 point", textSize - 2, "start"),
    ],
    at(middle, pivot, plank, { turn: STEEPEST * Math.tanh((3 * (win - lose[total])) / win) }),
    boldText(middle, height - 18, says, 1.2 * textSize, tone),
  ];
}
