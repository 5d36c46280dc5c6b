import type { MatchView } from "../../engine/view";

/** Returns the players with their seats, the best placed first and those without a place last. */
export function byPlace({ players }: MatchView) {
  const last = players.length + 1;
  return players
    .map((player, seat) => ({ ...player, seat }))
    .sort((a, b) => (a.place ?? last) - (b.place ?? last));
}
