/**
 * Each creature's drawing, and where its eyes and mouth go. Those change with the mood, so
 * animals.ts draws them. In every drawing x = 0 is the middle, and the feet stand on y = 72.
 */

import type { SVGTemplateResult } from "lit-html";
import type { Animal } from "../engine/view";
import type { Bot } from "../text/names";
import { drawings as bear } from "./animals/bear.svg?artwork";
import { drawings as botEasy } from "./animals/bot-easy.svg?artwork";
import { drawings as botHard } from "./animals/bot-hard.svg?artwork";
import { drawings as botMedium } from "./animals/bot-medium.svg?artwork";
import { drawings as cat } from "./animals/cat.svg?artwork";
import { drawings as elephant } from "./animals/elephant.svg?artwork";
import { drawings as fox } from "./animals/fox.svg?artwork";
import { drawings as frog } from "./animals/frog.svg?artwork";
import { drawings as giraffe } from "./animals/giraffe.svg?artwork";
import { drawings as hippo } from "./animals/hippo.svg?artwork";
import { drawings as hyena } from "./animals/hyena.svg?artwork";
import { drawings as lion } from "./animals/lion.svg?artwork";
import { drawings as monkey } from "./animals/monkey.svg?artwork";
import { drawings as mouse } from "./animals/mouse.svg?artwork";
import { drawings as owl } from "./animals/owl.svg?artwork";
import { drawings as rabbit } from "./animals/rabbit.svg?artwork";

/** Anything that has a face. The hyena is a team's rival, and no player's animal. */
export type Creature = Animal | Bot | "hyena";

interface Shape {
  /**
   * The groups of the creature's SVG file. Only `head` is required, and spans x = -20 to 20 and
   * y = 0 to 40. `nose` covers the mouth, `grin` replaces the calm mouth, `wings` and
   * `raised-wings` replace the arms, and `tail` lies behind the body. `torso` and `marks` replace
   * the groups of those names in body.svg.
   */
  parts: Record<string, SVGTemplateResult>;
  /** The centres of the right-hand eye and cheek. The left-hand ones are their mirror images. */
  eye: [x: number, y: number];
  cheek?: [x: number, y: number];
  /** The y of the mouth. */
  lips: number;
  /** The calm mouth, as a path from the middle of the lips. A trunk or a beak leaves no room for it. */
  smile?: string;
  /** How far the laughing mouth moves to the right, to show beside a trunk. */
  laughAside?: number;
  /** Whether the eyes stay shut unless the creature is sad. */
  isDrowsy?: boolean;
  headScale?: number;
}

const MUZZLE = "m-4 1q2 2.6 4-.4 2 3 4 .4";
const SMILE = "m-3.5 1q3.5 3 7 0";

export const SHAPES: Record<Creature, Shape> = {
  cat: { parts: cat, eye: [6.8, 23.5], cheek: [11, 29], lips: 29, smile: MUZZLE },
  bear: { parts: bear, eye: [7, 22.5], cheek: [11.5, 28.5], lips: 29.5, smile: MUZZLE },
  rabbit: { parts: rabbit, eye: [6.2, 26], cheek: [10, 31], lips: 30.5, smile: MUZZLE },
  frog: { parts: frog, eye: [9.2, 14.2], cheek: [14, 26], lips: 26.5, smile: "m-9 0q9 8 18 0" },
  lion: { parts: lion, eye: [5.6, 20], cheek: [9, 25], lips: 26.5, smile: MUZZLE },
  elephant: { parts: elephant, eye: [5.8, 19], cheek: [8.5, 24.5], lips: 27, laughAside: -4 },
  fox: { parts: fox, eye: [7, 22.5], cheek: [11, 29.5], lips: 31, smile: SMILE },
  owl: { parts: owl, eye: [6.6, 22.5], cheek: [12, 31], lips: 28.5 },
  giraffe: { parts: giraffe, eye: [5.3, 21], lips: 31.8, smile: SMILE, headScale: 0.85 },
  monkey: { parts: monkey, eye: [5, 22.5], cheek: [7.8, 28], lips: 29.5, smile: "m-5 .5q5 5 10 0" },
  mouse: {
    parts: mouse,
    eye: [5, 25],
    cheek: [7.8, 29.5],
    lips: 31.3,
    smile: "m-2.5 1.5q2.5 2 5 0",
  },
  hippo: {
    parts: hippo,
    eye: [5.5, 16.5],
    cheek: [12.5, 29],
    lips: 30.5,
    smile: "m-8 .5q8 4.5 16 0",
  },
  hyena: { parts: hyena, eye: [5.7, 20.8], lips: 30.5, smile: SMILE },
  "bot-easy": {
    parts: botEasy,
    eye: [6, 24.5],
    cheek: [9, 30],
    lips: 29.5,
    smile: "m-2 1.5q2 1.8 4 0",
    isDrowsy: true,
  },
  "bot-medium": { parts: botMedium, eye: [6.8, 22.8], cheek: [9, 31.5], lips: 30, smile: SMILE },
  "bot-hard": { parts: botHard, eye: [6, 23.2], lips: 30, smile: "m-3.5 2q4.5 2.5 8-1.5" },
};
