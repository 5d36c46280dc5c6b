/** Reads the size and the time of input events, which browsers do not always report well. */

/** On an iPad a flat finger or a thumb is up to 130 px wide, and a hand 230 or more. */
const PALM_WIDTH = 180;
/** No event waits longer than this for a busy page. */
const LONGEST_WAIT_MS = 5000;

export function contactWidth({ width, height }: Pick<PointerEvent, "width" | "height">): number {
  return Math.max(width, height);
}

export function isPalm(event: Pick<PointerEvent, "width" | "height">): boolean {
  return contactWidth(event) > PALM_WIDTH;
}

/**
 * Returns when an event happened, as `performance.now()` counts. An implausible time is replaced by
 * the present, since browsers have sent 0 and times from other epochs.
 */
export function timeOf({ timeStamp }: Pick<Event, "timeStamp">): number {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_WAIT_MS) && timeStamp <= now ? timeStamp : now;
}
