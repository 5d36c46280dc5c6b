/** What can be believed of an input event. */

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

/** When it happened, as `performance.now()` counts. Browsers have sent 0, and other epochs. */
export function timeOf({ timeStamp }: Pick<Event, "timeStamp">): number {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_WAIT_MS) && timeStamp <= now ? timeStamp : now;
}
