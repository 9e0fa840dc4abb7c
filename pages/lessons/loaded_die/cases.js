// A fair die and a loaded one are rolled, and each drops into its row, on one side of the rule's line.

import { grid } from "#lessons/kit/stage/grid.js";
import { numberLine } from "#lessons/kit/stage/number_line.js";
import { Piles } from "#lessons/kit/stage/piles.js";
import { box, dots, invitation, line, plural, scale, shaken, squares, text, whole } from "#lessons/kit/stage/svg.js";
import { atLeast, counted, knownDie, OUTCOMES, toneOf } from "#lessons/loaded_die/parts.js";

const ROLLED = 0.6; // of a trial's time. The rest is for its drop

export const seconds = () => 3;

// The layouts. `name`, `tray`, `score`, `heading`, `top` and `floor` are measured from the top of a row.
const WIDE = {
  left: 250,
  first: 28,
  row: 156,
  die: [26, 26, 42],
  name: [60, 26],
  tray: [4, 56, 222, 66],
  score: [4, 138, "start"],
  heading: 16,
  top: 42,
  floor: 148,
  textSize: 19,
};
const NARROW = {
  left: 4,
  first: 22,
  row: 170,
  die: [18, 19, 28],
  name: [42, 12],
  tray: [168, 3, 188, 34],
  score: [42, 30, "start"],
  heading: 56,
  top: 76,
  floor: 164,
  textSize: 15,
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
  const layout = narrow ? NARROW : WIDE;
  const { left, textSize } = layout;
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
    const headings = [count - accused, accused].map((some, side) => {
      const look = {
        size: textSize + (narrow ? 0 : 3),
        tone: `${toneOf(outcomes[side])} halo`,
        anchor: side ? "start" : "end",
        bold: true,
      };
      return text(rule + (side ? 8 : -8), y + layout.heading, `${whole(some)} ${counted(outcomes[side], some)}`, look);
    });
    const exactly = exact &&
      text(width - 6, y + layout.heading + (narrow ? 1.3 * textSize : 0), `◆ exact: ${exact[loaded].accused}`, {
        size: textSize - 1,
        tone: "exact halo",
        anchor: "end",
        bold: true,
      });

    const seen = trial ? trial.bad[loaded].filter((roll) => roll < made) : [];
    const [[dieX, dieY, dieSize], [nameX, nameY], [trayX, trayY, ...tray], [scoreX, scoreY, anchor]] = [
      layout.die,
      layout.name,
      layout.tray,
      layout.score,
    ];
    const lately = [
      shaken(knownDie(dieX, y + dieY, dieSize, bad, loaded)),
      text(nameX, y + nameY, loaded ? "Loaded dice" : "Fair dice", { size: textSize + 1, anchor: "start", bold: true }),
      rollMarks(rolls, made, seen, [trayX, y + trayY, ...tray]),
      trial &&
      text(scoreX, y + scoreY, `last one: ${seen.length} in ${made}`, { size: textSize - 2, tone: "soft", anchor }),
    ];
    return {
      ground: [
        box(
          rule,
          y + layout.heading - 0.85 * textSize,
          width - 4 - rule,
          layout.floor - layout.heading + 0.85 * textSize,
          "tint",
          0,
        ),
        line(left, floor + 1, width - 4, floor + 1, "wood", 3),
      ],
      piles: [piles.draw(), line(rule, y + layout.heading - 0.85 * textSize, rule, floor, "ink", 2), headings, exactly],
      lately: [
        lately,
        trial && piles.drop([trayX + tray[0] / 2, y + trayY + tray[1] / 2], pile(seen.length), ROLLED + 0.08),
      ],
    };
  });

  const axis = count
    ? `${bad.face}s in ${rolls} rolls, for ${plural(count, "simulated pair")}`
    : `${bad.face}s in ${rolls} rolls`;
  return [
    [
      rows.map(({ ground }) => ground),
      numberLine(x, foot + 1, 0, high, frame),
      text(narrow ? width / 2 : rule, 10, `accuse from ${critical} →`, {
        size: textSize,
        anchor: narrow ? "middle" : "start",
        bold: true,
      }),
    ],
    ...rows.map(({ piles }) => piles),
    ...rows.map(({ lately }) => lately),
    [
      text((left + width) / 2, height - 0.55 * textSize, axis, { size: textSize - 1, tone: "soft" }),
      !count && invitation((left + rule) / 2, layout.first + 0.65 * layout.floor, { size: textSize + 3 }, frame),
    ],
  ];
}
