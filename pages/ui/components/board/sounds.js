// Short tunes, made by the browser. Thirty devices share a room, so a new tab is always silent.

import * as memory from "#ui/components/kit/memory.js";

const VOLUME = 0.12;
const [C, E, G, HIGH_C] = [523, 659, 784, 1047]; // Hz

// A tune is its wave and its notes. A note is a pitch, its seconds, and a pitch to slide to.
const TUNES = {
  roll: ["triangle", [300, 0.04], [220, 0.05], [340, 0.06]],
  bank: ["sine", [G, 0.08], [HIGH_C, 0.22]],
  "big-bank": ["sine", [C, 0.07], [E, 0.07], [G, 0.07], [HIGH_C, 0.3]],
  comeback: ["triangle", [C, 0.16, G], [G, 0.08], [HIGH_C, 0.3]],
  "pig-out": ["sawtooth", [170, 0.13, 250], [220, 0.24, 90]], // an oink
  wipe: ["sawtooth", [170, 0.13, 250], [260, 0.6, 50]],
  win: ["triangle", [C, 0.12], [E, 0.12], [G, 0.12], [HIGH_C, 0.2], [G, 0.1], [HIGH_C, 0.45]],
  goal: ["triangle", [HIGH_C, 0.12], [G, 0.12], [HIGH_C, 0.12], [G, 0.25]], // a bell for the last lap
  draw: ["triangle", [E, 0.18], [G, 0.18], [E, 0.18], [E, 0.4]],
  loss: ["triangle", [G / 2, 0.2], [E / 2, 0.2], [C / 2, 0.4]],
};

let audio;
let on = Boolean(memory.get("sound"));

export const isOn = () => on;

export function toggle() {
  memory.set("sound", (on = !on));
  play("bank");
}

export function play(cue) {
  // After a refresh a browser allows no sound until a press, and would save the tunes up.
  if (!on || !TUNES[cue] || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, ...notes] = TUNES[cue];
  let start = audio.currentTime;
  for (const [frequency, seconds, slide = frequency] of notes) {
    const [tone, loudness] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    const end = start + seconds;
    tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(slide, end);
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 20, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop((start = end));
  }
}
