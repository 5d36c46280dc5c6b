/** What a match is played for: the track and the bag, or the rounds that two sides have taken. */

import { html } from "lit-html";
import type { MatchView, SideView } from "../../engine/view";
import { toBeat } from "../../play/screens/bar";
import { sideName } from "../../text/sides";
import { t } from "../../text/text";
import { head } from "../../widgets/animals";
import { avatar } from "../../widgets/avatar";
import { bag, gem, roundTitle } from "../../widgets/gems";

export function supply(view: MatchView) {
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

/** A hollow for each round that is left to take, or that the side still needs. */
export function rubies(view: MatchView, side: SideView) {
  const { taken, has_won } = side;
  const look = (index: number) =>
    index >= taken
      ? "hollow"
      : has_won && view.phase === "results" && index === taken - 1
        ? "fresh"
        : "";
  const others = view.sides.reduce((sum, each) => sum + (each === side ? 0 : each.taken), 0);
  const slots = Array.from({ length: view.rounds ? view.rounds - others : view.goal }, (_, index) =>
    look(index),
  );
  return html`<span class="rubies ${(view.rounds ?? 0) > 5 ? "many" : ""}" role="img" aria-label=${t("side.taken", { name: sideName(view, side), taken, goal: view.goal })}>
    ${slots.map((each) => html`<span class=${each}>${gem("ruby")}</span>`)}
  </span>`;
}
