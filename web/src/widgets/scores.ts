import { html } from "lit-html";
import type { PlayerView } from "../engine/view";
import { nameOf } from "../text/names";
import { t } from "../text/text";
import { avatar, tint } from "./avatar";
import { piles } from "./gems";

/** Draws a player's animal and name. */
export function who(players: PlayerView[], seat: number) {
  return html`${avatar(players, seat)}<bdi class="name" translate="no">${nameOf(players, seat)}</bdi>`;
}

/** Draws a player's animal, name, gems and total. */
export function scoreChip(players: PlayerView[], seat: number, active = false) {
  const { gems = [], score = 0 } = players[seat] ?? {};
  return html`<div class="chip row ${tint(players, seat)} ${active ? "active" : ""}">
    ${avatar(players, seat)}
    <span class="holder spread-row"><bdi class="name" translate="no">${nameOf(players, seat)}</bdi><span class="piles">${piles(gems)}</span></span>
    <b data-player=${seat + 1} data-score=${score}>${score}</b>
  </div>`;
}

/** Draws the medal for a finishing place, or a dash for a player who did not finish. */
export function medal(place: number | null) {
  return place === null
    ? html`<span class="medal centred none" aria-hidden="true">–</span>`
    : html`<span class="medal centred place-${place}" role="img" aria-label=${t("place", { place })}>${place}</span>`;
}
