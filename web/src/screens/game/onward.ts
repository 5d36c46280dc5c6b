import { html } from "lit-html";
import type { Game } from "../../play/session";
import { t } from "../../text/text";
import { nextButton } from "../../widgets/buttons";
import { icon } from "../../widgets/icons";

export function isGuest({ view }: Pick<Game, "view">): boolean {
  return view.mode === "devices" && !view.device?.is_host;
}

/** The button that moves the game on. On several devices only the host has it. */
export function onward(game: Game, label: string, action = () => game.act("next")) {
  return isGuest(game) ? hostsTurn(t("guest.wait")) : nextButton("play", label, action);
}

export function hostsTurn(words: string) {
  return html`<p class="hosts-turn" role="status">${icon("hourglass")}${words}</p>`;
}
