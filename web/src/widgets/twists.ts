/** A twist's name and sign, and the pictures with which it explains itself. */

import { html } from "lit-html";
import type { FitView, PuzzleTwist, TwistSign, TwistView } from "../engine/view";
import { type Key, t, wordsOn } from "../text/text";
import { choice } from "./choice";
import { example } from "./example";
import { gridNamed } from "./grid";
import { icon, namedIcon } from "./icons";
import { tileShape, viewBox } from "./shapes";

/**
 * Returns a twist's name. A puzzle's twist gets the words and count that are true of that puzzle.
 */
export function twistName(twist: TwistSign | PuzzleTwist, grid: string): string {
  if ("words" in twist) return wordsOn(grid, twist.words as Key, { count: twist.count });
  return wordsOn(grid, `twist.${twist.name}` as Key);
}

/** Returns the sentence that explains a puzzle's twist. */
export function twistRule(twist: PuzzleTwist | TwistView): string {
  const { words, count } = twist;
  const grid = "example" in twist ? twist.example.grid : "";
  return wordsOn(grid, `${words}.means` as Key, { count });
}

export function twistChoice(
  chosen: string,
  choose: (twist: string) => void,
  among: TwistSign[],
  grid = "",
) {
  const options = among.map((twist) => ({
    value: twist.name,
    label: twistName(twist, grid),
    picture: namedIcon(twist.icon),
  }));
  return choice(t("menu.twist"), options, chosen, choose, "tall many");
}

export function twistBadge(twist: TwistSign, grid: string) {
  return html`<span>${namedIcon(twist.icon)}${twistName(twist, grid)}</span>`;
}

/** Draws a twist's example puzzle, beside a tile that fails to flip if flipping is forbidden. */
export function flatTwistExample({ example: board, may_flip }: TwistView) {
  return example(board, may_flip ? "" : refusedFlip(board));
}

/** Draws a tile that tries to turn over, and falls back. */
function refusedFlip({ grid: name, tiles: [first] }: FitView) {
  const grid = gridNamed(name);
  const { cells = [], colour = "" } = first?.picture ?? {};
  return html`<span class="forbidden centred-stack">
    <svg viewBox=${viewBox(grid.box(cells), 0.2)}>${tileShape(grid, cells, colour)}</svg>
    <i>${icon("flip")}</i>
  </span>`;
}
