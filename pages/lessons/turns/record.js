// A row of cards for the thresholds that have been tried, each with its average. The best has a star.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { box, range, tag } from "#ui/components/stage/svg.js";

export const RECORD_HEIGHT = 54;

/** `averages` has one for each threshold tried. The slider's own always has a card, and so do the best. */
export function record(averages, hold, { width, height, narrow }) {
  const [slots, size] = narrow ? [5, 14] : [8, 16];
  const ranked = [...averages.keys()].sort((one, other) => averages.get(other) - averages.get(one));
  const others = ranked.filter((one) => one !== hold).slice(0, slots - 1);
  const shown = averages.size ? [hold, ...others].sort((one, other) => one - other) : [];
  const [across, y, tall] = [width / slots, height - RECORD_HEIGHT + 6, RECORD_HEIGHT - 8];
  return range(slots).map((slot) => {
    const [one, x, middle] = [shown[slot], slot * across + 3, (slot + 0.5) * across];
    const card = { x, y, width: across - 6, height: tall, rx: 9, "stroke-width": 2.5 };
    const outline = (tone, dashes) => tag("rect", { ...card, class: `pen ${tone}`, "stroke-dasharray": dashes });
    if (one === undefined) return [outline("tint", "5 6"), softText(middle, y + tall / 2, `try ${slot + 1}`, size)];
    const isBest = one === ranked[0] && ranked.length > 1;
    return [
      box(x, y, across - 6, tall, isBest ? "gain pale" : "tint", 9),
      one === hold && outline("seat0"),
      boldText(middle, y + 0.27 * tall, `${narrow ? "" : "hold "}at ${one}`, size, "ink"),
      boldText(middle, y + 0.7 * tall, `${isBest ? "★" : ""}${averages.get(one)}`, size + 4, "ink"),
    ];
  });
}
