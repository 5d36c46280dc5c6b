/** Returns the date of a timestamp in the player's time zone, as 2031-04-05. */
export function dayOf(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toJSON()?.slice(0, 10) ?? "";
}

export function today(): string {
  return dayOf(Date.now());
}
