/** The buttons that lead from one printing screen to another, or to the owner's tiles. */

import type { Context } from "../../shell/context";
import type { OwnedBox } from "../../store/box";
import { wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { lengthText } from "./captions";

/** Draws the button that shows the measured size, and leads to measuring again. */
export function sizeButton({ router }: Context, { grid, cell }: OwnedBox) {
  const label = wordsOn(grid, "print.size", { length: lengthText(cell ?? 0) });
  return button("ruler", label, () => router.open({ page: "print-size" }));
}

export function tilesButton({ router }: Context, { grid }: OwnedBox) {
  return button("box", wordsOn(grid, "print.my-tiles"), () => router.open({ page: "box-tiles" }));
}

export function cutOutButton({ router }: Context, { grid }: OwnedBox) {
  const label = wordsOn(grid, "print.paper-tiles");
  return button("puzzle", label, () => router.open({ page: "print-cut-out" }));
}
