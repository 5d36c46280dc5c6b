/** Sends a finished run, or one of its puzzles, to a friend. */

import type { BadgeView, ChallengeView, Parameters, SoloView } from "../../engine/view";
import { share } from "../../platform/share";
import { linkTo } from "../../store/address";
import { tierIn } from "../../store/saved-games";
import { duration, t, wordsFor } from "../../text/text";
import { copyNow, linkBox } from "../../widgets/copying";

/** What was last shared for each run or puzzle. It stays on show as long as the view does. */
const lastShared = new WeakMap<object, { link: string; text: string }>();

/**
 * Notes the link for `sharedLink` to show, and opens the device's share sheet. Copies the text if
 * it cannot be shared. `subject` is the view of the run or of the puzzle.
 */
export async function shareLink(
  subject: object,
  puzzles: Parameters,
  refresh: () => void,
  text = linkTo(puzzles),
): Promise<void> {
  lastShared.set(subject, { link: linkTo(puzzles), text });
  refresh();
  document.querySelector(".link-box")?.scrollIntoView({ block: "nearest" });
  if (!(await share(text))) await copyNow(text, refresh);
}

/** Draws the link that was shared for a run or a puzzle, or nothing if none was. */
export function sharedLink(subject: object, refresh: () => void) {
  const shared = lastShared.get(subject);
  return shared ? linkBox(shared.link, refresh, shared.text) : "";
}

/**
 * Returns the text to share: the daily's scorecard with its streak and link, or just the link for
 * other runs.
 */
export function shareMessage(
  view: SoloView,
  { parameters, heading, marks }: ChallengeView,
  earned: BadgeView[],
): string {
  if (heading === null) return linkTo(parameters);
  const flames = earned.filter((each) => each.icon === "flame").map(({ count }) => `🔥${count}`);
  const result = [marks, duration(view.time), ...flames].join(" ");
  return [
    `${t("title")} ${heading} · ${wordsFor(`tier.${tierIn(parameters)}`)}`,
    result,
    linkTo(parameters),
  ].join("\n");
}
