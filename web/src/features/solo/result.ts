/** How a finished run went, in the words that the review and the end of a day share. */

import { html } from "lit-html";
import type { BadgeView, SoloView, Verdict } from "../../engine/view";
import { toBeat } from "../../play/screens/bar";
import { decimalsApart, duration, t } from "../../text/text";
import { badge } from "../../widgets/badges";
import { icon } from "../../widgets/icons";

/** Returns a challenge's verdict. The records void it if another window has shown the puzzles. */
function verdictOf(view: SoloView, earned: BadgeView[]): Verdict | null {
  return earned.some((each) => each.voids_verdict) ? "rehearsed" : view.verdict;
}

/** Returns whether the run deserves confetti: something is solved, and no challenge is lost. */
export function isJoyful(view: SoloView, earned: BadgeView[]): boolean {
  return Boolean(view.players[0]?.score) && (verdictOf(view, earned) ?? "won") === "won";
}

/** Draws how much was solved, and the verdict of a challenge. */
export function resultHeadings(view: SoloView, earned: BadgeView[]) {
  const solved = view.players[0]?.score ?? 0;
  const verdict = verdictOf(view, earned);
  return html`
    <h1 data-player="1" data-score=${solved}>${view.size ? t("count.tiles", { count: view.size }) : t("solo.solved", { count: solved })}</h1>
    ${verdict ? html`<h2 class="duel ${verdict}">${t(`verdict.${verdict}`)}</h2>` : ""}`;
}

/** Draws the run's time, and any time to beat with enough decimals to tell the two apart. */
export function timeBadges(view: SoloView) {
  const { measure, result, beat } = view;
  const decimals = measure === "time" && result && beat ? decimalsApart(result, beat) : 0;
  return html`<span>${icon("hourglass")}${duration(view.time, decimals)}</span> ${toBeat(view, decimals)}`;
}

/** Draws what the run has added to the records, or why it has added nothing. */
export function earnedBadges(earned: BadgeView[]) {
  return earned.filter((each) => !each.voids_verdict).map(badge);
}
