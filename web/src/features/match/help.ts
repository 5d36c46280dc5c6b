/** In a team, a player who has finished can send hints to those who have not. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import type { Game } from "../../play/session";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { avatar, tint } from "../../widgets/avatar";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";

/**
 * Draws a hint button for each teammate whom the player at `seat` can help. With no `seat`, uses
 * the first player on this device who has hints left.
 */
export function helpButtons(game: Game, { helpers, hints, players }: MatchView, seat?: number) {
  const helper = seat === undefined ? helpers[0] : helpers.find((each) => each.seat === seat);
  // The empty row stays, so that sending the last hint does not move the sender's board.
  if (!helper) return hints.some(({ by }) => by === seat) ? html`<div class="help"></div>` : "";
  const { left } = helper;
  const bulb = (to: number) =>
    html`<button type="button" class=${tint(players, to)} data-action="hint"
      aria-label=${t("help.send", { name: nameOf(players, to), left })}
      ${press(({ timeStamp }) => void game.report(helper.seat, { do: "send-hint", to }, timeStamp))}>
      ${icon("hint")}${avatar(players, to)}<span class="left centred-row">${Array.from({ length: left }, () => html`<i></i>`)}</span>
    </button>`;
  return html`<div class="help">${helper.to.map(bulb)}</div>`;
}
