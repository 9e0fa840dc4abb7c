// Exact power and false alarms, for every number of rolls.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { ABOVE_SLIDER, gridLine, numberLine } from "#ui/components/stage/number_line.js";
import { circle, line, scale, stroke, text, through } from "#ui/components/stage/svg.js";

const SIDE_TITLE = ["Exact", "share of", "dice accused"];

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

function ruleFor({ byRolls, face }, rolls) {
  const [critical] = byRolls[rolls - 1];
  return critical > rolls ? "Too few rolls to accuse any die." : `${critical} or more ${face}s accuse a die.`;
}

export function describe(picture, { values: { rolls } }) {
  const [, falseAlarm, power] = picture.byRolls[rolls - 1];
  return `${ruleFor(picture, rolls)} Power is ${percent(power)}, and false alarms are ${percent(falseAlarm)}.`;
}

export default function draw(picture, frame) {
  const { byRolls, level } = picture;
  const { width, height, narrow, values: { rolls } } = frame;
  const [[left, right], top, textSize] = narrow ? [[44, 344], 106, 15] : [ABOVE_SLIDER, 62, 19];
  const floor = height - (narrow ? 3 : 1.8) * textSize;
  const [x, y] = [scale(1, byRolls.length, left, right), scale(0, 1, floor, top)];
  const curve = (column, tone) =>
    stroke(through(byRolls.map((test, place) => [x(place + 1), y(test[column])])), tone, narrow ? 1.5 : 2.5);
  const [, falseAlarm, power] = byRolls[rolls - 1];

  const figure = (place, chance, name, tone) => {
    const [across, down] = narrow ? [90 + 180 * place, 20] : [200 + 320 * place, 24];
    const halo = `${tone} halo`;
    return narrow
      ? [boldText(across, down, percent(chance), 32, halo), boldText(across, down + 28, name, textSize, halo)]
      : [
        boldText(across - 8, down, percent(chance), 38, halo, "end"),
        boldText(across + 4, down, name, textSize + 1, halo, "start"),
      ];
  };
  return [
    [
      [0.25, 0.5, 0.75, 1].map((mark) => gridLine(left, right, y(mark), `${100 * mark}%`, { size: textSize - 2 })),
      gridLine(left, right, y(level), `${100 * level}%`, { size: textSize - 2, pen: ["soft", 1.5, "6 6"] }),
      numberLine(x, floor, 1, byRolls.length, frame),
      narrow
        ? softText(width / 2, height - 0.6 * textSize, "rolls of each die", textSize)
        : SIDE_TITLE.map((said, row) => softText(4, 150 + 23 * row, said, textSize, "start")),
      [curve(2, "exact"), curve(1, "loss")],
    ],
    [
      line(x(rolls), top, x(rolls), floor, "seat0", 2),
      [circle(x(rolls), y(power), 8, "exact outlined"), circle(x(rolls), y(falseAlarm), 7, "loss outlined")],
      [figure(0, power, "caught: the power", "exact"), figure(1, falseAlarm, "false alarms", "loss")],
      text(narrow ? width / 2 : 820, narrow ? 76 : 24, ruleFor(picture, rolls), { size: textSize, tone: "ink halo" }),
    ],
  ];
}
