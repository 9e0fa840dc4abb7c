// A turn climbs toward the line and drops into its pile, the average slides along below, and cards record each try.

import { boldText, invitation, softText } from "#ui/components/stage/captions.js";
import { dice, throwWidth, unthrown } from "#ui/components/stage/dice.js";
import { label, numberLine, wedge } from "#ui/components/stage/number_line.js";
import { pig } from "#ui/components/stage/pig.js";
import { exactKey, Piles } from "#ui/components/stage/piles.js";
import { box, during, line, mix, plural, scale, shaken } from "#ui/components/stage/svg.js";
import { record, RECORD_HEIGHT } from "#lessons/turns/record.js";

const [ROLL, ENDING] = [0.6, 1.3]; // seconds

export const seconds = ({ throws }) => ROLL * Math.min(throws.length, 10) + ENDING;

export function describe({ stops, tried }, { values: { hold }, count }) {
  const { tally, exact } = stops[hold];
  const simulated = count ? `Average ${tally.average} in ${plural(count, "simulated turn")}.` : "No turns yet.";
  const [best] = [...tried].sort((one, other) => stops[other].tally.average - stops[one].tally.average);
  const ofTries = count && tried.length > 1 ? ` Your best try: ${stops[best].tally.average}, holding at ${best}.` : "";
  return `Holding at ${hold}. ${simulated}${exact ? ` Exact average ${exact.average}.` : ""}${ofTries}`;
}

/** The dice of a turn, each as long as its points, with the pig at their head. */
function climb(x, y, size, count, { trial, progress, width }) {
  if (!trial) {
    return [
      pig(x(0) + 0.2 * size, y, size),
      shaken(dice(x(0) + size + throwWidth(count, 0.4 * size), y, 0.8 * size, unthrown(count))),
    ];
  }
  const rolled = (progress / (1 - ENDING / seconds(trial))) * trial.throws.length;
  const ended = rolled >= trial.throws.length - 0.5;
  let total = 0;
  const steps = trial.throws.slice(0, Math.ceil(rolled)).map(([thrown, gain], roll) => {
    const [from, grown] = [x(total), during(rolled - roll, 0, 0.6)];
    total += gain * grown;
    const room = gain ? x(gain) - x(0) : Infinity;
    const die = Math.min(0.8 * size, (room - 3) / throwWidth(count, 1));
    const middle = gain ? from + (grown * room) / 2 : from + 1.1 * size + throwWidth(count, die) / 2;
    const step = box(from, y - size / 2, x(total) - from - 2, size, ended && !trial.banked ? "tint" : "seat0 pale");
    return [
      step,
      dice(Math.min(middle, width - throwWidth(count, die) / 2), y, die * grown, thrown, 180 * (1 - grown)),
    ];
  });
  const mood = !ended ? "calm" : trial.banked ? "happy" : "sad";
  const words = !ended ? Math.round(total) : trial.banked ? `+${trial.banked}` : "pig out: 0";
  const [nose, tone] = [Math.min(x(total) + size / 2, width - size / 2), ended && !trial.banked ? "loss" : "ink"];
  return [
    pig(nose, y, size, { mood }),
    steps,
    label(nose, y + 0.78 * size, String(words), { width }, { size: 0.42 * size, tone: `${tone} halo`, bold: true }),
  ];
}

function averages(x, floor, size, { tally, next, exact }, frame) {
  const { count, progress } = frame;
  const mean = count ? mix(Number(tally.average), Number(next.average), during(progress, 0.85, 1)) : null;
  const [row, look] = [floor + 2.55 * size, { size, bold: true }];
  return [
    x(mean) < 0.5 * frame.width && softText(frame.width - 8, row, "points in one turn", size - 1, "end"),
    exact && [
      line(x(exact.average), floor - 2.4 * size, x(exact.average), floor, "exact", 3),
      label(x(exact.average), floor - 3 * size, `exact ${exact.average}`, frame, { ...look, tone: "exact halo" }),
    ],
    count && [
      wedge(x(mean), floor + 2, 1.5 * size, "simulated outlined"),
      label(x(mean), row, `average ${tally.average}`, frame, { ...look, size: 1.15 * size, tone: "simulated" }),
    ],
  ];
}

export default function draw({ stops, tried, dice: count, hold: played }, frame) {
  const { values: { hold }, width, height, narrow } = frame;
  const { span: [end, each], tally: final, exact } = stops[hold];
  const now = hold === played ? frame : { ...frame, tally: final, next: final, trial: null };
  const [size, textSize, margin, trackY] = narrow ? [40, 15, 20, 46] : [54, 19, 45, 52];
  const x = scale(0, end, margin, width - margin);
  const [floor, top] = [height - RECORD_HEIGHT - 3.3 * textSize, trackY + size + 1.9 * textSize];

  const pile = (points, count) => ({ x: x(points), count, tone: points ? "simulated" : "loss" });
  const marks = exact ? exact.piles.map(([points, chance]) => ({ x: x(points), chance })) : [];
  const across = x(each) - x(0);
  const room = { floor, height: floor - top, width: 0.86 * across, exact: marks };
  const piles = new Piles(now.tally.piles.map((one) => pile(...one)), room, now);
  const side = [
    boldText(width - 8, top - 6, plural(frame.count, "simulated turn"), 1.1 * textSize, "ink", "end"),
    exact && [
      boldText(width - 8, top + textSize, `experimental: ${now.tally.average}`, textSize, "simulated halo", "end"),
      boldText(width - 8, top + 2.2 * textSize, `theoretical: ${exact.average}`, textSize, "exact halo", "end"),
    ],
  ];
  // While trials are arriving, only the slider's own average keeps pace with them.
  const cards = new Map(frame.count ? tried.map((stop) => [stop, stops[stop].tally.average]) : []);
  if (frame.count) cards.set(hold, now.tally.average);
  const crowded = frame.count && (narrow || x(hold) > width - 13 * textSize); // so the line makes way for the words
  const holdLine = (from, to) => line(x(hold), from, x(hold), to, "seat0", 2.5, "3 7");
  const clearOfLine = (x(hold) < width / 2 ? 0.73 : 0.27) * width;
  const { trial } = now;
  return [
    [
      box(x(0), trackY - size / 2, x(end) - x(0), size, "tint pale"),
      numberLine(x, floor, 0, end, frame),
      exact && exactKey(narrow ? 90 : 200, top - 6, "exact", textSize),
    ],
    [
      holdLine(trackY - size / 2 - 4, top - 1.3 * textSize),
      holdLine(top + (crowded ? (exact ? 3.2 : 0.6) : -1) * textSize, floor),
      label(x(hold), 10, `hold at ${hold}`, frame, { size: textSize, tone: "seat0", bold: true }),
    ],
    piles.draw(textSize - 1, across),
    frame.count ? side : invitation(clearOfLine, mix(top, floor, 0.4), 1.3 * textSize, frame),
    averages(x, floor, textSize, { ...now, exact }, now),
    record(cards, hold, frame),
    climb(x, trackY, size, count, now),
    trial && piles.drop([x(trial.pile), trackY], pile(trial.pile), 1 - (0.7 * ENDING) / seconds(trial)),
  ];
}
