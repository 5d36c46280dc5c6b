/** What sets each creature apart. In every drawing x = 0 is the middle, so halves can be mirrored. */

import { type SVGTemplateResult, svg } from "lit-html";
import type { Animal } from "../engine/view";
import type { Bot } from "../text/names";

/** The hyena is a team's rival, and nobody's animal. */
export type Creature = Animal | Bot | "hyena";

type Paint =
  | "coat"
  | "limb"
  | "strand"
  | "pale"
  | "deep"
  | "rust"
  | "fur"
  | "night"
  | "spark"
  | "white"
  | "rosy"
  | "tongue"
  | "ink"
  | "line";

export const one = (paint: Paint, path: string) => svg`<path class="paint-${paint}" d=${path} />`;

export const two = (paint: Paint, path: string) =>
  svg`${one(paint, path)}<g transform="scale(-1 1)">${one(paint, path)}</g>`;

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;

interface Shape {
  /** All but the eyes, cheeks and mouth, from x = -20 to 20 and from y = 0 to 40. */
  head: SVGTemplateResult[];
  eye: [x: number, y: number];
  /** Only a mishap opens its eyes. */
  isDrowsy?: boolean;
  cheek?: [x: number, y: number];
  /** Where the mouth laughs, and how it looks when calm. A trunk or a beak hides the calm one. */
  mouth: [y: number, smile?: string];
  /** Replaces the calm mouth. */
  grin?: SVGTemplateResult[];
  /** Moves the laugh out from behind a trunk. */
  laughAside?: number;
  /** Drawn over the mouth. */
  nose?: SVGTemplateResult[];
  /** Behind and over the body, which stands on y = 72. Marks replace the chin's shadow. */
  tail?: SVGTemplateResult[];
  marks?: SVGTemplateResult[];
  /** These replace the common ones. */
  torso?: string;
  wings?: Record<"calm" | "cheer", string>;
  headScale?: number;
}

export const CHIN_SHADOW = one("deep", "M-7.5 41h15l.8 2.5Q0 50-8.3 43.5z");
const MUZZLE = "m-4 1q2 2.6 4-.4 2 3 4 .4";
const SMILE = "m-3.5 1q3.5 3 7 0";
const MANE =
  "M-5.3 4a5.8 5.8 0 0 1 10.6 0 5.8 5.8 0 0 1 8.4 6.2 5.8 5.8 0 0 1 3.3 10.1 5.8 5.8 0 0 1-3.3 10.1 5.8 5.8 0 0 1-8.4 6.2 5.8 5.8 0 0 1-10.6 0 5.8 5.8 0 0 1-8.4-6.2 5.8 5.8 0 0 1-3.3-10.1 5.8 5.8 0 0 1 3.3-10.1A5.8 5.8 0 0 1-5.3 4z";
const STOUT = "M-5 37C-17 50-19 69 0 69S17 50 5 37z";
const snout = (y: number) => `M-2 ${y}q2-1 4 0 .3 1.5-2 2.4-2.3-.9-2-2.4z`;

export const SHAPES: Record<Creature, Shape> = {
  cat: {
    head: [
      two("coat", "M15.5 22Q18 12 15.8 5q-.5-1.4-2-.8Q8 6.5 4 13z"),
      two("rosy", "M14 15q.7-4-.3-7.5Q10 9.5 8 12.5z"),
      one("coat", oval(0, 25, 16.5, 14)),
      two("strand", "m15 25.5 4-1M15 29l4 1"),
      one("rust", oval(0, 14.5, 1, 3) + oval(-3.8, 14.2, 0.9, 2.2) + oval(3.8, 14.2, 0.9, 2.2)),
    ],
    eye: [6.8, 23.5],
    cheek: [11, 29],
    mouth: [29, MUZZLE],
    nose: [one("tongue", snout(26.5))],
    tail: [one("limb", "M8 65q15 3 14-9")],
  },
  bear: {
    head: [
      two("coat", oval(12, 11, 6.2)),
      two("deep", oval(12.2, 10.8, 3.2)),
      one("coat", oval(0, 24.5, 16.5, 14.5)),
      one("pale", oval(0, 30, 7, 6.2)),
    ],
    eye: [7, 22.5],
    cheek: [11.5, 28.5],
    mouth: [29.5, MUZZLE],
    nose: [one("ink", oval(0, 27, 2.6, 1.8))],
    torso: STOUT,
  },
  rabbit: {
    head: [
      two("coat", "M2 20C0 8 3 .5 7.5.5S14 10 9 21z"),
      two("pale", "M5 16C4 9 5 4 7.3 4S10 10 7.5 16z"),
      one("coat", oval(0, 28, 14.5, 11.7)),
      one("white", "M-1.7 31.5h3.4v3.3q-1.7 1-3.4 0z"),
    ],
    eye: [6.2, 26],
    cheek: [10, 31],
    mouth: [30.5, MUZZLE],
    nose: [one("tongue", snout(28))],
    tail: [one("white", oval(12, 65, 3.6))],
  },
  frog: {
    head: [
      two("coat", oval(9.5, 14, 7.2)),
      one("coat", oval(0, 26.5, 19.5, 12.5)),
      two("white", oval(9.5, 14, 4.8)),
      two("deep", oval(2, 22, 0.9)),
    ],
    eye: [9.2, 14.2],
    cheek: [14, 26],
    mouth: [26.5, "m-9 0q9 8 18 0"],
    tail: [two("coat", "M6 72h11a1.6 1.6 0 0 0 0-3.2 1.8 1.8 0 0 0-2-2.8l-9 1z")],
  },
  lion: {
    head: [
      one("coat", MANE),
      one("rust", MANE),
      two("coat", oval(9, 11.5, 3.6)),
      two("rust", oval(9.3, 11.2, 1.7)),
      one("coat", oval(0, 22, 12.8, 12.3)),
      one("pale", oval(0, 27.5, 6.5, 5.3)),
    ],
    eye: [5.6, 20],
    cheek: [9, 25],
    mouth: [26.5, MUZZLE],
    nose: [one("ink", snout(23.8))],
    tail: [
      one("strand", "M9 66q13 2 13-8"),
      one("coat", oval(22, 56, 2.8, 3.8)),
      one("rust", oval(22, 56, 2.8, 3.8)),
    ],
  },
  elephant: {
    head: [
      two("coat", "M6 10C12 1 20 5 20 16S15 33 8 27z"),
      two("deep", "M9 12c4-6 8.5-3 8.5 4S14 28 10 25z"),
      one("coat", oval(0, 20.5, 12.5, 13.5)),
    ],
    eye: [5.8, 19],
    cheek: [8.5, 24.5],
    mouth: [27],
    laughAside: -4,
    nose: [
      one("deep", "M3.5 24q0 6 3 8l-2 1.5zM-3.5 24q-1 6 1 10h3z"),
      one("coat", "M-3.5 23C-3 37 2 42 10 38.5q2-2.5-1.5-4Q3 37 3.5 23z"),
      one("deep", "M-2.3 25q2.3 1 4.6 0v1q-2.3 1-4.6 0zm0 3q2.3 1 4.6 0v1q-2.3 1-4.6 0z"),
    ],
    torso: STOUT,
    marks: [one("deep", "M-5 37H5l5 7Q0 51-10 44z")],
    tail: [one("strand", "M12 63q7 3 9-1")],
  },
  fox: {
    head: [
      two("coat", "M15 21Q18 9 13.5 1 6 5 3 13z"),
      two("deep", "M13 15q1.5-5-.3-9.5Q8 8 7 12z"),
      one("coat", "M0 11q14 0 16 10l4 6Q12 36 0 39-12 36-20 27l4-6q2-10 16-10z"),
      two("white", "M20 27Q12 36 0 39h-.2v-9Q8 24 20 27z"),
    ],
    eye: [7, 22.5],
    cheek: [11, 29.5],
    mouth: [31, SMILE],
    nose: [one("ink", oval(0, 29, 2.3, 1.7))],
    tail: [
      one("coat", "M7 68c16 4 25-5 22-17-10 1-11 12-22 11z"),
      one("white", "M29 51q-5 .4-8.3 4.6l3.5-.3 1.3 3.3 3.7-.6q.6-3.5-.2-7z"),
    ],
  },
  owl: {
    head: [
      one(
        "coat",
        "M0 9q7 0 10 .5L19 5q0 6-3 10c4 14 0 24-16 24s-20-10-16-24q-3-4-3-10l9 4.5Q-7 9 0 9z",
      ),
      two("white", oval(7, 22.5, 7.3)),
      one("deep", "M-6 12q6-1.5 12 0l-6 5z"),
    ],
    eye: [6.6, 22.5],
    cheek: [12, 31],
    mouth: [28.5],
    nose: [svg`<path fill="#ffb13d" d="M-3 27q3-3 6 0l-3 5.5z" />`],
    torso: STOUT,
    wings: {
      calm: "M11 44q12 7 9 20-10-3-9-20z",
      cheer: "M9 46q10-3 19-12 2 7-2 9 0 5-5 6-2 6-10 6z",
    },
    marks: [
      two("deep", "M0 53.5q2 2 4 0-2 4-4 0zM0 57q2.5 2 5 0-2.5 4-5 0zM0 60.5q2 2 4 0-2 4-4 0z"),
    ],
  },
  giraffe: {
    head: [
      two("coat", "M2.5 13l1-9h3l-.5 9zM8 16q4-7 11-5-1 8-11 8z"),
      two("coat", oval(5.2, 3.5, 2.8)),
      two("rust", oval(5.2, 3.5, 2.8)),
      two("rosy", "M11 16q2-3.5 6-3.3-1.5 3.5-6 3.3z"),
      one("coat", oval(0, 21, 10.5, 11.5) + oval(0, 31.5, 11, 8.2)),
      one("rust", oval(-2, 13.5, 2.4, 1.9) + oval(3.5, 14.5, 1.6, 1.3)),
      one("rosy", oval(0, 32.2, 10.6, 7.4)),
      two("rust", oval(3.5, 28.5, 1.1)),
    ],
    eye: [5.3, 21],
    mouth: [31.8, SMILE],
    headScale: 0.85,
    torso: "M-4 30q0 14-3 17C-14 56-13 69 0 69S14 56 7 47q-3-3-3-17z",
    marks: [
      one(
        "rust",
        oval(-1.5, 38, 2) + oval(2, 43, 2.1) + oval(-3, 47, 1.7) + oval(8.5, 61, 1.5, 2.2),
      ),
    ],
    tail: [one("strand", "M9 64q8 3 10-1")],
  },
  monkey: {
    head: [
      two("coat", oval(14.7, 23, 5.2)),
      two("pale", oval(15.2, 23, 3)),
      one("coat", `${oval(0, 24, 13.8, 14.8)}M-5 11q0-5 5-7-1 2 0 3.5Q2 5 6 5.5 3 8 4 11z`),
      one("pale", "M0 18c5-7 14 0 9.5 8C13 33 7 37 0 37s-13-4-9.5-11C-14 18-5 11 0 18z"),
      two("deep", oval(1.4, 27, 0.9)),
    ],
    eye: [5, 22.5],
    cheek: [7.8, 28],
    mouth: [29.5, "m-5 .5q5 5 10 0"],
    tail: [one("strand", "M9 66c18 4 21-13 14-13-5 0-4 6 0 5")],
  },
  mouse: {
    head: [
      two("coat", oval(11, 12, 8.8)),
      two("rosy", oval(11.2, 12, 5.8)),
      one("coat", "M0 15c16 0 18 19 0 24.8C-18 34-16 15 0 15z"),
      two("strand", "m9 31 6 .5M8 33l5 3"),
    ],
    eye: [5, 25],
    cheek: [7.8, 29.5],
    mouth: [31.3, "m-2.5 1.5q2.5 2 5 0"],
    nose: [one("tongue", oval(0, 29.5, 2, 1.6))],
    tail: [one("strand", "M9 66c14 5 8-10 17-9")],
  },
  hippo: {
    head: [
      two("coat", oval(9.5, 7.5, 3.4, 3.9)),
      two("deep", oval(9.7, 7.3, 1.6, 2)),
      one("coat", oval(0, 18, 12.3, 11.5) + oval(0, 29.5, 18, 10.2)),
      one("pale", oval(0, 30, 17, 9)),
      two("deep", oval(6, 25.5, 1.7, 2.1)),
      two("white", "M4 32.5v3q1.5 1.2 3 0v-4z"),
    ],
    eye: [5.5, 16.5],
    cheek: [12.5, 29],
    mouth: [30.5, "m-8 .5q8 4.5 16 0"],
    torso: STOUT,
  },
  hyena: {
    head: [
      two("coat", "M5 15C5 6 11 1 16 2.5c4.5 2 4 12-2 18z"),
      two("fur", "M9.5 13c.5-4.5 3.5-7.5 6-7 2 1.5 1.5 7-1.5 10z"),
      one(
        "coat",
        "M0 10q13 0 14.5 12l3.5 4-3 .8 1.5 3.7-3.5.2Q9 39 0 39t-13-8.3l-3.5-.2 1.5-3.7-3-.8 3.5-4Q-13 10 0 10z",
      ),
      one("fur", "M-5 12l-1-6.5 3.5 2L-1 1l3 5.5L6.5 3 5 12l-5 3.5z"),
      two("deep", oval(11.5, 24, 1.2) + oval(13.3, 27.3, 0.9)),
      one("deep", oval(0, 31, 9, 7.5)),
      two("white", oval(6, 20.5, 3.7, 3.9)),
    ],
    eye: [5.7, 20.8],
    mouth: [30.5, SMILE],
    grin: [
      one("ink", "M-6.5 30.5q7 2 13.5-2C6 38-4 38-6.5 30.5z"),
      one("white", "M-5.2 31.5q6 1.3 11.2-1.5l-.8 2.3q-4.5 2.2-9.4.9z"),
      one("tongue", "M0 35q2.5-1.5 4.5-1c1.5 5-4 6-4.5 1z"),
    ],
    nose: [one("ink", oval(0, 26.8, 3.2, 2.2))],
    tail: [one("strand", "M9 64q7 2 10-3"), one("fur", "M17 62q-1-6 7-9 2 8-4 10.5z")],
    marks: [
      CHIN_SHADOW,
      two("fur", oval(8.3, 53, 1.2) + oval(9.2, 58, 1.4) + oval(7.5, 63.5, 1.2)),
    ],
  },
  "bot-easy": {
    head: [
      two("coat", "M15 23h3q1.5 0 1.5 2v5q0 2-1.5 2h-3z"),
      one("coat", "M-15.5 14h31v17q0 8-8 8h-15q-8 0-8-8z"),
      one("pale", "M-8 19H8q4.5 0 4.5 4.5V31q0 5-5 5h-15q-5 0-5-5v-7.5Q-12.5 19-8 19z"),
      one("night", "M-15 15C-13 3-4 0 4 1s13 5 13.5 10l-5.5-2 3 6z"),
      one("white", "M-15.5 13q15.5-5 31 0a2.2 2.2 0 0 1-1 4.3q-14.5-4.5-29 0a2.2 2.2 0 0 1-1-4.3z"),
      one("spark", oval(17, 10, 2.9)),
    ],
    eye: [6, 24.5],
    cheek: [9, 30],
    mouth: [29.5, "m-2 1.5q2 1.8 4 0"],
    isDrowsy: true,
    torso: STOUT,
    marks: [CHIN_SHADOW, one("night", "M1 52.5a5 5 0 1 0 3.5 7.5A4.5 4.5 0 0 1 1 52.5z")],
  },
  "bot-medium": {
    head: [
      one("coat", "M-1 6h2v6h-2zM-9 11H9q7 0 7 7v14q0 7-7 7H-9q-7 0-7-7V18q0-7 7-7z"),
      two("coat", "M15 20h3q1.5 0 1.5 2v6q0 2-1.5 2h-3z"),
      one("tongue", oval(0, 4.5, 3.2)),
      one("pale", "M-8 15.5H8q4.5 0 4.5 4.5v11q0 4.5-4.5 4.5H-8q-4.5 0-4.5-4.5V20q0-4.5 4.5-4.5z"),
      two("white", oval(7, 22.5, 5.6)),
      two("line", `${oval(7, 22.5, 5.6)}M0 22h1.4m11.3 0H15`),
    ],
    eye: [6.8, 22.8],
    cheek: [9, 31.5],
    mouth: [30, SMILE],
    torso: "M-4 40h8v5h3q4 0 4 4v14q0 4-4 4H-7q-4 0-4-4V49q0-4 4-4h3z",
    marks: [two("tongue", "M0 46l6-3v7l-6-3z"), one("deep", oval(0, 54, 1.2) + oval(0, 59, 1.2))],
  },
  "bot-hard": {
    head: [
      two("spark", "M13 19l7-6-1.5 8H20l-7 10z"),
      one("spark", "M1 0h6L3.5 5.5h4L-2 16l1.5-7.5h-4z"),
      one(
        "coat",
        "M-11 13h22q5 0 4.5 5l-2 13q-.5 3-3 4.5L3 39q-3 1-6 0l-7.5-3.5q-2.5-1.5-3-4.5l-2-13q-.5-5 4.5-5z",
      ),
      one(
        "spark",
        "M-11 17l11 2.5L11 17q2.2 0 2 2.5l-.8 5.5q-.4 2.5-3 2.5H-9.2q-2.6 0-3-2.5l-.8-5.5q-.2-2.5 2-2.5z",
      ),
    ],
    eye: [6, 23.2],
    mouth: [30, "m-3.5 2q4.5 2.5 8-1.5"],
    torso: "M-4 40h8v4h6q4 0 3 4L9 64q-1 3-4 3H-5q-3 0-4-3l-4-16q-1-4 3-4h6z",
    marks: [one("spark", "M0 49h4.5L2 55h4l-9 11 1.5-8h-3.5z")],
  },
};
