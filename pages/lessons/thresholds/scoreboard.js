// One large win rate between the two pigs, who swell and shrink with their shares of the games.

import { boldText } from "#ui/components/stage/captions.js";
import { pig } from "#ui/components/stage/pig.js";
import { layoutFor, mix, shaken, text } from "#ui/components/stage/svg.js";

const LAYOUT = {
  apart: { wide: 300, narrow: 136 },
  middle: { wide: 52, narrow: 38 },
  figureSize: { wide: 92, narrow: 62 },
  pigSizes: { wide: [48, 96], narrow: [36, 72] },
  nameY: { wide: 111, narrow: 86 },
  captionY: { wide: 111, narrow: 112 },
  textSize: { wide: 21, narrow: 16 },
};

/** `share` is the student's share of the games, if it is known. `names` has one for each seat. */
export function scoreboard({ figure, caption, tone, share = 0.5 }, names, { width, narrow }) {
  const { apart, middle, figureSize, pigSizes, nameY, captionY, textSize } = layoutFor(LAYOUT, narrow);
  const players = [share, 1 - share].map((own, seat) => {
    const x = width / 2 + (seat ? apart : -apart);
    const mood = own > 0.505 ? "happy" : own < 0.4 ? "sad" : "calm";
    const [nameX, anchor] = !narrow ? [x, "middle"] : seat ? [width - 4, "end"] : [4, "start"];
    return [
      shaken(pig(x, middle, mix(...pigSizes, own), { seat, mood })),
      boldText(nameX, nameY, names[seat], textSize, `seat${seat}`, anchor),
    ];
  });
  return [
    players,
    boldText(width / 2, middle, figure, figureSize * Math.min(1, 5 / figure.length), tone),
    text(width / 2, captionY, caption, { size: textSize }),
  ];
}
