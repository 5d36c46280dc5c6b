/** A puzzle into the maker, and out of it, as text. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Reply } from "../../engine/asking";
import type { Misreading, PuzzleView } from "../../engine/view";
import { faultText, t } from "../../text/text";
import { button, fileButton } from "../../widgets/buttons";
import { copyButton } from "../../widgets/copying";
import { gridNamed } from "../../widgets/grid";
import { outlinePicture, solutionPicture } from "../../widgets/solution";

export interface AsText {
  typed: string;
  /** What the engine made of that, or of a file. */
  reading: Reply<"read"> | undefined;
  /** The puzzle on the grid. */
  own: string | null;
  hasRoom: boolean;
  type(text: string): void;
  open(file: File): Promise<void>;
  use(puzzles: PuzzleView[]): void;
}

export function asText(box: AsText, refresh: () => void) {
  const { typed, reading, own } = box;
  const { puzzles = [], misreading } = reading ?? {};
  const [puzzle] = puzzles;
  return html`<section class="box as-text">
    <label class="labelled">${t("text.label")}<textarea
      rows="5"
      wrap="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      placeholder=${"tiles: L5 I3 P5\n##..\n####\n###.\n####"}
      .value=${live(typed)}
      @input=${({ target }: Event) => box.type((target as HTMLTextAreaElement).value)}
    ></textarea></label>
    <div class="understood stack" role="status">
      ${puzzles.length > 1 ? wholeSet(puzzles, box) : puzzle ? understood(puzzle, box) : ""}
      ${misreading ? html`<p class="mistake">${misread(misreading)}</p>` : ""}
    </div>
    <div class="actions">
      ${fileButton(t("text.open"), "", box.open)}${own ? copyButton(t("text.copy"), own, refresh) : ""}
    </div>
  </section>`;
}

function understood(puzzle: PuzzleView, { use, hasRoom }: AsText) {
  const { outline, tiles } = puzzle;
  const grid = gridNamed(puzzle.grid);
  return html`<p>${t("text.understood", { count: outline.length, tiles: t("count.tiles", { count: tiles.length }) })}</p>
    <div class="line-up">${outlinePicture(grid, outline)}${tiles.map((tile) => solutionPicture(grid, [tile]))}</div>
    ${button("check", t(hasRoom ? "text.use" : "text.replace"), () => use([puzzle]))}`;
}

function wholeSet(puzzles: PuzzleView[], { use }: AsText) {
  return html`<div class="line-up">${puzzles.map(({ grid, outline }) => outlinePicture(gridNamed(grid), outline))}</div>
    ${button("check", t("text.use-set", { count: puzzles.length }), () => use(puzzles))}`;
}

function misread({ fault, line }: Misreading): string {
  return `${line === null ? t("text.unread") : t("text.line", { line })} ${faultText(fault)}`;
}
