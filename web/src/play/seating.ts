/** Who sits on which side of a tablet that lies flat. */

/** The share of a side's width that a bot's small board takes. See features/match/table.css. */
export const BOT_SHARE = 0.17;

/**
 * Returns the seats on the near and the far side of the tablet. People are split evenly, and each
 * bot then joins the side with fewer seats.
 */
export function seating(players: { bot: unknown }[]): { near: number[]; far: number[] } {
  const seats = players.map((_, seat) => seat);
  const people = seats.filter((seat) => !players[seat]?.bot);
  const bots = seats.filter((seat) => players[seat]?.bot);
  const half = Math.ceil(people.length / 2);
  const [near, far] = [people.slice(0, half), people.slice(half)];
  for (const bot of bots) {
    const side = near.length < far.length || !near.length ? near : far;
    side.push(bot);
  }
  return { near, far };
}
