// A fair die and a loaded one are rolled, and each drops into its row, on one side of the rule's line.

import { boldText, invitation, softText } from "#ui/components/stage/captions.js";
import { grid } from "#ui/components/stage/grid.js";
import { numberLine } from "#ui/components/stage/number_line.js";
import { exactKey, Piles } from "#ui/components/stage/piles.js";
import { box, dots, layoutFor, line, plural, scale, shaken, squares, whole } from "#ui/components/stage/svg.js";
import { atLeast, counted, knownDie, OUTCOMES, toneOf } from "#lessons/loaded_die/parts.js";

const ROLLED = 0.6; // of a trial's time. The rest is for its drop

export const seconds = () => 3;

// `name`, `tray`, `score`, `heading`, `top` and `floor` are measured from the top of a row.
const LAYOUT = {
  left: { wide: 250, narrow: 4 },
  first: { wide: 28, narrow: 22 },
  row: { wide: 156, narrow: 170 },
  die: { wide: [26, 26, 42], narrow: [18, 19, 28] },
  name: { wide: [60, 26], narrow: [42, 12] },
  tray: { wide: [4, 56, 222, 66], narrow: [168, 3, 188, 34] },
  score: { wide: [4, 138], narrow: [42, 30] },
  heading: { wide: 16, narrow: 56 },
  top: { wide: 42, narrow: 76 },
  floor: { wide: 148, narrow: 164 },
  textSize: { wide: 19, narrow: 15 },
};

export function describe({ stops, bad }, { values: { rolls }, count }) {
  const { critical, tally, exact } = stops[rolls];
  const [falseAlarms, caught] = tally.map((kind) => atLeast(critical, kind));
  const simulated = count
    ? `In ${plural(count, "simulated pair")}: ${whole(caught)} caught, and ${plural(falseAlarms, "false alarm")}.`
    : "No pairs yet.";
  const exactly = exact ? ` Exactly ${exact[1].accused} are caught, and ${exact[0].accused} are false alarms.` : "";
  return `With ${rolls} rolls, ${critical} or more ${bad.face}s accuse a die. ${simulated}${exactly}`;
}

/** A mark for each roll, of which the first `made` have been rolled. */
function rollMarks(rolls, made, bad, tray) {
  const { side, middles } = grid(rolls, tray);
  return [
    squares(middles.slice(made), 0.26 * side, "tint"),
    squares(middles.slice(0, made), 0.18 * side, "wood"),
    dots(bad.map((roll) => middles[roll]), 0.46 * side, "loss"),
  ];
}

export default function draw({ stops, rolls: filmed, bad }, frame) {
  const { trial, progress, count, width, height, narrow, values: { rolls } } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { left, textSize, die: [dieX, dieY, dieSize], name: [nameX, nameY] } = layout;
  const { tray: [trayX, trayY, ...tray], score: [scoreX, scoreY] } = layout;
  const { critical, highest, exact, tally: settled } = stops[rolls];
  const tally = rolls === filmed ? frame.tally : settled;
  const high = Math.max(highest, ...settled.map(([lowest, dice]) => lowest + dice.length - 1));
  const across = (width - left - 8) / (high + 1);
  const x = scale(0, high, left + across / 2 + 4, width - 4 - across / 2);
  const [rule, foot] = [x(critical - 0.5), layout.first + layout.row + layout.floor];
  const made = trial ? Math.min(Math.ceil((rolls * progress) / ROLLED), rolls) : 0;

  const rows = OUTCOMES.map((outcomes, loaded) => {
    const y = layout.first + loaded * layout.row;
    const [floor, [lowest, dice]] = [y + layout.floor, tally[loaded]];
    const pile = (score, some) => ({ x: x(score), count: some, tone: toneOf(outcomes[Number(score >= critical)]) });
    const [least, chances] = exact ? exact[loaded].chances : [0, []];
    const marks = chances.map((chance, more) => ({ x: x(least + more), chance }));
    const shape = { floor, height: layout.floor - layout.top, width: Math.max(0.82 * across, 1.5), exact: marks };
    const piles = new Piles(dice.map((some, more) => pile(lowest + more, some)), shape, frame);

    const accused = atLeast(critical, tally[loaded]);
    const [headingY, headingSize] = [y + layout.heading, textSize + (narrow ? 0 : 3)];
    const headings = [count - accused, accused].map((some, side) => {
      const [words, tone] = [`${whole(some)} ${counted(outcomes[side], some)}`, `${toneOf(outcomes[side])} halo`];
      return boldText(rule + (side ? 8 : -8), headingY, words, headingSize, tone, side ? "start" : "end");
    });
    const keyY = headingY + (narrow ? 1.3 * textSize : 0);
    const exactly = exact && exactKey(width - 6, keyY, `exact: ${exact[loaded].accused}`, textSize - 1, "end");

    const seen = trial ? trial.bad[loaded].filter((roll) => roll < made) : [];
    const lately = [
      shaken(knownDie(dieX, y + dieY, dieSize, bad, loaded)),
      boldText(nameX, y + nameY, loaded ? "Loaded dice" : "Fair dice", textSize + 1, "ink", "start"),
      rollMarks(rolls, made, seen, [trayX, y + trayY, ...tray]),
      trial && softText(scoreX, y + scoreY, `last one: ${seen.length} in ${made}`, textSize - 2, "start"),
      trial && piles.drop([trayX + tray[0] / 2, y + trayY + tray[1] / 2], pile(seen.length), ROLLED + 0.08),
    ];
    const ruleTop = headingY - 0.85 * textSize;
    const ground = [
      box(rule, ruleTop, width - 4 - rule, floor - ruleTop, "tint", 0),
      line(left, floor + 1, width - 4, floor + 1, "wood", 3),
    ];
    return { ground, piles: [piles.draw(), line(rule, ruleTop, rule, floor, "ink", 2), headings, exactly], lately };
  });

  const [ruleX, anchor] = narrow ? [width / 2, "middle"] : [rule, "start"];
  const axis = count
    ? `${bad.face}s in ${rolls} rolls, for ${plural(count, "simulated pair")}`
    : `${bad.face}s in ${rolls} rolls`;
  return [
    [
      rows.map(({ ground }) => ground),
      numberLine(x, foot + 1, 0, high, frame),
      boldText(ruleX, 10, `accuse from ${critical} →`, textSize, "ink", anchor),
    ],
    ...rows.map(({ piles }) => piles),
    ...rows.map(({ lately }) => lately),
    [
      softText((left + width) / 2, height - 0.55 * textSize, axis, textSize - 1),
      !count && invitation((left + rule) / 2, layout.first + 0.65 * layout.floor, textSize + 3, frame),
    ],
  ];
}
