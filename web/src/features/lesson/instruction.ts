/** Puts the lesson's gestures into words. */

import type { Motion } from "../../engine/view";
import { usesMouse } from "../../platform/pointer";
import { t } from "../../text/text";
import { playsByKeys } from "../../widgets/focus";

/** Returns the instruction for a motion, worded for a finger, a mouse or the keyboard. */
export function instruction(motion: Motion): string {
  if (playsByKeys()) return t(`lesson.${motion}.keys`);
  const isClick = (motion === "turn" || motion === "flip") && usesMouse();
  return t(isClick ? `lesson.${motion}.mouse` : `lesson.${motion}`);
}
