// Shapes, which are Preact elements, and the arithmetic of placing them. A tone is a colour's class in stage.css.

import { h } from "#ui/vendor/preact.js";

const round2 = (value) => Math.round(value * 100) / 100;

/** Flattens lists of shapes, nested to any depth, and leaves out anything false. */
export function flat(shapes, found = []) {
  if (Array.isArray(shapes)) {
    for (const one of shapes) flat(one, found); // far quicker than `Array.flat`
  } else if (shapes) {
    found.push(shapes);
  }
  return found;
}

/** One element of SVG. `inside` is its text, or more shapes. */
export const tag = (name, attributes, inside) => h(name, attributes, typeof inside === "string" ? inside : flat(inside));

/** A line of text, whose middle is at `y`. */
export function text(x, y, words, { size = 18, tone = "ink", anchor = "middle", bold = false } = {}) {
  const look = { "font-size": size, "text-anchor": anchor, "font-weight": bold ? 800 : undefined };
  return tag("text", { x, y: y + 0.35 * size, class: tone, ...look }, String(words));
}

export const box = (x, y, width, height, tone, rx = 6) =>
  tag("rect", { x, y, width: Math.max(width, 0), height, rx, class: tone });
export const circle = (cx, cy, r, tone) => tag("circle", { cx, cy, r, class: tone });
export const shape = (d, tone) => tag("path", { d, class: tone });
export const stroke = (d, tone, width = 2, dashes) =>
  tag("path", { d, class: `pen ${tone}`, "stroke-width": width, "stroke-dasharray": dashes });
export const line = (x1, y1, x2, y2, ...look) => stroke(through([[x1, y1], [x2, y2]]), ...look);

/** Parts of a path. Many in one path draw far faster than as elements of their own. */
export const through = (points) =>
  points.map(([x, y], place) => `${place ? "L" : "M"}${round2(x)} ${round2(y)}`).join("");
const point = (x, y) => `M${round2(x)} ${round2(y)}h0`;
export const block = (x, y, width, height) =>
  `M${round2(x)} ${round2(y)}h${round2(width)}v${round2(height)}h${round2(-width)}z`;
export const diamond = (x, y, r) => `${through([[x - r, y], [x, y - r], [x + r, y], [x, y + r]])}z`;

/** Round dots of one size, at each `[x, y]`. */
export const dots = (places, radius, tone) => stroke(places.map(([x, y]) => point(x, y)).join(""), tone, 2 * radius);

/** Squares of one size, each reaching `half` from its `[x, y]`. */
export const squares = (places, half, tone) =>
  shape(places.map(([x, y]) => block(x - half, y - half, 2 * half, 2 * half)).join(""), tone);

/** Draws `inside` with its own origin at `x`, `y`. */
export function at(x, y, inside, { zoom = 1, turn = 0, opacity } = {}) {
  return tag("g", {
    transform: `translate(${round2(x)} ${round2(y)}) rotate(${round2(turn)}) scale(${zoom.toFixed(3)})`,
    opacity,
  }, inside);
}

/** A group that shakes from a press until its trial starts, and while trials pour. */
export const shaken = (inside) => tag("g", { class: "shakes" }, inside);

export const mix = (from, to, share) => from + (to - from) * share;
export const scale = (low, high, from, to) => (value) => mix(from, to, (value - low) / (high - low || 1));
export const range = (count) => Array.from({ length: count }, (_, place) => place);

/** One width's measurements, from a table that has `{ wide, narrow }` for each. */
export const layoutFor = (table, narrow) =>
  Object.fromEntries(Object.entries(table).map(([name, both]) => [name, narrow ? both.narrow : both.wide]));

/** How far through its own part of a trial something is, from 0 to 1, starting and ending gently. */
export function during(progress, start, end) {
  const share = Math.min(Math.max((progress - start) / (end - start), 0), 1);
  return share * share * (3 - 2 * share);
}

const english = new Intl.NumberFormat("en");
export const whole = (count) => english.format(count);
export const nounFor = (count, noun) => (count === 1 ? noun : `${noun}s`);
export const plural = (count, noun) => `${whole(count)} ${nounFor(count, noun)}`;
