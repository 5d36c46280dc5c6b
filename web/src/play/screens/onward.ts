import { html } from "lit-html";
import { t } from "../../text/text";
import { button, nextButton } from "../../widgets/buttons";
import { type Icon, icon } from "../../widgets/icons";
import type { Game } from "../session";
import type { Exits } from "./exits";

/** Returns whether this device has joined a match that another device runs. */
export function isGuest({ view }: Pick<Game, "view">): boolean {
  return view.device?.is_host === false;
}

/** Draws the button that moves the game on. A guest is told to draw a gem or to wait instead. */
export function onward(game: Game, label: string, action = () => game.act("next")) {
  if (!isGuest(game)) return nextButton("play", label, action);
  return game.view.actions.includes("draw")
    ? hostsTurn(t("guest.draw"), "hand")
    : hostsTurn(t("guest.wait"));
}

/** Draws the button that invites other devices, if this host has a seat to fill. */
export function inviteButton(invite: Exits["invite"]) {
  return invite ? button("qr", t("invite"), invite, "invite") : "";
}

/** Draws the message that a guest sees in place of a button that only the host has. */
export function hostsTurn(words: string, picture: Icon = "hourglass") {
  return html`<p class="hosts-turn lozenge" role="status">${icon(picture)}${words}</p>`;
}
