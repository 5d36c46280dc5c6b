/** The texts that the engine prints on sheets, and the sentences for its faults. */

import type { PrintFault } from "../../engine/view";
import { language, t, wordsOn } from "../../text/text";

/** Returns the texts for every kind of sheet, by their names in `printing/words.py`. */
export function captions(grid: string): Record<string, string> {
  return {
    scale: t("print.scale"),
    bar: wordsOn(grid, "print.caption.bar"),
    board: t("print.caption.card"),
    tiles: t("print.caption.tiles"),
    answers: t("print.answers"),
    bottom: t("print.caption.bottom"),
    middle: t("print.caption.middle"),
    top: t("print.caption.top"),
    order: t("print.caption.order"),
    slide: t("print.caption.slide"),
    lost_title: t("print.lost-tile"),
    cut: t("print.caption.cut"),
    scale_title: wordsOn(grid, "print.measure"),
    hold: wordsOn(grid, "print.caption.hold"),
    read: t("print.caption.read"),
    check: t("print.caption.check"),
  };
}

/** Returns the sentences that say what stops the printing, and what to do about it. */
export function faultText({ code, limit, levels }: PrintFault, grid: string): string {
  if (levels.length) {
    const names = levels.map((level) => t(`level.${level}`)).join(", ");
    return wordsOn(grid, "print.other-levels", { levels: names });
  }
  return wordsOn(grid, `print.fault.${code}`, { limit: lengthText(limit ?? 0) });
}

/** Formats a length in millimetres, such as "17.8 mm". */
export function lengthText(millimetres: number): string {
  const number = millimetres.toLocaleString([language(), "en"], { maximumFractionDigits: 1 });
  return t("print.millimetres", { number });
}
