// The class, sorted by the truth about each die and by what was said of it.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { box, text, whole } from "#ui/components/stage/svg.js";
import { counted, isRight, knownDie, OUTCOMES, toneOf } from "#lessons/loaded_die/parts.js";

const LETTERS = 11.6; // the width of a nickname and its count, in the size of its letters
const LINE = 1.25;

/** The largest letters in which this many students fit in a box, and the columns that takes. */
function fit(students, width, height, largest) {
  const ways = [1, 2, 3, 4, 5, 6].map((columns) => ({
    columns,
    size: Math.min(largest, width / columns / LETTERS, height / Math.ceil(students / columns) / LINE),
  }));
  return ways.reduce((best, way) => (way.size > best.size ? way : best));
}

export default function draw({ boxes, bad }, { width, height, narrow }) {
  const [left, top, textSize, gap] = narrow ? [0, 24, 14, 4] : [104, 30, 21, 8];
  const [wide, tall] = [(width - left - gap) / 2, (height - top - 1.3 * textSize - gap) / 2];
  const cells = OUTCOMES.flatMap((outcomes, loaded) => outcomes.map((outcome, accused) => {
    const [x, y] = [left + accused * (wide + gap), top + loaded * (tall + gap)];
    const [students, tone] = [boxes[outcome], toneOf(outcome)];
    const { columns, size } = fit(students.length, wide - 16, tall - 2.2 * textSize, textSize);
    const [rows, across] = [Math.ceil(students.length / columns), (wide - 16) / columns];
    const names = students.map(([name, count, rolls], place) => {
      const start = x + 12 + Math.floor(place / rows) * across;
      const down = y + 2 * textSize + ((place % rows) + 0.5) * LINE * size;
      return [
        text(start, down, name, { size, anchor: "start" }),
        softText(start + (LETTERS - 0.8) * size, down, `${count}/${whole(rolls)}`, 0.85 * size, "end"),
      ];
    });
    const heading = `${isRight(outcome) ? "✓ " : ""}${students.length} ${counted(outcome, students.length)}`;
    return [
      box(x, y, wide, tall, `${tone} faint`, 12),
      boldText(x + 12, y + textSize, heading, 1.15 * textSize, tone, "start"),
      names,
    ];
  }));
  const kinds = ["Fair", "Loaded"].map((kind, loaded) => {
    const y = top + loaded * (tall + gap) + tall / 2;
    return [knownDie(46, y - 16, 60, bad, loaded), boldText(46, y + 40, kind, textSize)];
  });
  return [
    cells,
    [
      !narrow && kinds,
      ["Let it pass", "Accused it"].map((said, accused) =>
        boldText(left + accused * (wide + gap) + wide / 2, 0.55 * textSize, said, textSize)
      ),
      softText(left + wide, height - 0.5 * textSize, `Beside each name: ${bad.face}s / rolls`, 0.8 * textSize),
    ],
  ];
}
