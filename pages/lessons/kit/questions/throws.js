// A row of throws, with a word under each.

import { dice, throwWidth } from "#ui/components/stage/dice.js";
import { text } from "#ui/components/stage/svg.js";

const TONES = { safe: "gain", "pig out": "loss", next: "seat0" };

export default function draw({ throws }, { width, height, narrow }) {
  const count = throws[0].dice.length;
  const rows = narrow && count * throws.length > 6 ? 2 : 1;
  const columns = Math.ceil(throws.length / rows);
  const [across, down] = [width / columns, height / rows];
  const size = Math.min((0.8 * across) / throwWidth(count, 1), 0.56 * down);
  return throws.map(({ dice: thrown, caption }, place) => {
    const [x, y] = [((place % columns) + 0.5) * across, (Math.floor(place / columns) + 0.4) * down];
    const look = { size: narrow ? 16 : 24, tone: TONES[caption], bold: true };
    return [
      dice(x, y, caption === "next" ? 1.15 * size : size, thrown),
      text(x, y + 0.58 * size + 0.7 * look.size, caption, look),
    ];
  });
}
