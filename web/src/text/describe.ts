/** Shapes and positions in words, for screen readers. Rows and columns count from 1. */

import type { Cell, SeatView } from "../engine/view";
import { t } from "./text";

/** "row 1: 1 to 3; row 2: 1, 3" */
export function cellsText(cells: Cell[]): string {
  const rows = [...new Set(cells.map(([row]) => row))];
  return rows
    .map((row) => {
      const columns = cells.filter((cell) => cell[0] === row).map(([, column]) => column + 1);
      const [from = 0, to = 0] = [columns[0], columns.at(-1)];
      const unbroken = columns.length > 2 && to - from + 1 === columns.length;
      return t("say.row", {
        row: row + 1,
        columns: unbroken ? t("say.range", { from, to }) : columns.join(", "),
      });
    })
    .join("; ");
}

export function coveredBy(cells: Cell[], [down, across]: Cell): Cell[] {
  return cells.map(([row, column]) => [row + down, column + across]);
}

export function tileText(name: string, cells: Cell[], spot: Cell | null): string {
  return spot
    ? t("say.placed", { name, cells: cellsText(coveredBy(cells, spot)) })
    : t("say.in-tray", { name, cells: cellsText(cells) });
}

export function outlineText({ outline }: SeatView): string {
  return t("say.outline", { cells: cellsText(outline) });
}

export function emptyCellsText({ outline, tiles }: SeatView): string {
  const covered = tiles
    .flatMap(({ poses, pose, spot }) => (spot ? coveredBy(poses[pose]?.cells ?? [], spot) : []))
    .map(String);
  const empty = outline.filter((cell) => !covered.includes(String(cell)));
  return empty.length ? t("say.empty", { cells: cellsText(empty) }) : "";
}
