/** Draws the two panels that every game waits with: before the roll, and during a pause. */

import { html, type TemplateResult } from "lit-html";
import type { View } from "../../engine/view";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { die } from "../../widgets/die";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { press } from "../../widgets/press";
import { handChoices } from "../../widgets/switches";
import { newcomersAt } from "../newcomers";
import type { Game } from "../session";
import { toBeat } from "./bar";
import type { Exits } from "./exits";
import { firstNote, markNoteAsTold } from "./first-notes";
import { onward } from "./onward";
import { handOwner } from "./seat";
import { explanation, newTwist, twistCaption } from "./twist";

type Part = TemplateResult | "";

/** Draws the panel with the die to roll. `roller` stands beside the die, above `caption`. */
export function rollPanel(
  game: Game,
  exits: Exits,
  heading: Part,
  roller: Part = "",
  caption: Part = "",
) {
  const resting = !game.busy;
  const { view } = game;
  const offer = view.stage ? "" : lessonOffer(view, exits, firstToPlay(view));
  const next = () => {
    if (!resting) return;
    markNoteAsTold(game);
    game.act("next");
  };
  return panel(
    html`
      ${heading}${newTwist(view)}
      <div class="cast shelf">
        ${roller}<div class="throw" ${press(next)}>${die(resting ? "resting" : "tumbling", null)}</div>
      </div>
      ${caption}${twistCaption(view)}${resting ? firstNote(game) : ""}
      <div class="reserved actions">${resting ? [offer, onward(game, t("roll"), next)] : ""}</div>`,
    "roll turn",
  );
}

/** Returns the seats that play straight after the first roll. */
function firstToPlay(view: View): number[] {
  return view.kind === "match" && !view.is_race ? view.turn : [...view.players.keys()];
}

/** Draws the button that opens the lesson, if a newcomer plays in any of these seats. */
export function lessonOffer(view: View, { teach }: Pick<Exits, "teach">, seats: number[]) {
  const pupils = newcomersAt(view, seats);
  return pupils.length ? button("hand", t("lesson"), () => teach(pupils), "offer") : "";
}

/** Draws the pause panel: Resume, the ways to end the game, and the choice of hand. */
export function pausePanel(
  game: Game,
  { home, refresh, afresh }: Exits,
  giveUp = () => game.act("give-up"),
) {
  const { view } = game;
  const { actions } = view;
  const hands = new Set(
    (view.kind === "run" ? [0] : view.turn).map((seat) => handOwner(view, seat)),
  );
  return panel(html`
    ${explanation(view) || html`<div class="emblem">${icon("pause")}</div>`}
    <h2>${t("paused")}</h2>
    ${view.kind === "run" && view.beat !== null ? html`<div class="badges">${toBeat(view)}</div>` : ""}
    ${onward(game, t("resume"))}
    <div class="actions">
      ${actions.includes("stop") ? button("flag", t(view.kind === "run" && view.rung ? "stop" : "stop.here"), () => game.act("stop")) : ""}
      ${actions.includes("give-up") ? button("flag", t("give-up"), giveUp) : ""}
      ${afresh ? button("again", t("hand-in.afresh"), afresh) : ""}
      ${button("home", t("home"), home)}
    </div>
    ${handChoices([...hands], refresh, view.grids[0])}`);
}
