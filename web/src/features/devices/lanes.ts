/** The lanes beside the board, which show the progress of the players on other devices. */

import { html, type TemplateResult } from "lit-html";
import type { LaneView, MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t, wordsOn } from "../../text/text";
import { standing, tint } from "../../widgets/avatar";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { medal } from "../../widgets/scores";

const MAX_PIPS = 12;

/**
 * Draws a lane for every player except this device's. The host passes the seats whose guests are
 * `missing`, and `invite`, which turns the lanes of absent players into Invite buttons.
 */
export function lanes(
  { players, device, grids }: MatchView,
  missing: number[] = [],
  invite?: () => void,
) {
  const lane = (progress: LaneView, seat: number) => {
    if (seat === device?.own) return "";
    const place = players[seat]?.place ?? null;
    const isGone = (progress.is_away || missing.includes(seat)) && !place;
    const card = (status: TemplateResult) =>
      html`${standing(players, seat)}<span class="centred-stack"><bdi class="name" translate="no">${nameOf(players, seat)}</bdi><span class="news row">${status}</span></span>`;
    return html`<li class="${tint(players, seat)} ${isGone ? "away" : ""}">${
      isGone && invite
        ? html`<button type="button" class="column inset" ${press(invite)}>${card(html`${icon("qr")}${t("invite")}`)}</button>`
        : html`<div class="column inset">${card(laneStatus(progress, place, grids[0]))}</div>`
    }</li>`;
  };
  return html`<ul class="lanes">${device?.lanes.map(lane)}</ul>`;
}

/**
 * Draws a player's medal, a sign that they are away or out of time, or else a dot for each tile.
 */
function laneStatus({ placed, tiles, is_away, is_out }: LaneView, place: number | null, grid = "") {
  if (place) return html`${medal(place)}<strong>${t("call")}</strong>`;
  if (is_away) return html`${icon("unplugged")}<span class="unseen">${t("lane.away")}</span>`;
  if (is_out) return html`${icon("hourglass")}<span class="unseen">${t("unfinished")}</span>`;
  const pips = Array.from(
    { length: Math.min(tiles, MAX_PIPS) },
    (_, index) => html`<i class=${index < placed ? "laid" : ""}></i>`,
  );
  return html`<span class="pips row" role="img" aria-label=${wordsOn(grid, "lane.placed", { placed, tiles })}>${pips}</span>`;
}
