/** The running score of the people who play together, such as 4 : 3 this week. */

import { html } from "lit-html";
import type { RunningScoreView } from "../engine/view";
import { nameOf, type Seated } from "../text/names";
import { badgeText, t } from "../text/text";
import { head } from "./animals";
import { avatar } from "./avatar";

/** Draws each side's animals and wins, and the week that they are from. */
export function runningScore(score: RunningScoreView) {
  const sides = sidesOf(score);
  const most = Math.max(...score.wins);
  const spoken = sides.map(({ name, wins }) => `${name}: ${t("count.wins", { count: wins })}`);
  const side = ({ animals, wins }: (typeof sides)[number]) =>
    html`<span class="row">${animals}<b class=${wins && wins === most ? "leads" : ""}>${wins}</b></span>`;
  return html`<div class="running-score centred-stack">
    <small>${badgeText(score.week)}</small>
    <span class="unseen">${spoken.join(", ")}</span>
    <span class="wrapping-row ${sides.length === 2 ? "head-to-head" : ""}" aria-hidden="true">${sides.map(side)}</span>
  </div>`;
}

/** Returns a side for each player, or else the team and the hyena. */
function sidesOf({ players, is_team, wins }: RunningScoreView) {
  const seats: Seated = players.map((player) => ({ ...player, bot: null }));
  const alone = seats.map((_, seat) => ({
    name: nameOf(seats, seat),
    animals: [avatar(seats, seat)],
  }));
  const team = {
    name: alone.map(({ name }) => name).join(" + "),
    animals: alone.flatMap(({ animals }) => animals),
  };
  const sides = is_team ? [team, { name: t("side.hyena"), animals: [head("hyena")] }] : alone;
  return sides.map((side, index) => ({ ...side, wins: wins[index] ?? 0 }));
}
