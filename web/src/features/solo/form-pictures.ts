/** A picture for each game to play alone. One that has none here shows its icon. */

import { html, svg, type TemplateResult } from "lit-html";
import { type FormEntry, LEVELS } from "../../engine/catalogue";
import type { RungView } from "../../engine/view";
import type { Person } from "../../store/people";
import { head } from "../../widgets/animals";
import { mosaic } from "../../widgets/artwork";
import { hourglass } from "../../widgets/hourglass";
import { namedIcon } from "../../widgets/icons";

const STOPWATCH = html`<svg viewBox="0 0 100 100">
  <circle cx="50" cy="57" r="38" /><path d="M39 8h22M50 57V31m0 26 16 11" />
</svg>`;

/** Null stands for the timed runs. */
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

/** A step for each level, with the player so far along their own. */
function ladder({ animal }: Person, rung: RungView | undefined) {
  const own = rung ? LEVELS.indexOf(rung.level) : -1;
  const top = (step: number) => 82 - 17 * step;
  const step = (_: unknown, at: number) =>
    svg`<rect class=${at <= own ? "below" : ""} x=${at * 31} y=${top(at)} width="29" height=${100 - top(at)} rx="4" />`;
  const along = rung ? own * 31 - 7 + (14 * (rung.number - 1)) / (rung.of - 1) : 0;
  return html`<svg viewBox="0 0 122 100">
    ${LEVELS.map(step)}
    ${rung ? svg`<svg x=${along} y=${top(own) - 29} width="29" height="29">${head(animal)}</svg>` : ""}
  </svg>`;
}
