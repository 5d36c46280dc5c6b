import type { MatchView, SideView, View } from "../engine/view";
import { nameOf } from "./names";
import { t } from "./text";

export function sideName({ players }: MatchView, { seats }: SideView): string {
  if (seats.length === 1) return nameOf(players, seats[0] ?? 0);
  return t(seats.length ? "side.team" : "side.hyena");
}

/** The round's time is over, and a team has not all finished. */
export function isLostByAll(view: View): boolean {
  const isTeam = view.kind === "match" && view.sides.some(({ seats }) => !seats.length);
  return isTeam && !view.running && view.seats.some(({ status }) => /time-up|gave-up/.test(status));
}

/** Who has taken the round that has just ended, or the match. */
export function sidesNews(view: MatchView): string {
  const winner = view.sides.find(({ has_won }) => has_won);
  if (!winner) return t("voice.nobody");
  return t(view.phase === "over" ? "side.wins" : "side.takes", { name: sideName(view, winner) });
}
