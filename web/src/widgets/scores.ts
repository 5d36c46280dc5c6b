import { html } from "lit-html";
import type { PlayerView } from "../engine/view";
import { nameOf, t } from "../text/text";
import { avatar } from "./avatar";
import { piles } from "./gems";

export function who(players: PlayerView[], seat: number) {
  return html`${avatar(seat, Boolean(players[seat]?.bot))}<bdi class="name" translate="no">${nameOf(players, seat)}</bdi>`;
}

/** A player's name, gems and total. */
export function scoreChip(players: PlayerView[], seat: number, active = false) {
  const { gems = [], score = 0, bot } = players[seat] ?? {};
  return html`<div class="chip seat-${seat} ${active ? "active" : ""}">
    ${avatar(seat, Boolean(bot))}
    <span class="holder"><bdi class="name" translate="no">${nameOf(players, seat)}</bdi><span class="piles">${piles(gems)}</span></span>
    <b data-player=${seat + 1} data-score=${score}>${score}</b>
  </div>`;
}

export function medal(place: number | null) {
  return place === null
    ? html`<span class="medal none" aria-hidden="true">–</span>`
    : html`<span class="medal place-${place}" role="img" aria-label=${t("place", { place })}>${place}</span>`;
}
