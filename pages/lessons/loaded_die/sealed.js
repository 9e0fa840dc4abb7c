// A die for each student. Nothing is shown of it, but whether it has been judged.

import { die } from "#ui/components/stage/dice.js";
import { grid } from "#ui/components/stage/grid.js";
import { at, circle, stroke } from "#ui/components/stage/svg.js";

const TICK = [circle(0, 0, 22, "gain outlined"), stroke("M-10 0l7 8l13-15", "blank", 6)];

export default function draw({ decided, size: students }, { width, height }) {
  const { side, middles } = grid(students, [0, 0, width, height], 220);
  return [
    middles.map(([x, y], student) => {
      const judged = student < decided;
      return at(x, y, [
        die(0, 0, 74, { face: "?" }, judged ? 0 : ((student * 17) % 30) - 15),
        judged && at(28, 28, TICK, { zoom: 0.8 }),
      ], { zoom: side / 100, opacity: judged ? 1 : 0.45 });
    }),
  ];
}
