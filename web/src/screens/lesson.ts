/** The first minute: one tiny puzzle, with a hand that shows how to lay, flip and turn. */

import { html } from "lit-html";
import type { App } from "../app";
import { changeSettings } from "../platform/settings";
import type { Session } from "../play/session";
import { t } from "../text/text";
import { button, nextButton } from "../widgets/buttons";
import { seat } from "./seat";

export function lessonScreen(app: App, session: Session) {
  const { view } = session;
  const [board] = view.seats;
  const motion = view.mode === "solo" && view.hint?.gesture?.motion;
  return html`<div class="play lesson">
    <header>
      <h1 class=${motion ? "unseen" : ""}>${t("how")}</h1>
      <p role="status">${motion ? html`<span>${t(`lesson.${motion}`)}</span>` : ""}</p>
      ${button("skip", t("skip"), () => finish(app))}
    </header>
    <div class="stage">
      ${board ? seat(session, board, { coached: true }) : ""}
      ${view.paused ? html`<div class="panel">${nextButton("play", t("resume"), () => session.next())}</div>` : ""}
    </div>
  </div>`;
}

/** Starts the puzzle, keeps a whole hint in the view, and leaves once it is solved. */
export function teach(app: App, session: Session): void {
  const { view, busy, unanswered } = session;
  if (view.mode !== "solo" || busy || unanswered.size) return;
  const needsHint = session.clock.running && ["take", "move"].includes(view.hint?.advice ?? "take");
  if (view.phase === "ready") session.next();
  else if (view.phase === "over") finish(app);
  else if (needsHint) session.askForHint();
}

function finish(app: App): void {
  changeSettings({ taught: true });
  app.home();
}
