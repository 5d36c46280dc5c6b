/** Who sits on which side of a tablet that lies flat. */

/** The share of a side that a bot's small board takes, as in features/match/table.css. */
export const BOT_SHARE = 0.17;

/** People are shared out first, and bots fill in where there is more room. */
export function seating(players: { bot: unknown }[]): { near: number[]; far: number[] } {
  const seats = players.map((_, seat) => seat);
  const people = seats.filter((seat) => !players[seat]?.bot);
  const bots = seats.filter((seat) => players[seat]?.bot);
  const half = Math.ceil(people.length / 2);
  const [near, far] = [people.slice(0, half), people.slice(half)];
  for (const bot of bots) (near.length < far.length || !near.length ? near : far).push(bot);
  return { near, far };
}
