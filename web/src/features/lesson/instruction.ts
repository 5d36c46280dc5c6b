/** Puts the lesson's gestures into words. */

import type { Motion } from "../../engine/view";
import { usesMouse } from "../../platform/pointer";
import { wordsOn } from "../../text/text";
import { playsByKeys } from "../../widgets/focus";

/** Returns the instruction for a motion, worded for a finger, a mouse or the keyboard. */
export function instruction(motion: Motion, grid: string): string {
  if (playsByKeys()) return wordsOn(grid, `lesson.${motion}.keys`);
  const isClick = (motion === "turn" || motion === "flip") && usesMouse();
  return wordsOn(grid, isClick ? `lesson.${motion}.mouse` : `lesson.${motion}`);
}
