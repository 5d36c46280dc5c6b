/** The backdrops of the journey's twelve lands. Their colours are in scenery.css. */

import { svg } from "lit-html";
import type { AnimalView } from "../../engine/view";
import { ACACIA, BIRD, GIRAFFE, type Landmarks, plant, savanna } from "../../widgets/savanna";

type Tint = "water" | "gleam" | "snow" | "fire" | "smoke" | "shade" | "hollow";

const tinted = (tint: Tint, path: string) => svg`<path class="scenery-${tint}" d=${path} />`;

const GRASS = "M-3 0q-1-6-5-9 5 2 6 6 0-7-2-11 4 4 4 10 1-6 5-9-3 6-3 10 2-3 6-4-4 3-5 7z";
const FLOWER =
  "M-.4 0v-12a2 2 0 1 1-2-3 2 2 0 1 1 2.4-2.4A2 2 0 1 1 2.4-15a2 2 0 1 1-2 3v7q1-3 4-3-1 4-4 5v3z";
const GAZELLE =
  "M-7 0v-9l-1.5-3 2.5.5h8l2-4.5-2-1.5 2.3.2Q4-21 1-23q4 1 4.5 5.5L9-15l-.5 1-2.5-.3L4.5-8 4 0H3l-.5-7H-4l-2 3v4z";
const ELEPHANT =
  "M-13 0v-10l-2 4v-4q1-10 12-9 4 0 6-1 8-2 10 5 1 4 1 10 0 2 2.5 2v1.5Q11-1 11-6l-1-4-4 1V0H2l-1-6h-8l-2 6z";
const REEDS = "M-1 0l-3-12q-2-5-.5-5.5T-3-12L0-3v-13q-1-6 .5-6t.3 6L1-2q1-7 6-10Q3-7 2 0z";
const PALM =
  "M-2 0q4-16 2-29-6 1-9 8-1-7 6-10-7-1-12 3 3-8 13-6-3-4-8-4 7-4 11 3 4-6 11-4-6 1-8 5 9-1 12 6-6-4-12-3 7 4 6 11-3-7-8-9Q5-15 2 0z";
const HIPPO = "M-16 0q2-7 13-5l1-2q2-2 2 1 4-3 6 1l3 .5q2-2.5 4 0 2 1 2 4.5z";
const MOUND = "M-15 0q5-4 6-14 1-7 3-5l2 4q1-9 2-18 2-5 4 0l2 13q2-7 4-3l2 13q2 7 6 10z";
const MEERKAT = "M-7 0q4-1 5-2-1-5 1-9v-3q2-2 3 0l2 1-2 1.5Q4-8 3-7L2-8v7l2 1z";
const BOULDERS =
  "M-28 0l2-11 7-5 13 1 3 5 2-8 14-2 7 6 1 7 6 1 3 6zM-17-16.5l1-9 7-4 13 2 4 7-12 1.5-2 4zM-9-30.5l2-6 7-1 4 4-1 5z";
const LION =
  "M-10 0v-8q-3 1-3 4h-1.5q0-6 6-7l9-.5Q1-18 7-17l2.5 2.5 3 1.5-.5 2.5H9Q8-7 6-5.5V-1l1 1H4L2.5-5.5H-5L-8-3v2l1 1z";
const BAOBAB =
  "M-9 0q4-12 3-25l-9-7c-13 1-12-7-4-7 1-4 8-4 10-2 2-6 14-6 16-1 4-3 11-1 11 3 10 0 9 8-3 7l-9 7Q5-12 9 0zM-3-29l-1-7-7 2zm3 0 3-8h-4zm4 0 7-5-5-1z";
const FLAMINGO =
  "M-.3 0v-9q-4 0-6.5-1 2-5 7-4 3 1 3-1c-3-5 0-9 3-6l1 3-2-2q-2-1-1 2 3 7-3.5 9L4-6 .4-4v4zM.4-8v3L3-6z";
const BAT = "M0 1q-1-2-3-1 0-2-4-1 3-4 6-1v-1.5l1 .7 1-.7V-2q3-3 6 1-4-1-4 1-2-1-3 1z";
const STAR = "M0-2q.3 1.7 2 2Q.3.3 0 2-.3.3-2 0q1.7-.3 2-2z";
const TENT = "M-15 0-1-18l-2-3h1l2 2 2-2h1l-2 3L15 0z";

const birds = (x: number, y: number, path = BIRD) => [
  plant(path, x, y, 0.7),
  plant(path, x + 10, y - 6, -0.5),
  plant(path, x + 16, y + 2, 0.4),
];

/** Irrational steps scatter the stars evenly, and alike at every visit. */
const stars = (side: number) =>
  svg`<g class="scenery-snow">${Array.from({ length: 22 }, (_, index) =>
    plant(
      STAR,
      side * (((index * 0.618 + side * 0.2 + 1) % 1) * 95 - 30),
      62 - index * 2.7,
      0.25 + ((index * 0.414) % 1) * 0.55,
    ),
  )}</g>`;

const pan = tinted("snow", "M-60 88q10-4 34-4 30-3 62 0 22 1 20 3t-22 3q-40 4-74 1-22-1-20-3z");

const LANDS: Record<string, Landmarks> = {
  meadow: {
    before: [
      [
        plant(GAZELLE, -4, 82, 1.1),
        plant(GAZELLE, 17, 83, 0.7),
        plant(GRASS, -18, 97),
        plant(FLOWER, 32, 96, 0.8),
        plant(GRASS, 40, 96, -0.7),
        ...birds(-10, 48),
      ],
      [
        plant(ACACIA, 14, 82, 0.6),
        plant(GRASS, -8, 98),
        plant(FLOWER, 2, 98),
        plant(FLOWER, -19, 99, -0.7),
        plant(GRASS, 22, 96, -0.8),
      ],
    ],
  },
  waterhole: {
    before: [
      [plant(ACACIA, -8, 82, 0.9), plant(GIRAFFE, 23, 83, 0.8)],
      [
        tinted("water", "M-52 89c0-7 62-8 64-1s-64 8-64 1z"),
        tinted("gleam", "M-36 86h22m-17 3h14m-11 3h7"),
        plant(ELEPHANT, 16, 86, -1.05),
        plant(ELEPHANT, -12, 83, -0.55),
        plant(REEDS, -50, 93, 0.6),
      ],
    ],
  },
  grove: {
    behind: [
      [plant(ACACIA, 26, 80, -0.5), plant(ACACIA, -26, 80, 0.7), plant(ACACIA, 48, 83, 0.4)],
      [plant(ACACIA, -34, 82, 0.5), plant(ACACIA, 28, 80, 0.65)],
    ],
    before: [
      [plant(ACACIA, -4, 88, 1.15), plant(GIRAFFE, 14, 89, -0.7)],
      [plant(ACACIA, 8, 88, -1.05), plant(GAZELLE, -14, 88, 0.55)],
    ],
  },
  river: {
    before: [
      [plant(PALM, -8, 84, 1.1), plant(PALM, 12, 84, -0.75), plant(REEDS, 30, 96, 0.7)],
      [
        tinted("water", "M-16 78c-22 5 6 5-10 9s-34 5-44 12h62c6-5 20-8 13-13s-24-4-15-8.5z"),
        tinted("gleam", "M-14 84h7m-10 3h12m-37 7h10"),
        plant(HIPPO, -14, 93, 0.7),
        plant(PALM, 16, 84, -0.9),
        plant(REEDS, 10, 96, 0.7),
      ],
    ],
  },
  termiteHills: {
    behind: [[plant(MOUND, 36, 82, 0.5)], [plant(MOUND, -34, 82, -0.45)]],
    before: [
      [plant(MOUND, -4, 86, 1.25), plant(MOUND, 18, 86, -0.65)],
      [plant(MOUND, 12, 85, -1), plant(MEERKAT, -10, 84, -1), plant(MEERKAT, -20, 85, -0.7)],
    ],
  },
  rocks: {
    behind: [[plant(BOULDERS, 32, 82, -0.5)], [plant(BOULDERS, 42, 82, 0.6)]],
    before: [
      [plant(BOULDERS, -2, 86, 1.05)],
      [plant("M-14 0l5-13-13-8v-3l31 1 8 6 2 7 6 3 3 7z", 6, 87), plant(LION, 4, 63.6, -0.9)],
    ],
  },
  baobabs: {
    behind: [[plant(BAOBAB, 34, 82, -0.45)], [plant(BAOBAB, -30, 82, 0.4)]],
    before: [[plant(BAOBAB, 0, 87, 1.1)], [plant(BAOBAB, 8, 86, -0.9)]],
  },
  saltPan: {
    before: [
      [
        pan,
        plant(FLAMINGO, -6, 88, 1.4),
        plant(FLAMINGO, 12, 87, -1),
        plant(FLAMINGO, 28, 88, 0.7),
      ],
      [pan, plant(FLAMINGO, 12, 88, -1.2), plant(FLAMINGO, -8, 87, -0.8), ...birds(-4, 46)],
    ],
  },
  caves: {
    before: [
      [
        plant("M-46 0l10-20 8-4 6-15 16-5 14 6 7 12 9 5L36 0z", 2, 88),
        tinted("hollow", "M-15 88q-1-17 7-23l2 6 2-8 4 0 2 6 2-3q9 6 9 22z"),
        tinted("fire", "M-4 88q-2-4 3-9 0 3 2 4 2 3 0 5z"),
        ...birds(20, 50, BAT),
      ],
      [
        plant("M-24 0l7-16 9-3 6-11 15-2 9 12 10 4L42 0z", 4, 87),
        tinted("hollow", "M2 87q0-15 8-16t9 16z"),
      ],
    ],
  },
  volcano: {
    behind: [
      [
        tinted(
          "smoke",
          "M0 46c-8-4-7-10-3-11-7-5-3-13 3-11 1-8 13-8 14-1 8 2 5 11-1 11 1 5-5 6-7 12z",
        ),
        plant("M-56 0q36-14 48-40l8 2 8-2q12 26 52 40z", 3, 84),
        tinted(
          "fire",
          "M-5 44l8 1 8-1 4 8q-3 1-4-2-2 2 0 9-1 4-3 0L5 51q-2 0-3 11-2 3-3 0l0-12q-3 0-7 4z",
        ),
      ],
      [plant("M-30 0q18-8 24-20h9q8 13 30 20z", 14, 81)],
    ],
    before: [[plant(BOULDERS, 34, 90, 0.3)], [plant(ACACIA, -8, 86, 0.5)]],
  },
  starryNight: {
    behind: [[stars(1)], [stars(-1), tinted("snow", "M2 36a10 10 0 1 0 11 14A9 9 0 0 1 2 36z")]],
    before: [
      [plant(ACACIA, -2, 84, 0.9)],
      [plant(TENT, 6, 86), tinted("fire", "M2 86l4-11 4 11zm-20 1q-2-4 3-9 0 3 2 4 2 3 0 5z")],
    ],
  },
  summit: {
    behind: [
      [
        plant("M-44 0-12-24l8 5 10-11L44 0z", 0, 82),
        tinted("snow", "M6 52l10 8-6-1-3 4-3-4-5 1z"),
        ...birds(14, 46),
      ],
      [
        plant("M-70 0q32-16 50-45l9-4 8 2 9-2 7 4Q30-16 66 0z", 0, 84),
        tinted("snow", "M-29 52l9-13 9-4 8 2 9-2 7 4 9 13-8-3-2 7-7-7-6 9-5-9-8 6-2-6z"),
        tinted("shade", "M6 35l7 4Q30 68 66 84H26L8 56l2-7z"),
      ],
    ],
    before: [
      [plant(ACACIA, -10, 88, 0.4)],
      [plant(ELEPHANT, -12, 88, -0.45), plant(ELEPHANT, 0, 88, -0.28)],
    ],
  },
};

export function scenery(land: number, animals: AnimalView[]) {
  return savanna(animals, land, Object.values(LANDS)[land]);
}
