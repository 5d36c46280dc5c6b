/** What a match shows while no board is on show. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import type { Game } from "../../play/session";
import { duration, t } from "../../text/text";
import { nextButton } from "../../widgets/buttons";
import { gem } from "../../widgets/gems";
import { hourglass } from "../../widgets/hourglass";
import { panel } from "../../widgets/panel";
import { medal, who } from "../../widgets/scores";
import { toBeat } from "../game/bar";
import { rollPanel } from "../game/waiting";

export function interlude(game: Game, view: MatchView) {
  const next = () => game.act("next");
  if (view.phase === "ready" || view.phase === "rolling") return rollPanel(game, heading(view));
  if (view.phase === "results") return results(view, next);
  if (view.phase === "handover") {
    return panel(html`
      ${upNext(view)}
      <h2>${t("handover")}</h2>
      ${view.beat === null ? "" : html`<div class="badges">${toBeat(view)}</div>`}
      ${nextButton("play", t("go"), next)}`);
  }
  const isTimed = view.limit !== null;
  return panel(html`
    ${isTimed ? html`<div class="turning">${hourglass({ elapsed: 0, limit: 1, running: false })}</div>` : ""}
    <h2>${t("second-chance")}</h2>
    <p>${t(isTimed ? "second-chance.rule" : "second-chance.untimed")}</p>
    ${upNext(view, "small")}
    ${nextButton("play", t("go"), next)}`);
}

/** Who is to take the tablet. */
function upNext(view: MatchView, look = "") {
  const seat = view.mode === "hotseat" ? view.turn[0] : undefined;
  return seat === undefined ? "" : html`<p class="up-next ${look}">${who(view.players, seat)}</p>`;
}

function heading(view: MatchView) {
  if (!view.tie_break) return upNext(view);
  return html`<h2>${t("tie-break")}</h2><p>${t("tie-break.rule")}</p>${upNext(view, "small")}`;
}

function results(view: MatchView, next: () => void) {
  return panel(html`
    <ol class="ranking">
      ${byPlace(view).map(
        ({ seat, place }) =>
          html`<li>${medal(place)}${who(view.players, seat)}${takings(view, seat)}</li>`,
      )}
    </ol>
    ${nextButton("next", t("next"), next)}`);
}

/** A player's time in this round, and the gems that it won. */
export function takings(view: MatchView, seat: number) {
  const time = view.players[seat]?.time ?? null;
  const prizes = view.prizes.filter((prize) => prize.seat === seat);
  return html`
    <span class="time">${time === null ? t("unfinished") : duration(time)}</span>
    <span class="prizes">
      ${prizes.map(
        (prize) =>
          html`<span class="prize" data-from=${prize.source}>${gem(prize.gem)}<small>+${prize.points}</small></span>`,
      )}
    </span>`;
}

export function byPlace({ players }: MatchView) {
  const last = players.length + 1;
  return players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}
