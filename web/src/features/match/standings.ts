import type { MatchView } from "../../engine/view";

/** The players with their seats, the best placed first. */
export function byPlace({ players }: MatchView) {
  const last = players.length + 1;
  return players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}
