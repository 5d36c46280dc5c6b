import type { MatchView, SideView, View } from "../engine/view";
import { nameOf } from "./names";
import { t } from "./text";

/** Returns the name of one side of a match: its only player, the team, or the hyena. */
export function sideName({ players }: MatchView, { seats }: SideView): string {
  if (seats.length === 1) return nameOf(players, seats[0] ?? 0);
  return t(seats.length ? "side.team" : "side.hyena");
}

export function isLostByAll(view: View): boolean {
  return view.kind === "match" && view.is_lost_by_all;
}

/** Returns a sentence on which side won the last round, or the match if that is over. */
export function sidesNews(view: MatchView): string {
  const winner = view.sides.find(({ has_won }) => has_won);
  if (!winner) return t("voice.nobody");
  const name = sideName(view, winner);
  if (view.phase === "over") return t("side.wins", { name });
  const slow = view.slow_bots.map((seat) => nameOf(view.players, seat)).join(", ");
  return slow ? t("side.too-slow", { names: slow }) : t("side.takes", { name });
}
