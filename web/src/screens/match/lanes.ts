/** How far those are who play on other devices. */

import { html } from "lit-html";
import type { DeviceView, MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { standing, tint } from "../../widgets/avatar";
import { icon } from "../../widgets/icons";
import { medal } from "../../widgets/scores";

export function lanes({ players }: MatchView, device: DeviceView) {
  const lane = ({ placed, tiles, is_away }: DeviceView["lanes"][number], seat: number) => {
    if (seat === device.own) return "";
    const place = players[seat]?.place ?? null;
    const pips = Array.from(
      { length: Math.min(tiles, 12) },
      (_, index) => html`<i class=${index < placed ? "laid" : ""}></i>`,
    );
    const news = place
      ? html`${medal(place)}<strong>${t("call")}</strong>`
      : is_away
        ? html`${icon("unplugged")}<span class="unseen">${t("lane.away")}</span>`
        : html`<span class="pips" role="img" aria-label=${t("lane.placed", { placed, tiles })}>${pips}</span>`;
    return html`<li class="${tint(players, seat)} ${is_away && !place ? "away" : ""}">
      ${standing(players, seat)}<div><bdi class="name" translate="no">${nameOf(players, seat)}</bdi><span class="news">${news}</span></div>
    </li>`;
  };
  return html`<ul class="lanes">${device.lanes.map(lane)}</ul>`;
}
