/** The players' animals. Each has a silhouette as well as a colour of its own. */

import { html } from "lit-html";
import { type Creature, one, oval, SHAPES, two } from "./animal-shapes";

type Mood = "calm" | "cheer";

const TORSO = "M-6 39C-15 52-15 69 0 69S15 52 6 39z";
const LEG = "M2 62h7.5v4.5q3 1.5 2.5 4-.3 1.5-2 1.5H4q-2 0-2-2z";
const CHIN_SHADOW = one("deep", "M-7.5 41h15l.8 2.5Q0 50-8.3 43.5z");
const ARMS: Record<Mood, string> = { calm: "M8 48q7 3 9.5 9", cheer: "M8 50q10-3 16-12" };

function face(creature: Creature, mood: Mood) {
  const { head, eye, cheek, mouth, laughAside = 0, nose } = SHAPES[creature];
  const [x, y] = eye;
  const [lips, smile] = mouth;
  const expression =
    mood === "cheer"
      ? [
          two("line", `M${x - 2.6} ${y + 1}q2.6-4.4 5.2 0`),
          one("ink", `M${laughAside - 4.4} ${lips}q4.4 .8 8.8 0c0 8.4-8.8 8.4-8.8 0z`),
          one("tongue", oval(laughAside, lips + 4.4, 2.3, 1.5)),
        ]
      : [
          two("ink", oval(x, y, 2.3, 2.6)),
          // Not mirrored: the light falls on both eyes from one side.
          one("white", oval(0.7 - x, y - 0.9, 0.85) + oval(0.7 + x, y - 0.9, 0.85)),
          smile && one("line", `M0 ${lips}${smile}`),
        ];
  return [head, cheek && two("rosy", oval(...cheek, 2.5, 1.9)), expression, nose];
}

export function head(creature: Creature) {
  return html`<svg class="avatar animal-${creature}" viewBox="0 0 40 40" aria-hidden="true">
    <g transform="translate(20)">${face(creature, "calm")}</g>
  </svg>`;
}

export function figure(creature: Creature, mood: Mood = "calm") {
  const { tail, marks = CHIN_SHADOW, wings, torso = TORSO, headScale = 1.12 } = SHAPES[creature];
  const body = [
    tail,
    wings ? two("coat", wings[mood]) : two("limb", ARMS[mood]),
    two("coat", LEG),
    one("coat", torso),
    one("pale", oval(0, 57.5, 6.5, 8)),
    marks,
  ];
  return html`<svg class="figure animal-${creature} ${mood}" viewBox="0 0 60 72" aria-hidden="true">
    <g transform="translate(30)">${body}<g transform="scale(${headScale})">${face(creature, mood)}</g></g>
  </svg>`;
}
