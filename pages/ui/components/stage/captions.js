// The kinds of text that scenes share.

import { text } from "#ui/components/stage/svg.js";

export const boldText = (x, y, words, size, tone, anchor) => text(x, y, words, { size, tone, anchor, bold: true });
export const softText = (x, y, words, size, anchor) => text(x, y, words, { size, anchor, tone: "soft" });

/** A large figure over a line or two of words. */
export function readout(x, y, figure, lines, { size, tone, anchor }) {
  const small = Math.max(15, size / 3);
  const words = lines.map((words, row) =>
    text(x, y + 0.5 * size + (0.7 + 1.2 * row) * small, words, { size: small, anchor })
  );
  return [boldText(x, y, figure, size, tone, anchor), words];
}

/** The prompt in an empty picture. */
export const invitation = (x, y, size, { trial, pouring }, anchor) =>
  !trial && !pouring && boldText(x, y, "Press +1 to start.", size, "seat0", anchor);

/** A readout of the trials so far, once there are any. */
export function tallied(x, y, figure, lines, look, frame) {
  return frame.count
    ? readout(x, y, figure, lines, look)
    : invitation(x, y + look.size / 4, 0.45 * look.size, frame, look.anchor);
}
