/** Each sound, note by note, and how it vibrates. */

import {
  bleep,
  drum,
  glass,
  type Instrument,
  marimba,
  type Strike,
  shaker,
  wood,
} from "./instruments";

export interface Sound {
  notes: Strike[][];
  /** The vibration: milliseconds on and off, by turns. */
  buzz?: number[];
}

/** Returns notes that follow each other `step` seconds apart. A step of 0 makes a chord. */
const run = (play: Instrument, pitches: number[], step: number, start = 0, loudness = 1) =>
  pitches.flatMap((pitch, index) => play(pitch, start + index * step, loudness));

const SHAKES = [0, 0.04, 0.1, 0.13, 0.2, 0.23, 0.3, 0.34];
/** When the die on the screen meets the table. */
const BOUNCES = [0.45, 0.52, 0.8, 0.86, 0.93, 0.98];

/** Returns the end of a fanfare: a drum and a full chord, with high glass notes above them. */
const climax = (start: number) => [
  drum(131, start),
  shaker(6000, start),
  run(marimba, [523, 659, 784, 1047], 0.012, start, 0.65),
  run(glass, [1568, 2093, 2637, 3136], 0.07, start + 0.1, 0.55),
];

export const SOUNDS = {
  "pick-up": { notes: [wood(740, 0, 0.45)] },
  turn: { notes: [wood(880, 0, 0.3), wood(1040, 0.035, 0.35)] },
  snap: { notes: [wood(620, 0, 0.5), wood(440, 0.022, 1.1)], buzz: [12] },
  knock: { notes: [wood(330, 0, 1.2), drum(150, 0, 0.45), wood(392, 0.05, 0.3)], buzz: [18] },
  loose: { notes: [wood(260, 0, 0.7)] },
  clear: { notes: [run(wood, [700, 560, 620, 470, 400], 0.04, 0, 0.55)] },
  die: {
    notes: [
      ...SHAKES.map((at, index) => wood(1100 + 170 * (index % 3), at, 0.3)),
      ...BOUNCES.map((at, index) => wood(640 + 110 * (index % 3), at, 1 - 0.12 * index)),
    ],
    buzz: [0, 450, 20, 330, 15],
  },
  tick: { notes: [wood(988, 0, 0.6)], buzz: [8] },
  "time-up": { notes: [run(marimba, [392, 311, 233], 0.16)], buzz: [150] },
  ubongo: {
    notes: [drum(196, 0, 0.7), run(marimba, [392, 523, 659, 784, 880], 0.065), ...climax(0.39)],
    buzz: [30, 50, 70],
  },
  gems: { notes: [run(glass, [1319, 1568, 1976, 2637], 0.17)], buzz: [10, 160, 10] },
  draw: {
    notes: [run(shaker, [2400, 3000], 0.06), run(glass, [1568, 2093], 0.12, 0.12)],
    buzz: [10],
  },
  beep: { notes: [run(bleep, [660, 880], 0.07)] },
  finale: {
    notes: [
      run(drum, [131, 196, 131], 0.26, 0, 0.8),
      run(marimba, [523, 523, 659, 784, 659, 784], 0.13),
      ...climax(0.85),
    ],
  },
} satisfies Record<string, Sound>;
