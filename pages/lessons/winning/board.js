// A position on the board, and then how often each move wins from it.

import { boldText, readout } from "#ui/components/stage/captions.js";
import { Lane } from "#ui/components/stage/lanes.js";
import { box, layoutFor, text } from "#ui/components/stage/svg.js";

const LAYOUT = {
  left: { wide: 50, narrow: 26 },
  right: { wide: 950, narrow: 330 },
  lanes: { wide: [72, 176], narrow: [50, 124] },
  size: { wide: 70, narrow: 44 },
  textSize: { wide: 22, narrow: 16 },
  figure: { wide: [170, 282, 76], narrow: [180, 190, 48] },
  panel: { wide: [380, 254, 590], narrow: [4, 266, 352] },
};

/** Whether the student's move was right, and each move's chance of winning. */
function feedback({ right, verdict, moves }, [x, y, width], textSize, narrow) {
  const tone = right ? "gain" : "loss";
  const said = (narrow ? verdict : [verdict.join(" ")]).map((line, row) =>
    text(x, y + 1.3 * textSize * row, line, { size: textSize, tone: row ? "ink" : tone, anchor: "start", bold: !row })
  );
  const best = Math.max(...moves.map(([, chance]) => chance));
  const bars = moves.map(([move, chance, figure], row) => {
    const middle = y + (narrow ? 62 : 50) + row * 2.2 * textSize;
    const [start, room] = [x + 2.8 * textSize, width - 8.6 * textSize];
    return [
      boldText(x, middle, move, textSize, "ink", "start"),
      box(start, middle - 0.75 * textSize, room, 1.5 * textSize, "tint"),
      box(start, middle - 0.75 * textSize, room * chance, 1.5 * textSize, chance === best ? "exact" : "exact pale"),
      text(x + width, middle, `wins ${figure}`, { size: textSize, anchor: "end", bold: chance === best }),
    ];
  });
  return [said, bars];
}

export default function draw({ goal, scores, total, answer }, { narrow }) {
  const { left, right, lanes, size, textSize, figure: [x, y, figureSize], panel } = layoutFor(LAYOUT, narrow);
  const mood = !answer ? "calm" : answer.right ? "happy" : "sad";
  const players = [
    [`Your score: ${scores[0]}. This turn: ${total}.`, { score: scores[0], stake: total, mood }],
    [`Their score: ${scores[1]}`, { score: scores[1] }],
  ];
  const board = players.map(([caption, player], seat) => {
    const lane = new Lane(seat, goal, { left, right, y: lanes[seat], size });
    return [lane.track(caption, textSize), lane.runner(player)];
  });
  const ask = boldText(panel[0] + panel[2] / 2, panel[1] + 48, "Roll again, or hold?", 1.7 * textSize);
  return [
    board,
    readout(x, y, total, ["your turn total"], { size: figureSize, tone: "seat0" }),
    answer ? feedback(answer, panel, textSize, narrow) : ask,
  ];
}
