/** The card that the owner has painted, and the engine's requests about it. */

import type { RequestFor } from "../../engine/asking";
import type { Cell } from "../../engine/view";
import type { BoxCard } from "../../shell/routes";
import { type BoxName, ownedBox } from "../../store/box";
import { type Grid, gridNamed } from "../../widgets/grid";

export function blankCard(box: BoxName): BoxCard {
  return { box, cells: [], tiles: [] };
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
