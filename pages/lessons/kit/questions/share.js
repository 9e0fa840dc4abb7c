// A hundred dots, of which the guess gives some to one pig.

import { boldText } from "#ui/components/stage/captions.js";
import { hundred } from "#ui/components/stage/hundred.js";
import { pig } from "#ui/components/stage/pig.js";
import { text } from "#ui/components/stage/svg.js";

export default function draw({ sides, draws }, { width, height, narrow, values: { guess } }) {
  const [grid, size, textSize, apart] = narrow ? [136, 60, 14, 124] : [180, 96, 22, 250];
  const [[guessed]] = sides;
  const players = sides.map(([seat, name], place) => {
    const [x, tone] = [width / 2 + (place ? apart : -apart), `seat${seat}`];
    const lines = name.split(", ").map((part, row) =>
      text(x, 22 + size + 1.15 * textSize * row, part, { size: textSize, tone, bold: !row })
    );
    return [pig(x, 8 + size / 2, size, { seat }), lines];
  });
  const [winsX, winsY] = [width / 2 - apart, height - 0.7 * textSize];
  const wins = boldText(winsX, winsY, `wins ${guess ?? "?"}`, 1.3 * textSize, `seat${guessed}`);
  const won = guess ?? 0;
  const played = guess === null || draws ? won : 100;
  return [players, [hundred((width - grid) / 2, (height - grid) / 2, grid, won, played, guessed), wins]];
}
