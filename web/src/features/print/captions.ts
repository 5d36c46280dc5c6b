/** The texts that the engine prints on sheets, and the sentences for its faults. */

import type { Amount, PrintFault } from "../../engine/view";
import { language, t, wordsOn } from "../../text/text";

export type Unit = Amount["unit"];

const MILLIMETRES_IN: Record<Unit, number> = { mm: 1, cm: 10, in: 25.4 };

/** Returns the texts for every kind of sheet, by their names in `printing/words.py`. */
export function captions(grid: string): Record<string, string> {
  return {
    scale: t("print.scale"),
    bar: wordsOn(grid, "print.caption.bar"),
    bar_advice: t("print.caption.bar-advice"),
    board: t("print.caption.card"),
    tiles: t("print.caption.tiles"),
    answers: t("print.answers"),
    bottom: t("print.caption.bottom"),
    middle: t("print.caption.middle"),
    top: t("print.caption.top"),
    order: t("print.caption.order"),
    hooked: t("print.caption.hooked"),
    lost_title: t("print.lost-tile"),
    cut: t("print.caption.cut"),
    scale_title: wordsOn(grid, "print.measure"),
    hold: wordsOn(grid, "print.caption.hold"),
    read: t("print.caption.read"),
    check: t("print.caption.check"),
  };
}

/** Returns the sentences that say what stops the printing. A limit is given in `unit`. */
export function faultText({ code, limit, levels }: PrintFault, grid: string, unit?: Unit): string {
  if (levels.length) {
    const names = levels.map((level) => t(`level.${level}`)).join(", ");
    return wordsOn(grid, "print.other-levels", { levels: names });
  }
  return wordsOn(grid, `print.fault.${code}`, { limit: lengthText(limit ?? 0, unit) });
}

/** Formats a length that is given in millimetres, such as "17.8 mm" or "1.8 cm". */
export function lengthText(millimetres: number, unit: Unit = "mm"): string {
  const tenths = Math.round((10 * millimetres) / MILLIMETRES_IN[unit]);
  return amountText({ number: tenths / 10, unit });
}

export function amountText({ number, unit }: Amount): string {
  const digits = number.toLocaleString([language(), "en"]);
  return t("print.amount", { number: digits, unit: t(`print.unit.${unit}`) });
}
