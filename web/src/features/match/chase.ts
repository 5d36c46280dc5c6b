/** Shows the rule of a team's round: the hyena takes the ruby unless the team is done first. */

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { MatchView, Mood } from "../../engine/view";
import { isUnderWay } from "../../play/screens/stage";
import type { Game } from "../../play/session";
import { t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { clamp } from "../../widgets/geometry";
import { ticking } from "../../widgets/ticking";
import { matchProgress } from "./supply";

/** The hyena shifts from one foot to the other this often, in milliseconds. */
const STRIDE_MS = 1000;

/**
 * Draws the state of the match. While a team's sand falls, that includes the hyena creeping towards
 * the round's ruby.
 */
export function progressAndChase(game: Game, view: MatchView) {
  const hasHyena = view.sides.some(({ seats }) => !seats.length);
  const { limit } = view;
  if (!hasHyena || limit === null || !isUnderWay(view)) return matchProgress(view);
  return html`<div class="hunt"><div class="row">
    ${matchProgress(view)}
    <div class="chase" role="img" aria-label=${t("side.chase")}>
      ${gem("ruby")}${ticking(() => hyena(view, game.time.elapsed, limit))}
    </div>
  </div></div>`;
}

/**
 * Draws the hyena as far along its trail as the sand has fallen. It moves only when the clock
 * ticks, on a layer of its own, so that it takes no frames from a drag.
 */
function hyena(view: MatchView, elapsed: number, limit: number) {
  const crept = clamp(elapsed / limit, 0, 1);
  const isOnTiptoe = view.running && Math.floor(elapsed / STRIDE_MS) % 2 === 1;
  let mood: Mood = "think";
  if (view.phase === "showing") mood = crept < 1 && !view.is_lost_by_all ? "droop" : "cheer";
  const translate = `calc(var(--trail) * ${crept.toFixed(3)})`;
  return html`<span class="prowler ${isOnTiptoe ? "on-tiptoe" : ""}" ${css({ translate })}>${guard([mood], () => figure("hyena", mood))}</span>`;
}
