/** The scenes around the lesson: handing over to the next pupil, and waiting for the engine. */

import { html, type TemplateResult } from "lit-html";
import type { Person } from "../../store/people";
import { displayName } from "../../text/names";
import { t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { button, nextButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { icon } from "../../widgets/icons";
import { savanna } from "../../widgets/savanna";
import type { Lesson } from "./lesson";

/** Draws the next pupil's animal, with the buttons that begin and skip their lesson. */
export function handOverScene(lesson: Lesson) {
  const { pupil } = lesson;
  return scene(
    figure(pupil.animal, "cheer"),
    html`<h1>${t("voice.turn", { name: displayName(pupil) })}</h1>
      <div class="actions">
        ${button("skip", t("skip"), () => lesson.moveOn())}
        ${nextButton("hand", t("lesson"), () => lesson.begin())}
      </div>`,
  );
}

/**
 * Draws the player's animal on its way to a flag, as far along as the download is. `teach` opens
 * the lesson, and is null for a player who needs none.
 */
export function waitingScene({ animal }: Person, progress: number, teach: (() => void) | null) {
  return scene(
    html`<div class="lesson-way" ${css({ "--progress": progress })}>
      ${figure(animal)}${icon("flag")}<progress aria-label=${t("loading")} .value=${progress}></progress>
    </div>`,
    html`<h1>${t("loading")}</h1>${teach ? button("hand", t("lesson"), teach, "primary") : ""}`,
  );
}

/** Draws the savanna, with one part standing on the horizon and another on the ground below. */
function scene(above: TemplateResult, below: TemplateResult) {
  return html`<div class="page scene lesson-scene">
    ${savanna()}<div class="shelf">${above}</div><div class="column">${below}</div>
  </div>`;
}
