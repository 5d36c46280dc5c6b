/** The panels that every game waits with: the roll, and the pause. */

import { html, type TemplateResult } from "lit-html";
import { type Game, ROLL_MS } from "../../play/session";
import { t } from "../../text/text";
import { button, nextButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { die } from "../../widgets/die";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { press } from "../../widgets/press";
import { handChoices } from "../../widgets/switches";
import type { Exits } from "./exits";
import { firstNote, markNoteAsTold } from "./first-notes";
import { handOwner } from "./seat";

export function rollPanel(game: Game, heading: TemplateResult | "") {
  const { view, busy } = game;
  const resting = view.phase === "ready" && !busy;
  const motion = resting ? "resting" : view.phase === "ready" ? "tumbling" : "landing";
  const next = () => {
    if (!resting) return;
    markNoteAsTold(game);
    game.act("next");
  };
  return panel(
    html`
      ${heading}
      <div class="throw" ${css({ "--roll": `${ROLL_MS}ms` })} ${press(next)}>
        ${die(motion, motion === "landing" ? view.symbol : null)}
      </div>
      ${resting ? firstNote(game) : ""}
      <div class="reserved">${resting ? nextButton("play", t("roll"), next) : ""}</div>`,
    "roll",
  );
}

export function pausePanel(
  game: Game,
  { home, redraw }: Pick<Exits, "home" | "redraw">,
  giveUp = () => game.act("give-up"),
) {
  const { view } = game;
  const { actions } = view;
  const hands = new Set(
    (view.mode === "solo" ? [0] : view.turn).map((seat) => handOwner(view, seat)),
  );
  return panel(html`
    <div class="emblem">${icon("pause")}</div>
    <h2>${t("paused")}</h2>
    ${nextButton("play", t("resume"), () => game.act("next"))}
    <div class="actions">
      ${actions.includes("stop") ? button("flag", t("stop"), () => game.act("stop")) : ""}
      ${actions.includes("give-up") ? button("flag", t("give-up"), giveUp) : ""}
      ${button("home", t("home"), home)}
    </div>
    ${handChoices([...hands], redraw)}`);
}
