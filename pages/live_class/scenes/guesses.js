// A pig for each guess, stacked on a number line. Before and after share one scale.

import { label, numberLine } from "#ui/components/stage/number_line.js";
import { herd } from "#ui/components/stage/pig.js";
import { box, scale, text } from "#ui/components/stage/svg.js";

const [LARGEST, SMALLEST] = [54, 7]; // sizes of a pig

/** Put each guess on the lowest row that has room for it, shrinking the pigs until all fit. */
export function stack(guesses, x, height) {
  for (let size = LARGEST;; size *= 0.92) {
    const ends = [];
    const rows = guesses.map((guess) => {
      const free = ends.findIndex((end) => x(guess) - end >= 0.8 * size);
      const row = free < 0 ? ends.length : free;
      ends[row] = x(guess);
      return row;
    });
    if (ends.length * size <= height || size < SMALLEST) return { size, rows, tall: ends.length };
  }
}

export default function draw({ ends: [first, last], right, rounds }, frame) {
  const { width, height, narrow } = frame;
  const furthest = Math.max(...right, ...rounds.flatMap(([, guesses]) => guesses));
  const top = furthest < first ? last : Math.min(last, 10 * Math.ceil((1.15 * furthest + 1) / 10));
  const [textSize, across] = [narrow ? 17 : 26, rounds.length > 1 && !narrow];
  const [wide, high] = across ? [width / rounds.length, height] : [width, height / rounds.length];

  const panels = rounds.map(([title, guesses], place) => {
    const [left, above] = across ? [place * wide, 0] : [0, place * high];
    return { title, guesses, left, above, x: scale(first, top, left + 30, left + wide - 30) };
  });
  const room = high - 4.2 * textSize;
  const size = Math.min(...panels.map(({ guesses, x }) => stack(guesses, x, room).size));
  return panels.map(({ title, guesses, left, above, x }) => {
    const [floor, { rows, tall }] = [above + high - 1.4 * textSize, stack(guesses, x, room)];
    const rise = Math.min(size, room / tall);
    const [from, to] = [x(right[0] - 0.5) - 2, x(right.at(-1) + 0.5) + 2];
    const answer = right.length > 2 ? `${right[0]} to ${right.at(-1)}` : right.join(" or ");
    const places = guesses.map((guess, pig) => [x(guess), floor - 2 - size / 2 - rows[pig] * rise]);
    const pigs = (isRight) => places.filter((_, pig) => right.includes(guesses[pig]) === isRight);
    const answerStyle = { size: 0.8 * textSize, tone: "exact", bold: true };
    return [
      text(left + wide / 2, above + 0.6 * textSize, title, { size: textSize, bold: true }),
      right.length > 0 && [
        box(from, floor - room, to - from, room, "exact pale"),
        label((from + to) / 2, floor - room - 0.5 * textSize, `✓ ${answer}`, frame, answerStyle),
      ],
      numberLine(x, floor, first, top, frame, across || narrow ? 7 : 13),
      [herd(pigs(false), size), herd(pigs(true), size, "pig-1")],
    ];
  });
}
