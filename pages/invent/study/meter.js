// A dial between the two players. Its needle leans to whoever wins more often.

import { boldText, softText } from "#ui/components/stage/captions.js";
import { pig } from "#ui/components/stage/pig.js";
import { at, circle, layoutFor, shape, tag, text } from "#ui/components/stage/svg.js";

const SWING = 80; // degrees, either side of upright
const PLAYERS = [["starter", "Starter wins"], ["second", "Second wins"]];
const LAYOUT = {
  hub: { wide: 196, narrow: 152 },
  radius: { wide: 168, narrow: 126 },
  band: { wide: 44, narrow: 32 },
  size: { wide: 20, narrow: 15 },
  apart: { wide: 350, narrow: 96 },
  pig: { wide: [0, 70, 92], narrow: [54, 232, 44] }, // how far out from the figure, how far down, and how large
  figure: { wide: [158, 52], narrow: [226, 28] },
  name: { wide: 200, narrow: 252 },
  verdict: { wide: 232, narrow: 184 },
};

const isWaiting = ({ ending, length }, { values }) => values.ending !== ending || values.length !== length;
const reading = (picture, frame) => !isWaiting(picture, frame) && picture.readings[Math.min(frame.values.start ?? 0, picture.readings.length - 1)];

export function describe(picture, frame) {
  const now = reading(picture, frame);
  return now ? `The starter wins ${now.shares[0]}. ${now.verdict}.` : "The meter has no reading.";
}

const onCircle = (radius, degrees) => [Math.sin, Math.cos].map((part, axis) => (axis ? -radius : radius) * part((degrees * Math.PI) / 180));

/** A part of the dial's band, between two angles. */
function arc(from, to, outer, inner, tone) {
  const corners = [[outer, from], [outer, to], [inner, to], [inner, from]].map((corner) => onCircle(...corner).join(" "));
  return shape(`M${corners[0]}A${outer} ${outer} 0 0 1 ${corners[1]}L${corners[2]}A${inner} ${inner} 0 0 0 ${corners[3]}z`, tone);
}

function dial({ margin, span }, now, { radius, band, size }) {
  const [fair, inner] = [(SWING * margin) / span, radius - band];
  const zones = [[-SWING, -fair, "seat0", "starter"], [fair, SWING, "seat1", "second"], [-fair, fair, "gain", "nobody"]];
  const lean = now ? Math.min(Math.max(((0.5 - now.chance) * 100) / span, -1.05), 1.05) : 0;
  const needle = shape(`M-7 0L0 ${-radius + 0.25 * band}L7 0z`, now ? "ink" : "tint");
  return [
    zones.map(([from, to, tone, who]) => arc(from, to, radius, inner, who === now?.favours ? tone : `${tone} pale`)),
    boldText(0, -radius - 0.7 * size, "Fair", size, "gain"),
    [-1, -0.5, 0.5, 1].map((side) => softText(...onCircle(radius + 1.25 * size, side * SWING * 0.97), `${50 + Math.abs(side) * span}%`, 0.8 * size)),
    tag("g", { class: "needle", style: `transform: rotate(${SWING * lean}deg)` }, needle),
    circle(0, 0, 11, "ink"),
  ];
}

function players(now, { apart, size, pig: [out, y, large], figure: [figureY, figureSize], name }, { width }) {
  return PLAYERS.map(([who, words], seat) => {
    const side = seat ? 1 : -1;
    const x = width / 2 + side * apart;
    const mood = !now ? "calm" : ["nobody", who].includes(now.favours) ? "happy" : "sad";
    return [
      pig(x + side * (out ? out + 8 : 0), y, large, { seat, mood }),
      boldText(x - side * (out ? 8 : 0), figureY, now ? now.shares[seat] : "?", figureSize, `seat${seat}`),
      text(x - side * (out ? 8 : 0), name, words, { size }),
    ];
  });
}

export default function draw(picture, frame) {
  const [now, layout] = [reading(picture, frame) || null, layoutFor(LAYOUT, frame.narrow)];
  const isFair = now?.favours === "nobody";
  const words = now ? `${isFair ? "✓ " : ""}${now.verdict}` : isWaiting(picture, frame) ? "Working it out…" : "No answer for this game";
  return [
    at(frame.width / 2, layout.hub, dial(picture, now, layout)),
    players(now, layout, frame),
    boldText(frame.width / 2, layout.verdict, words, 1.3 * layout.size, isFair ? "gain" : "ink"),
  ];
}
