/** The end of a match. */

import { html } from "lit-html";
import type { MatchView } from "../../engine/view";
import { nameOf } from "../../text/names";
import { t } from "../../text/text";
import { avatar, tint } from "../../widgets/avatar";
import { button } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { css } from "../../widgets/css";
import { piles } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { panel } from "../../widgets/panel";
import { medal, who } from "../../widgets/scores";
import type { Exits } from "../game/exits";
import { byPlace } from "./interludes";

export function finale(view: MatchView, exits: Exits) {
  return html`<div class="page">${panel(html`
    ${standings(view)}
    <div class="actions">
      ${button("again", t("rematch"), exits.again, "primary")}
      ${button("home", t("home"), exits.home)}
    </div>`)}</div>`;
}

function winnerTitle(name: string) {
  const [before, after] = t("winner", { name: "\n" }).split("\n");
  return html`${before}<bdi translate="no">${name}</bdi>${after}`;
}

function standings(view: MatchView) {
  const ranked = byPlace(view);
  const winners = ranked.filter(({ place }) => place === 1);
  const top = Math.max(1, ...ranked.map(({ score }) => score));
  const title =
    ranked.length === 1
      ? t("well-done")
      : winners.length > 1
        ? t("winners")
        : winnerTitle(nameOf(view.players, ranked[0]?.seat ?? 0));
  return html`
    <div class="winners">
      ${confetti()}
      ${winners.map(({ seat }) => html`<span>${icon("crown")}${avatar(view.players, seat)}</span>`)}
    </div>
    <h1>${title}</h1>
    <ol class="ranking final">
      ${ranked.map(
        ({
          seat,
          place,
          gems,
          score,
        }) => html`<li class=${tint(view.players, seat)} ${css({ "--score": score, "--share": score / top })}>
          ${medal(place)}${who(view.players, seat)}
          <span class="piles">${piles(gems)}</span>
          <b class="count-up" data-player=${seat + 1} data-score=${score}>
            <span class="unseen">${t("count.points", { count: score })}</span>
          </b>
        </li>`,
      )}
    </ol>`;
}
