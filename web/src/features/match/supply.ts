/** What a match is played for: the track and the bag, or the rounds that two sides have taken. */

import { html } from "lit-html";
import type { MatchView, SideView } from "../../engine/view";
import { toBeat } from "../../play/screens/bar";
import { sideName } from "../../text/sides";
import { t } from "../../text/text";
import { head } from "../../widgets/animals";
import { avatar } from "../../widgets/avatar";
import { bag, gem, roundTitle } from "../../widgets/gems";

/**
 * Draws the round with the gem track and the bag or, for two sides, the rounds that each has won.
 */
export function matchProgress(view: MatchView) {
  if (!view.sides.length)
    return html`<div class="supply">${roundAndTrack(view)}${bag(view.bag)}</div>`;
  const faces = ({ seats }: SideView) =>
    seats.length ? seats.map((seat) => avatar(view.players, seat)) : head("hyena");
  const isLong = Math.max(view.rounds ?? 0, view.players.length) > 3;
  return html`<div class="stakes ${isLong ? "two-rows" : ""}">
    <h1 class="unseen">${roundTitle(view)}</h1>
    ${view.sides.map((side) => html`<div><span class="faces">${faces(side)}</span>${rubies(view, side)}</div>`)}
    ${view.is_race || !view.running ? "" : toBeat(view)}
  </div>`;
}

/** Draws the round's title and the track, which has the gems on offer in each round. */
export function roundAndTrack(view: MatchView) {
  return html`
    <h1>${roundTitle(view)}</h1>
    <div class="track" aria-hidden="true">
      ${view.track.map(
        ({ gems, taken }, step) =>
          html`<span class="pair ${taken ? "taken" : ""} ${step + 1 === view.round ? "now edged" : ""}">${gems.map(gem)}</span>`,
      )}
    </div>`;
}

/**
 * Draws a ruby for each round that a side has won, and an empty slot for each round still to be
 * played or, if the number of rounds is open, still needed to win.
 */
export function rubies(view: MatchView, side: SideView) {
  const { taken, has_won } = side;
  const hasJustWon = has_won && view.phase === "results";
  const look = (index: number) => {
    if (index >= taken) return "hollow";
    return hasJustWon && index === taken - 1 ? "fresh" : "";
  };
  const wonByOthers = view.sides.reduce((sum, each) => sum + (each === side ? 0 : each.taken), 0);
  const slotCount = view.rounds ? view.rounds - wonByOthers : view.goal;
  const slots = Array.from({ length: slotCount }, (_, index) => look(index));
  return html`<span class="rubies ${(view.rounds ?? 0) > 5 ? "many" : ""}" role="img" aria-label=${t("side.taken", { name: sideName(view, side), taken, goal: view.goal })}>
    ${slots.map((each) => html`<span class=${each}>${gem("ruby")}</span>`)}
  </span>`;
}
