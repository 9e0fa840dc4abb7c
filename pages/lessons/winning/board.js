// A position on the board, and then how often each move wins from it.

import { Lane } from "#lessons/kit/stage/lanes.js";
import { box, readout, text } from "#lessons/kit/stage/svg.js";

const WIDE = {
  left: 50,
  right: 950,
  lanes: [72, 176],
  size: 70,
  textSize: 22,
  figure: [170, 282, 76],
  panel: [380, 254, 590],
};
const NARROW = {
  left: 26,
  right: 330,
  lanes: [50, 124],
  size: 44,
  textSize: 16,
  figure: [180, 190, 48],
  panel: [4, 266, 352],
};

/** Whether the student's move was right, and each move's chance of winning. */
function feedback({ right, verdict, moves }, [x, y, width], textSize, narrow) {
  const tone = right ? "gain" : "loss";
  const said = (narrow ? verdict : [verdict.join(" ")]).map((line, row) =>
    text(x, y + 1.3 * textSize * row, line, { size: textSize, tone: row ? "ink" : tone, anchor: "start", bold: !row })
  );
  const best = Math.max(...moves.map(([, chance]) => chance));
  const bars = moves.map(([move, chance, figure], row) => {
    const [middle, start, room] = [
      y + (narrow ? 62 : 50) + row * 2.2 * textSize,
      x + 2.8 * textSize,
      width - 8.6 * textSize,
    ];
    return [
      text(x, middle, move, { size: textSize, anchor: "start", bold: true }),
      box(start, middle - 0.75 * textSize, room, 1.5 * textSize, "tint"),
      box(start, middle - 0.75 * textSize, room * chance, 1.5 * textSize, chance === best ? "exact" : "exact pale"),
      text(x + width, middle, `wins ${figure}`, { size: textSize, anchor: "end", bold: chance === best }),
    ];
  });
  return [said, bars];
}

export default function draw({ goal, scores, total, answer }, { narrow }) {
  const { left, right, lanes, size, textSize, figure: [x, y, figureSize], panel } = narrow ? NARROW : WIDE;
  const mood = !answer ? "calm" : answer.right ? "happy" : "sad";
  const players = [
    [`Your score: ${scores[0]}. This turn: ${total}.`, { score: scores[0], stake: total, mood }],
    [`Their score: ${scores[1]}`, { score: scores[1] }],
  ];
  const board = players.map(([caption, player], seat) => {
    const lane = new Lane(seat, goal, { left, right, y: lanes[seat], size });
    return [lane.track(caption, textSize), lane.runner(player)];
  });
  const ask = text(panel[0] + panel[2] / 2, panel[1] + 48, "Roll again, or hold?", {
    size: 1.7 * textSize,
    bold: true,
  });
  return [
    board,
    readout(x, y, total, ["your turn total"], { size: figureSize, tone: "seat0" }),
    answer ? feedback(answer, panel, textSize, narrow) : ask,
  ];
}
