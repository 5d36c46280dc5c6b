/** The card that the owner has painted, and the engine's requests about it. */

import type { RequestFor } from "../../engine/asking";
import { BOX_TILES, BOXES } from "../../engine/box-catalogue";
import type { Cell } from "../../engine/view";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { type BoxName, ownedBox } from "../../store/box";
import { maxEaselSize } from "../../widgets/easel";
import { type Grid, gridNamed } from "../../widgets/grid";

export function blankCard(box: BoxName): BoxCard {
  return { box, cells: [], tiles: [] };
}

/**
 * Returns a route's card, or null if it has none that can be drawn. A route comes from the history,
 * where another release may have left a card with other boxes, tiles or sizes.
 */
export function cardIn({ card }: PageRoute): BoxCard | null {
  const box = BOXES.find(({ name }) => name === card?.box);
  if (!card || !box || !Array.isArray(card.cells) || !Array.isArray(card.tiles)) return null;
  const { width, height } = maxEaselSize(gridNamed(box.grid));
  const isIndex = (value: number, size: number) =>
    Number.isInteger(value) && value >= 0 && value < size;
  const isOnEasel = (cell: Cell) =>
    Array.isArray(cell) && isIndex(cell[0], height) && isIndex(cell[1], width);
  const isKnown = (name: string) => BOX_TILES[name]?.grid === box.grid;
  return card.cells.every(isOnEasel) && card.tiles.every(isKnown) ? card : null;
}

export function gridOf({ box }: BoxCard): Grid {
  return gridNamed(ownedBox(box).grid);
}

export function verdictRequest(card: BoxCard): RequestFor<"box_verdict"> {
  return { op: "box_verdict", ...cardArguments(card) };
}

export function helpRequest(card: BoxCard): RequestFor<"box_help"> {
  return { op: "box_help", ...cardArguments(card), owned: ownedBox(card.box).tiles };
}

export function setsRequest(card: BoxCard): RequestFor<"box_sets"> {
  return { op: "box_sets", ...cardArguments(card), owned: ownedBox(card.box).tiles };
}

function cardArguments(card: BoxCard) {
  return { grid: gridOf(card).name, cells: sortedTexts(card.cells), tiles: card.tiles };
}

/** Returns cells as a request takes them. They are sorted, so that equal outlines share a reply. */
function sortedTexts(cells: Cell[]): string[] {
  return cells.map(String).sort();
}
