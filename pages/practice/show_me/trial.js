// One trial: its devices, and a slot for the result of each go.

import * as devices from "#practice/show_me/devices.js";
import { boldText, softText } from "#ui/components/stage/captions.js";
import { at, box, circle, during, layoutFor, mix } from "#ui/components/stage/svg.js";

export const JUDGED = 0.72; // of a trial: its goes are over

const LAYOUT = {
  width: { wide: 290, narrow: 360 },
  deviceY: { wide: 118, narrow: 64 },
  zoom: { wide: 1.08, narrow: 0.6 },
  slotsY: { wide: 272, narrow: 44 },
  wordsY: { wide: 334, narrow: 94 },
  slot: { wide: 58, narrow: 50 },
};

/** Where the devices and the slots go. On a phone, the slots are beside the devices. */
export function arrange({ devices: all, uses }, narrow) {
  const layout = layoutFor(LAYOUT, narrow);
  const zoom = all.length > 1 ? Math.min(layout.zoom, narrow ? 0.52 : 0.68) : layout.zoom;
  const left = narrow ? all.length * 210 * zoom + 4 : 0;
  const [middle, slot] = [(left + layout.width) / 2, Math.min(layout.slot, (layout.width - left) / uses.length)];
  return {
    ...layout, zoom, middle, slot,
    deviceX: (device) => (narrow ? left : layout.width) / 2 + (device - (all.length - 1) / 2) * 210 * zoom,
    slotX: (go) => middle + (go - (uses.length - 1) / 2) * slot,
  };
}

export function draw(data, { trial, tally, progress, narrow }) {
  const { devices: all, uses, given, putBack } = data;
  const { deviceX, deviceY, zoom, slot, slotX, slotsY, middle, wordsY } = arrange(data, narrow);
  const shown = trial ?? tally.last;
  const goes = shown?.goes ?? [];
  const reached = given + (uses.length - given) * Math.min(progress / JUDGED, 1);
  const through = (go) => Math.min(Math.max(reached - go, 0), 1);

  const drawn = all.map((device, place) => {
    const begun = goes.map((_, go) => go).filter((go) => uses[go] === place && through(go) > 0);
    const [latest, before] = [begun.at(-1), goes[begun.at(-2)] ?? tally.last?.goes[uses.lastIndexOf(place)]];
    const isOut = (go) => through(go) > devices.LANDS && !(putBack && through(go) === 1);
    const turn = {
      go: goes[latest] ?? before,
      progress: latest === undefined ? 1 : through(latest),
      from: before?.aim ?? 0,
      gone: begun.filter(isOut).map((go) => goes[go].part),
    };
    const name = all.length > 1 && all[0].kind === all[1].kind && softText(0, 118, "AB"[place], 26);
    return at(deviceX(place), deviceY, [devices.draw(device, turn), name], { zoom });
  });

  const results = goes.map((go, place) => {
    if (through(place) <= devices.LANDS) return null;
    const [device, moved] = [all[uses[place]], during(through(place), devices.LANDS, 1)];
    const [x, y, size] = devices.source(device, go);
    const [fromX, fromY] = [deviceX(uses[place]) + zoom * x, deviceY + zoom * y];
    const to = [mix(fromX, slotX(place), moved), mix(fromY, slotsY, moved), mix(zoom * size, 0.86 * slot, moved)];
    return devices.token(...to, go, device);
  });

  const known = given > 0 && [
    box(slotX(0) - slot / 2, slotsY - 0.55 * slot, given * slot, 1.1 * slot, "wood pale", 10),
    softText(slotX((given - 1) / 2), slotsY + (narrow ? -1 : 1) * (0.55 * slot + 9), "already", 14),
  ];
  const slots = uses.map((_, go) => (!goes[go] || through(go) < 1) && circle(slotX(go), slotsY, 0.36 * slot, "gap"));
  const tone = data.hasPrizes || shown?.pile === 0 ? "simulated" : "soft";
  const words = shown && progress >= JUDGED && boldText(middle, wordsY, shown.words, narrow ? 19 : 26, tone);
  return [drawn, [known, slots, words], results];
}
