/** Shapes and positions in words, for screen readers. Rows and columns count from 1. */

import { GRIDS } from "../engine/catalogue";
import type { Cell, HintView, SeatView } from "../engine/view";
import { type Key, t, wordsFor, wordsOn } from "./text";

const LAYER_TEXTS: Key[] = ["say.layer.bottom", "say.layer.top"];

/** Returns a text about a tile, in the words for a block if these cells are cubes. */
export function wordsAbout(cells: Cell[], key: Key, values?: Record<string, string>): string {
  return areCubes(cells) ? wordsOn("blocks", key, values) : t(key, values);
}

function areCubes([first]: Cell[]): boolean {
  return first?.[2] !== undefined;
}

/** Names a tile or a block, as in "tile L4". `cells` is its shape. */
export function tileName(name: string, cells: Cell[]): string {
  return wordsAbout(cells, "tile", { name });
}

/** Adds a few words on its shape to a block's name, which says less than a flat tile's "L4" does. */
export function nameWithShape(name: string): string {
  const shape = wordsFor(`block.${name}`);
  return shape ? `${name} (${shape})` : name;
}

/** Describes cells row by row, and cubes layer by layer from the bottom up. */
export function cellsText(cells: Cell[]): string {
  if (!areCubes(cells)) return rowsText(cells);
  const layers = [...new Set(cells.map((cube) => cube[2] ?? 0))].sort((a, b) => a - b);
  return layers
    .map((layer) => {
      const rows = rowsText(cells.filter((cube) => cube[2] === layer));
      return t(LAYER_TEXTS[layer] ?? "say.layer.above", { rows });
    })
    .join("; ");
}

/** Describes cells row by row, as in "row 1: 1 to 3; row 2: 1, 3". */
function rowsText(unsorted: Cell[]): string {
  const cells = [...unsorted].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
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

/**
 * Describes a tile. With an outline, it says where the tile lies, whether it sticks out, and which
 * tiles it covers. Without an outline, it describes the tile's shape in the tray.
 */
export function tileText(
  name: string,
  cells: Cell[],
  outline?: Cell[],
  covered: string[] = [],
): string {
  if (!outline)
    return wordsAbout(cells, "say.in-tray", { name: nameWithShape(name), cells: cellsText(cells) });
  const inside = cells.filter((cell) => outline.map(String).includes(String(cell)));
  const where = wordsAbout(cells, inside.length ? "say.placed" : "say.beside", {
    name,
    cells: cellsText(inside),
  });
  const faults = [
    inside.length > 0 && inside.length < cells.length && wordsAbout(cells, "say.sticks-out"),
    covered.length > 0 && t("say.covers", { names: covered.join(", ") }),
  ].filter(Boolean);
  return faults.length ? `${where}. ${faults.join(" ")}` : where;
}

/** Describes one of a seat's tiles, where the engine last saw it. */
export function seatTileText({ tiles, outline }: SeatView, index: number): string {
  const { name = "", poses = [], pose = 0, lie } = tiles[index] ?? {};
  const squares = poses[pose]?.squares ?? [];
  if (!lie) return tileText(name, squares);
  const onBoard = (square: Cell) =>
    square.map((at = 0, axis) => at + (lie.spot[axis] ?? 0)) as Cell;
  const cells = squares.map(onBoard);
  return tileText(
    name,
    cells,
    outline,
    lie.covers.map((other) => tiles[other]?.name ?? ""),
  );
}

/** Describes the outline to fill, after a word about the grid if that is not the usual one. */
export function outlineText({ outline, grid }: SeatView): string {
  const lattice = grid === GRIDS[0]?.name ? "" : `${wordsFor(`grid.${grid}.means`)} `;
  const floor = outline.filter((cell) => !cell[2]);
  return lattice + wordsAbout(outline, "say.outline", { cells: rowsText(floor) });
}

/** Describes the cells that are still empty, or returns "" if there are none. */
export function emptyCellsText({ empty }: SeatView): string {
  return empty.length ? t("say.empty", { cells: cellsText(empty) }) : "";
}

/** Returns the sentence of a hint: what to do, or the reason if the hint explains why. */
export function hintText({ advice, reason, is_start, needs_flip }: HintView, grid: string): string {
  if (advice !== "why") {
    const sentence = wordsOn(grid, is_start ? "hint.start" : `hint.${advice}`);
    return needs_flip ? `${sentence} ${wordsOn(grid, "hint.flip")}` : sentence;
  }
  if (!reason) return wordsOn(grid, "hint.unknown");
  const { kind, cells, wrong } = reason;
  if (kind === "try") return wordsOn(grid, cells.length ? "reason.try.cell" : "reason.try.tile");
  if ((kind === "cell" || kind === "tile") && !wrong.length)
    return wordsOn(grid, `reason.${kind}.sure`);
  return wordsOn(grid, `reason.${kind}`, { count: cells.length });
}

/**
 * Describes a hint in full: its tile and cells, its sentence, and each wrong placement it shows.
 */
export function hintLines(hint: HintView, { tiles, grid }: SeatView): string[] {
  const { advice, reason } = hint;
  const { tile, cells } = advice === "why" && reason ? reason : hint;
  const named = tile === null ? [] : [wordsOn(grid, "tile", { name: tiles[tile]?.name ?? "" })];
  const wrong = (advice === "why" ? (reason?.wrong ?? []) : []).map(
    ({ tile: { name, cells: under }, flaw, cells: flawed, misfit }) =>
      wordsOn(grid, `say.wrong.${flaw}`, {
        lying: wordsOn(grid, "say.placed", { name, cells: cellsText(under) }),
        cells: cellsText(flawed),
        name: misfit?.name ?? "",
      }),
  );
  const subject = [...named, cellsText(cells)].filter(Boolean).join(", ");
  return [subject ? `${subject}.` : "", hintText(hint, grid), ...wrong];
}
