// A hundred games, or contests, as ten rows of dots.

import { dots, range } from "#ui/components/stage/svg.js";

export const place = (x, y, size, number) => [
  x + ((number % 10) + 0.5) * (size / 10),
  y + (Math.floor(number / 10) + 0.5) * (size / 10),
];

/** A hundred dots: solid for the `won` that are `seat`'s, rings for the others `played`, and the rest faint. */
export function hundred(x, y, size, won, played = 100, seat = 0) {
  const [places, radius] = [range(100).map((number) => place(x, y, size, number)), size / 23];
  const lost = places.slice(won, played);
  return [
    dots(places.slice(0, won), radius, `seat${seat}`),
    dots(lost, radius, `seat${1 - seat}`),
    dots(lost, 0.62 * radius, "blank"),
    dots(places.slice(played), radius, "tint"),
  ];
}

/** A dot for each game while they fit, and after that for each game in 100. */
export function games(x, y, size, wins, count) {
  return count > 100 ? hundred(x, y, size, Math.round((100 * wins) / count)) : hundred(x, y, size, wins, count);
}

/** A line that puts a large count in small words, or no line if it is small already. */
export const inAHundred = (some, count) => (count > 100 ? [`That is ${Math.round((100 * some) / count)} in 100.`] : []);
