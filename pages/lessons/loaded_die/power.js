// Exact power and false alarms, for every number of rolls.

import { ABOVE_SLIDER, gridLine, numberLine } from "#lessons/kit/stage/number_line.js";
import { circle, line, scale, stroke, text, through } from "#lessons/kit/stage/svg.js";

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
    const look = { tone: `${tone} halo`, bold: true };
    if (narrow) {
      return [
        text(across, down, percent(chance), { ...look, size: 32 }),
        text(across, down + 28, name, { ...look, size: textSize }),
      ];
    }
    return [
      text(across - 8, down, percent(chance), { ...look, size: 38, anchor: "end" }),
      text(across + 4, down, name, { ...look, size: textSize + 1, anchor: "start" }),
    ];
  };
  return [
    [
      [0.25, 0.5, 0.75, 1].map((mark) => gridLine(left, right, y(mark), `${100 * mark}%`, { size: textSize - 2 })),
      gridLine(left, right, y(level), `${100 * level}%`, { size: textSize - 2, pen: ["soft", 1.5, "6 6"] }),
      numberLine(x, floor, 1, byRolls.length, frame),
      narrow
        ? text(width / 2, height - 0.6 * textSize, "rolls of each die", { size: textSize, tone: "soft" })
        : ["Exact", "share of", "dice accused"].map((said, row) =>
          text(4, 150 + 23 * row, said, { size: textSize, tone: "soft", anchor: "start" })
        ),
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
