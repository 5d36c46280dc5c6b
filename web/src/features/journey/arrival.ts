/** The end of a stop: its gems, and the way on. */

import { html } from "lit-html";
import type { BadgeView, Gem, SoloView } from "../../engine/view";
import { animalOf } from "../../text/names";
import { badgeText, duration, t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { badge } from "../../widgets/badges";
import { button } from "../../widgets/buttons";
import { confetti } from "../../widgets/confetti";
import { fitPicture } from "../../widgets/fit";
import { gem } from "../../widgets/gems";
import { icon } from "../../widgets/icons";
import { scenery } from "./scenery";

interface Arrival {
  /** Undefined until the engine has said. */
  land: number | undefined;
  earned: BadgeView[];
  onward(): void;
  retry(): void;
  map(): void;
}

export function arrival(view: SoloView, { land, earned, onward, retry, map }: Arrival) {
  const [outcome] = view.review;
  return html`<div class="page scene show arrival">
    ${land === undefined ? "" : scenery(land)}
    <h1 data-player="1" data-score=${view.players[0]?.score ?? 0}>${badgeText(view.title)}</h1>
    <div class="proud">
      ${confetti()}${figure(animalOf(view.players, 0), "cheer")}
      ${outcome && fitPicture(outcome.board)}
    </div>
    <div class="reward">
      <ul class="merits">${view.merits.map(merit)}</ul>
      <div class="badges"><span>${icon("hourglass")}${duration(view.clock)}</span>${earned.map(badge)}</div>
    </div>
    <div class="actions">
      ${button("next", t("journey.next"), onward, "primary")}
      <div class="actions">${button("again", t("journey.retry"), retry)}${button("map", t("journey.map"), map)}</div>
    </div>
  </div>`;
}

function merit(view: BadgeView) {
  return html`<li class=${view.bright ? "won" : ""}>
    ${gem(view.icon as Gem)}<span>${badgeText(view)}</span>
    ${view.bright ? "" : html`<span class="unseen">${t("merit.not-yet")}</span>`}
  </li>`;
}
