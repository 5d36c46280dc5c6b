/** The first minute: one tiny puzzle, with a hand that shows how to lay, flip and turn. */

import { html } from "lit-html";
import type { Motion, SoloView } from "../../engine/view";
import { usesMouse } from "../../platform/pointer";
import { seat } from "../../play/screens/seat";
import type { Game } from "../../play/session";
import { t } from "../../text/text";
import { button, nextButton } from "../../widgets/buttons";

/** Returns the instruction for a gesture, worded for a mouse or for a finger. */
function advice(motion: Motion): string {
  const isClick = (motion === "turn" || motion === "flip") && usesMouse();
  return t(isClick ? `lesson.${motion}.mouse` : `lesson.${motion}`);
}

/**
 * Draws the lesson's board under the instruction for the next gesture, with a button to skip it.
 */
export function lessonScreen(game: Game, view: SoloView, skip: () => void) {
  const [board] = view.seats;
  const motion = view.hint?.gesture?.motion;
  return html`<div class="play lesson">
    <header class="spread-row">
      <h1 class=${motion ? "unseen" : ""}>${t("how")}</h1>
      <p role="status">${motion ? html`<span>${advice(motion)}</span>` : ""}</p>
      ${button("skip", t("skip"), skip)}
    </header>
    <div class="stage">
      ${board ? seat(game, board) : ""}
      ${view.paused ? html`<div class="panel column">${nextButton("play", t("resume"), () => game.act("next"))}</div>` : ""}
    </div>
  </div>`;
}
