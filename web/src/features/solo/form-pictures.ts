/** A picture for each game to play alone. One that has none here shows its icon. */

import { html, svg, type TemplateResult } from "lit-html";
import { type FormEntry, LEVELS } from "../../engine/catalogue";
import type { RungView } from "../../engine/view";
import type { Person } from "../../store/people";
import { head } from "../../widgets/animals";
import { mosaic } from "../../widgets/artwork";
import { hourglass } from "../../widgets/hourglass";
import { namedIcon } from "../../widgets/icons";
import { drawings } from "./stopwatch.svg?artwork";

const STOPWATCH = html`<svg viewBox="0 0 100 100">${drawings.stopwatch}</svg>`;

/** Draws the picture on a solo game's card. A `form` of null stands for the classic timed runs. */
export function formPicture(form: FormEntry | null, person: Person, rung: RungView | undefined) {
  const pictures: Record<string, () => TemplateResult> = {
    rush: () => html`${hourglass({ elapsed: 2, limit: 5, running: false })}<strong>+</strong>`,
    practice: () => ladder(person, rung),
    grow: () =>
      html`${mosaic(["aab", "abb"])}${mosaic(["aab", "abb", "cc.", "cc."])}${mosaic(["aabx", "abbx", "ccxx", "cc.."])}`,
  };
  const picture = form ? (pictures[form.name]?.() ?? namedIcon(form.icon)) : STOPWATCH;
  return html`<div class="form-picture centred-row" aria-hidden="true">${picture}</div>`;
}

/**
 * Draws a staircase with a step for each level, and the player's head as far along their step as
 * their rung is.
 */
function ladder({ animal }: Person, rung: RungView | undefined) {
  const levelIndex = rung ? LEVELS.indexOf(rung.level) : -1;
  const top = (step: number) => 82 - 17 * step;
  const step = (_: unknown, at: number) =>
    svg`<rect class=${at <= levelIndex ? "below" : ""} x=${at * 31} y=${top(at)} width="29" height=${100 - top(at)} rx="4" />`;
  const headX = rung ? levelIndex * 31 - 7 + (14 * (rung.number - 1)) / (rung.of - 1) : 0;
  return html`<svg viewBox="0 0 122 100">
    ${LEVELS.map(step)}
    ${rung ? svg`<svg x=${headX} y=${top(levelIndex) - 29} width="29" height="29">${head(animal)}</svg>` : ""}
  </svg>`;
}
