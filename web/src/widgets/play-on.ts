import { html } from "lit-html";
import { t } from "../text/text";
import { button, roundButton } from "./buttons";

export interface PlayOn {
  /** Opens the card's game, whether that is begun or new. */
  play(): void;
  startOver(): void;
}

/** Draws Play. For a begun game, which has a `progress`, it draws Continue and a way to start over. */
export function playOrContinue(progress: string, newGame: string, { play, startOver }: PlayOn) {
  const label = progress ? html`${t("resume")} <small>${progress}</small>` : t("menu.play");
  return html`<div class="play-on row">
    ${button("play", label, play, "primary")}${progress ? roundButton("again", newGame, startOver) : ""}
  </div>`;
}
