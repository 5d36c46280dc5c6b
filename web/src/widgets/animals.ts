/** Draws the players' animals. Each has its own silhouette as well as its own colour. */

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Mood } from "../engine/view";
import { type Creature, SHAPES } from "./animal-shapes";
import { drawings as BODY } from "./animals/body.svg?artwork";

/** The colours of a face's features. Each is a `paint-` class in animals.css. */
type Paint = "ink" | "line" | "rosy" | "tongue" | "white";

/** In degrees. */
const HEAD_TILT: Record<Mood, number> = { calm: 0, cheer: 0, think: -7, droop: 6 };
/** How far the open eyes move to the right and down. */
const GAZE = { calm: [0, 0], think: [0.9, -1], droop: [0, 0.9] } as const;

/** Draws a creature's head alone. */
export function head(creature: Creature, mood: Mood = "calm") {
  return html`<svg class="avatar animal-${creature} ${mood}" viewBox="0 0 40 40" aria-hidden="true">
    <g transform="translate(20)">${guard([creature, mood], () => face(creature, mood))}</g>
  </svg>`;
}

/** Draws a whole creature, standing. */
export function figure(creature: Creature, mood: Mood = "calm") {
  const { parts, headScale = 1.12 } = SHAPES[creature];
  const { tail, wings, torso = BODY.torso, marks = BODY.marks } = parts;
  const body = [tail, arms(creature, mood), BODY.legs, torso, BODY.belly, marks];
  const armToChin = mood === "think" && !wings ? BODY["arm-to-chin"] : "";
  return html`<svg class="figure animal-${creature} ${mood}" viewBox="0 0 60 72" aria-hidden="true">
    <g transform="translate(30)">${body}<g transform="rotate(${HEAD_TILT[mood]} 0 42)scale(${headScale})">${face(creature, mood)}</g>${armToChin}</g>
  </svg>`;
}

/** Returns the arms that suit a mood, or the wings of a creature that has wings. */
function arms(creature: Creature, mood: Mood) {
  const { parts } = SHAPES[creature];
  if (parts.wings) return mood === "cheer" ? parts["raised-wings"] : parts.wings;
  return BODY[mood === "think" ? "arms-droop" : `arms-${mood}`];
}

/** Returns the layers of a head, from the back to the front. */
function face(creature: Creature, mood: Mood) {
  const { parts, cheek } = SHAPES[creature];
  const cheeks = cheek && mirrored("rosy", oval(...cheek, 2.5, 1.9));
  return [parts.head, cheeks, eyes(creature, mood), mouth(creature, mood), parts.nose];
}

/** Draws the eyes for a mood: laughing arcs, shut lids, or pupils with a gleam. */
function eyes(creature: Creature, mood: Mood) {
  const { eye, isDrowsy } = SHAPES[creature];
  const [x, y] = eye;
  if (mood === "cheer") return mirrored("line", `M${x - 2.6} ${y + 1}q2.6-4.4 5.2 0`);
  if (isDrowsy && mood !== "droop") return mirrored("line", `M${x - 2.8} ${y}q2.8 3.4 5.6 0`);
  // Open eyes are not mirrored: both look one way, and the light falls on them from one side.
  const [aside, down] = GAZE[mood];
  const inBothEyes = (dx: number, dy: number, rx: number, ry?: number) =>
    [-x, x].map((eyeX) => oval(eyeX + aside + dx, y + down + dy, rx, ry)).join("");
  const pupils = painted("ink", inBothEyes(0, 0, 2.3, mood === "droop" ? 2.2 : 2.6));
  const gleams = painted("white", inBothEyes(0.7, -0.9, 0.85));
  const brows = mood === "droop" ? mirrored("line", `M${x - 2} ${y - 4.4}l4.2 1.5`) : "";
  return [pupils, gleams, brows];
}

/** Draws the mouth for a mood. A creature with a trunk or a beak shows a mouth only to laugh. */
function mouth(creature: Creature, mood: Mood) {
  const { parts, lips, smile, laughAside = 0 } = SHAPES[creature];
  if (mood === "cheer") {
    return [
      painted("ink", `M${laughAside - 4.4} ${lips}q4.4 .8 8.8 0c0 8.4-8.8 8.4-8.8 0z`),
      painted("tongue", oval(laughAside, lips + 4.4, 2.3, 1.5)),
    ];
  }
  if (mood === "calm" && parts.grin) return parts.grin;
  if (!smile) return "";
  if (mood === "droop") return painted("ink", oval(0, lips + 2.2, 1.5, 1.8));
  return painted("line", mood === "think" ? `M-1.5 ${lips + 2}l4.5-.8` : `M0 ${lips}${smile}`);
}

function painted(paint: Paint, path: string) {
  return svg`<path class="paint-${paint}" d=${path} />`;
}

/** Draws a path, and its mirror image on the other side of x = 0. */
function mirrored(paint: Paint, path: string) {
  return svg`${painted(paint, path)}<g transform="scale(-1 1)">${painted(paint, path)}</g>`;
}

/** Returns the SVG path of an ellipse with this centre and these radii. */
function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;
}
