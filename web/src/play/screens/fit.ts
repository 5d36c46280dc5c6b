/** Pictures of whole puzzles, drawn flat or in three dimensions as their grid requires. */

import type { FitView, TwistView } from "../../engine/view";
import { flatFit } from "../../widgets/fit";
import { flatTwistExample } from "../../widgets/twists";
import { blocksOn } from "../block-code";

/**
 * Draws a small board on which the tiles move from where they were left into a solution.
 * `isUpright` says that the room for the picture is higher than wide.
 */
export function fitPicture(view: FitView, isUpright = false) {
  return blocksOn(view.grid)?.fitPicture(view, isUpright) ?? flatFit(view);
}

/** Draws the tiny puzzle with which a twist explains itself. */
export function twistExample(twist: TwistView) {
  return blocksOn(twist.example.grid)?.example(twist.example) ?? flatTwistExample(twist);
}
