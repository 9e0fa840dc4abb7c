// Fair dice pour into piles by their count, and the student's die lands among them.

import { boldText, readout, softText } from "#ui/components/stage/captions.js";
import { die } from "#ui/components/stage/dice.js";
import { label, numberLine } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { Piles } from "#ui/components/stage/piles.js";
import { box, during, layoutFor, line, mix, plural, scale, text, whole } from "#ui/components/stage/svg.js";
import { atLeast, isRight, knownDie, toneOf } from "#lessons/loaded_die/parts.js";

const LAYOUT = {
  left: { wide: 345, narrow: 8 },
  top: { wide: 85, narrow: 168 },
  yours: { wide: 24, narrow: 122 },
  figure: { wide: [160, 34, 58], narrow: [88, 20, 36] },
  name: { wide: [160, 148], narrow: [270, 22] },
  card: { wide: [4, 222, 312, 158], narrow: [4, 342, 352, 56] },
  textSize: { wide: 19, narrow: 15 },
};

/** The verdict, and under it the truth once that is known. */
function card({ bad, verdict, truth }, [x, y, width, height], textSize, narrow) {
  const tone = truth ? toneOf(truth.outcome) : "soft";
  const size = narrow ? 42 : 70;
  const [dieX, pigX, iconY] = narrow
    ? [x + 32, x + width - 32, y + height / 2]
    : [x + width / 2 - 52, x + width / 2 + 52, y + 48];
  const loaded = truth && ["caught", "missed"].includes(truth.outcome);
  const mood = !truth ? "calm" : isRight(truth.outcome) ? "happy" : "sad";
  const lines = truth?.words ?? [verdict, "Were you right?"];
  const lineY = (row) => y + height - (2.4 - 1.3 * row) * textSize - (narrow ? 2 : 0);
  return [
    box(x, y, width, height, "tint", 14),
    truth ? knownDie(dieX, iconY, size, bad, loaded) : die(dieX, iconY, size, { face: "?" }),
    pig(pigX, iconY, size, { mood }),
    lines.map((said, row) => boldText(x + width / 2, lineY(row), said, textSize + 1, row ? tone : "ink")),
  ];
}

export default function draw(picture, frame) {
  const { bad, rolls, yours, dice, ends, pValue } = picture;
  const { tally, count, width, height, narrow } = frame;
  const layout = layoutFor(LAYOUT, narrow);
  const { left, top, textSize, figure: [figureX, figureY, size], name: [nameX, nameY] } = layout;
  const [low, high] = [Math.max(ends[0] - 1, 0), Math.min(ends[1] + 1, rolls)];
  const across = (width - left - 8) / (high - low + 1);
  const x = scale(low, high, left + across / 2, width - 8 - across / 2);
  const floor = narrow ? 296 : height - 2.9 * textSize;

  const [lowest, counts] = tally;
  const list = counts.map((some, pile) => ({
    x: x(lowest + pile),
    count: some,
    tone: lowest + pile >= yours ? "loss" : "simulated",
  }));
  const piles = new Piles(list, { floor, height: floor - top, width: Math.min(0.84 * across, 90) }, frame);
  const [asMany, edge, mine] = [atLeast(yours, tally), x(yours) - across / 2, narrow ? 26 : 40];
  const above = piles.top(counts[yours - lowest] ?? 0) - mine / 2 - 2;
  const landed = mix(layout.yours + mine, above, during(count / dice, 0.5, 1));
  const named = [
    text(nameX, nameY, `That share, ${((100 * asMany) / dice).toFixed(1)}%,`, { size: textSize }),
    boldText(nameX, nameY + 1.2 * textSize, "estimates the p-value.", textSize + 1),
    boldText(nameX, nameY + 2.5 * textSize, `◆ exact: ${pValue}`, textSize, "exact"),
  ];
  const labelX = Math.max(x(yours), left + 3 * textSize);
  const lines = [`of ${whole(count)} simulated`, `fair dice had ${yours} or more.`];
  return [
    [
      box(edge, layout.yours + 0.7 * textSize, width - 8 - edge, floor - layout.yours - 0.7 * textSize, "tint", 0),
      numberLine(x, floor, low, high, frame),
      softText((left + width) / 2, floor + 2.25 * textSize, `${bad.face}s in ${plural(rolls, "roll")}`, textSize - 1),
    ],
    piles.draw(),
    [
      line(x(yours), layout.yours + 0.7 * textSize, x(yours), landed, "ink", 2, "2 6"),
      label(labelX, layout.yours, `your die: ${yours}`, frame, { size: textSize + 1, bold: true }),
      die(x(yours), landed, mine, { face: "?" }, 360 * during(count / dice, 0.5, 1)),
    ],
    readout(figureX, figureY, whole(asMany), lines, { size, tone: "loss" }),
    count === dice && named,
    card(picture, layout.card, textSize, narrow),
  ];
}
