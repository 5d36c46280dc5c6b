/** The end of a game. */

import { html } from "lit-html";
import type { View } from "../engine/requests";
import type { MatchView, SoloView } from "../engine/view";
import { duration, nameOf, t } from "../text/text";
import { avatar } from "../widgets/avatar";
import { button } from "../widgets/buttons";
import { confetti } from "../widgets/confetti";
import { css } from "../widgets/css";
import { piles } from "../widgets/gems";
import { icon } from "../widgets/icons";
import { medal, who } from "../widgets/scores";
import { byPlace, panel } from "./interludes";

export interface Exits {
  home(): void;
  again(): void;
}

export function finale(view: View, exits: Exits) {
  return html`<div class="page centred">${panel(html`
    ${view.mode === "solo" ? runSummary(view) : standings(view)}
    <div class="actions">
      ${button("again", t("rematch"), exits.again, "primary")}
      ${button("home", t("home"), exits.home)}
    </div>`)}</div>`;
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
        : t("winner", { name: nameOf(view.players, ranked[0]?.seat ?? 0) });
  return html`
    <div class="winners">
      ${confetti()}
      ${winners.map(({ seat, bot }) => html`<span>${icon("crown")}${avatar(seat, Boolean(bot))}</span>`)}
    </div>
    <h1>${title}</h1>
    <ol class="ranking final">
      ${ranked.map(
        ({
          seat,
          place,
          gems,
          score,
        }) => html`<li class="seat-${seat}" ${css({ "--score": score, "--share": score / top })}>
          ${medal(place)}${who(view.players, seat)}
          <span class="piles">${piles(gems)}</span>
          <b class="count-up" data-player=${seat + 1} data-score=${score}>
            <span class="unseen">${t("count.points", { count: score })}</span>
          </b>
        </li>`,
      )}
    </ol>`;
}

function runSummary(view: SoloView) {
  const solved = view.players[0]?.score ?? 0;
  return html`
    <div class="winners">${solved ? confetti() : ""}<span>${avatar(0, false)}</span></div>
    <h1 data-player="1" data-score=${solved}>${t("solo.solved", { count: solved })}</h1>
    <p class="figure">${icon("hourglass")}${duration(view.clock)}</p>`;
}
