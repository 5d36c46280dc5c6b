/** The players' animals. Each has a silhouette as well as a colour of its own. */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Mood } from "../engine/view";
import { CHIN_SHADOW, type Creature, one, oval, SHAPES, two } from "./animal-shapes";

const TORSO = "M-6 39C-15 52-15 69 0 69S15 52 6 39z";
const LEG = "M2 62h7.5v4.5q3 1.5 2.5 4-.3 1.5-2 1.5H4q-2 0-2-2z";
const ARMS = { calm: "M8 48q7 3 9.5 9", cheer: "M8 50q10-3 16-12", droop: "M8 48q5 5 5.5 12" };
const ARM_TO_CHIN = "M9 50q9 2 1-6";
/** In degrees. */
const HEAD_TILT: Record<Mood, number> = { calm: 0, cheer: 0, think: -7, droop: 6 };

function face(creature: Creature, mood: Mood) {
  const { head, cheek, nose } = SHAPES[creature];
  const cheeks = cheek && two("rosy", oval(...cheek, 2.5, 1.9));
  return [head, cheeks, eyes(creature, mood), mouthOf(creature, mood), nose];
}

function eyes(creature: Creature, mood: Mood) {
  const { eye, isDrowsy } = SHAPES[creature];
  const [x, y] = eye;
  if (mood === "cheer") return two("line", `M${x - 2.6} ${y + 1}q2.6-4.4 5.2 0`);
  if (isDrowsy && mood !== "droop") return two("line", `M${x - 2.8} ${y}q2.8 3.4 5.6 0`);
  // Not mirrored: both eyes look one way, and the light falls on them from one side.
  const [aside, down] = { calm: [0, 0], think: [0.9, -1], droop: [0, 0.9] }[mood] as [
    number,
    number,
  ];
  const both = (dx: number, dy: number, rx: number, ry?: number) =>
    [-x, x].map((at) => oval(at + aside + dx, y + down + dy, rx, ry)).join("");
  return [
    one("ink", both(0, 0, 2.3, mood === "droop" ? 2.2 : 2.6)),
    one("white", both(0.7, -0.9, 0.85)),
    mood === "droop" ? two("line", `M${x - 2} ${y - 4.4}l4.2 1.5`) : "",
  ];
}

function mouthOf(creature: Creature, mood: Mood) {
  const { mouth, grin, laughAside = 0 } = SHAPES[creature];
  const [lips, smile] = mouth;
  if (mood === "cheer") {
    return [
      one("ink", `M${laughAside - 4.4} ${lips}q4.4 .8 8.8 0c0 8.4-8.8 8.4-8.8 0z`),
      one("tongue", oval(laughAside, lips + 4.4, 2.3, 1.5)),
    ];
  }
  if (mood === "calm" && grin) return grin;
  if (!smile) return "";
  if (mood === "droop") return one("ink", oval(0, lips + 2.2, 1.5, 1.8));
  return one("line", mood === "think" ? `M-1.5 ${lips + 2}l4.5-.8` : `M0 ${lips}${smile}`);
}

export function head(creature: Creature, mood: Mood = "calm") {
  return html`<svg class="avatar animal-${creature} ${mood}" viewBox="0 0 40 40" aria-hidden="true">
    <g transform="translate(20)">${guard([creature, mood], () => face(creature, mood))}</g>
  </svg>`;
}

export function figure(creature: Creature, mood: Mood = "calm") {
  const { tail, marks = CHIN_SHADOW, wings, torso = TORSO, headScale = 1.12 } = SHAPES[creature];
  const body = [
    tail,
    wings
      ? two("coat", wings[mood === "cheer" ? mood : "calm"])
      : two("limb", ARMS[mood === "think" ? "droop" : mood]),
    two("coat", LEG),
    one("coat", torso),
    one("pale", oval(0, 57.5, 6.5, 8)),
    marks,
  ];
  return html`<svg class="figure animal-${creature} ${mood}" viewBox="0 0 60 72" aria-hidden="true">
    <g transform="translate(30)">${body}<g transform="rotate(${HEAD_TILT[mood]} 0 42)scale(${headScale})">${face(creature, mood)}</g>${mood === "think" && !wings ? one("limb", ARM_TO_CHIN) : ""}</g>
  </svg>`;
}
