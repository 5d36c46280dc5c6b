/** A player who has finished can send hints to teammates, or to a child, who have not. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { avatar, tint } from "../../widgets/avatar";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";

/**
 * Draws a hint button for each player whom the player at `seat` can help. With no `seat`, uses
 * the first player on this device who has hints left.
 */
export function helpButtons(game: Game, view: MatchView, seat?: number) {
  const { helpers, players } = view;
  const helper = seat === undefined ? helpers[0] : helpers.find((each) => each.seat === seat);
  // The empty row stays, so that sending the last hint moves no board.
  if (!helper) return hasHelped(view, seat) ? html`<div class="help"></div>` : "";
  const { left } = helper;
  const bulb = (to: number) =>
    html`<button type="button" class="row ${tint(players, to)}" data-action="hint"
      aria-label=${t("help.send", { name: nameOf(players, to), left })}
      ${press(({ timeStamp }) => void game.report(helper.seat, { do: "send-hint", to }, timeStamp))}>
      ${icon("hint")}${avatar(players, to)}<span class="left centred-row">${Array.from({ length: left }, () => html`<i></i>`)}</span>
    </button>`;
  return html`<div class="help">${helper.to.map(bulb)}</div>`;
}

/**
 * Returns whether the player at `seat` has sent a hint to a board on show. With no `seat`, asks
 * that of the people who have had their turn on this device.
 */
function hasHelped({ hints, players, device }: MatchView, seat?: number): boolean {
  const senders = hints.filter(({ by, to }) => by !== to).map(({ by }) => by);
  if (seat !== undefined) return senders.includes(seat);
  return !device && senders.some((sender) => !players[sender]?.bot);
}
