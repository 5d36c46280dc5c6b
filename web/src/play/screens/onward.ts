import { html } from "lit-html";
import { t } from "../../text/text";
import { button, nextButton } from "../../widgets/buttons";
import { type Icon, icon } from "../../widgets/icons";
import type { Game } from "../session";
import type { Exits } from "./exits";

export function isGuest({ view }: Pick<Game, "view">): boolean {
  return view.device?.is_host === false;
}

/** The button that moves the game on. On several devices only the host has it. */
export function onward(game: Game, label: string, action = () => game.act("next")) {
  if (!isGuest(game)) return nextButton("play", label, action);
  return game.view.actions.includes("draw")
    ? hostsTurn(t("guest.draw"), "hand")
    : hostsTurn(t("guest.wait"));
}

export function inviteButton(invite: Exits["invite"]) {
  return invite ? button("qr", t("invite"), invite, "invite") : "";
}

export function hostsTurn(words: string, picture: Icon = "hourglass") {
  return html`<p class="hosts-turn row" role="status">${icon(picture)}${words}</p>`;
}
