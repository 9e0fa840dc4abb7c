// A die for each student. Nothing is shown of it, but whether it has been judged.

import { die } from "#lessons/kit/stage/dice.js";
import { at, circle, range, stroke } from "#lessons/kit/stage/svg.js";

const TICK = [circle(0, 0, 22, "gain outlined"), stroke("M-10 0l7 8l13-15", "blank", 6)];

export default function draw({ decided, size: students }, { width, height }) {
  const rows = Math.max(1, Math.round(Math.sqrt((students * height) / width)));
  const columns = Math.ceil(students / rows);
  const size = Math.min(width / columns, height / rows, 220);
  return [
    range(students).map((student) => {
      const [x, y] = [width / 2 + ((student % columns) - (columns - 1) / 2) * size, height / 2 + (Math.floor(student / columns) - (rows - 1) / 2) * size];
      const judged = student < decided;
      return at(x, y, [die(0, 0, 74, { face: "?" }, judged ? 0 : ((student * 17) % 30) - 15), judged && at(28, 28, TICK, { zoom: 0.8 })], { zoom: size / 100, opacity: judged ? 1 : 0.45 });
    }),
  ];
}
