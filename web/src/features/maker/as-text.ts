/**
 * The maker's text box, which reads puzzles from text or a file and copies the current puzzle as
 * text.
 */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Reply } from "../../engine/asking";
import type { BlocksReading, Misreading, PuzzleView } from "../../engine/view";
import { faultText, t } from "../../text/text";
import { button, fileButton } from "../../widgets/buttons";
import { copyButton } from "../../widgets/copying";
import { gridNamed } from "../../widgets/grid";
import { outlinePicture, solutionPicture } from "../../widgets/solution";

export interface TextBox {
  typed: string;
  /** What the engine read from the typed text or the opened file. */
  reading: Reply<"read"> | undefined;
  /** The puzzle on the grid as text, to be copied. */
  currentPuzzleText: string | null;
  /** Whether the set has room for another puzzle. */
  hasRoom: boolean;
  type(text: string): void;
  open(file: File): Promise<void>;
  use(puzzles: PuzzleView[]): void;
  /** Starts a game of the puzzles with these codes. */
  play(codes: string): void;
}

/**
 * Draws the text field, a preview of the puzzles in it or its mistake, and the Open and Copy
 * buttons.
 */
export function textBox(box: TextBox, refresh: () => void) {
  const { typed, reading, currentPuzzleText } = box;
  const { puzzles = [], blocks, misreading } = reading ?? {};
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
      ${puzzles.length > 1 ? setPreview(puzzles, box) : puzzle ? puzzlePreview(puzzle, box) : ""}
      ${blocks ? blocksNotice(blocks, box) : ""}
      ${misreading ? html`<p class="mistake">${misreadingText(misreading)}</p>` : ""}
    </div>
    <div class="actions">
      ${fileButton(t("text.open"), "", box.open)}${currentPuzzleText ? copyButton(t("text.copy"), currentPuzzleText, refresh) : ""}
    </div>
  </section>`;
}

/**
 * Draws the outline and tiles of a puzzle that was read, and the button that puts it on the grid.
 */
function puzzlePreview(puzzle: PuzzleView, { use, hasRoom }: TextBox) {
  const { outline, tiles } = puzzle;
  const grid = gridNamed(puzzle.grid);
  return html`<p>${t("text.understood", { count: outline.length, tiles: t("count.tiles", { count: tiles.length }) })}</p>
    <div class="line-up">${outlinePicture(grid, outline)}${tiles.map((tile) => solutionPicture(grid, [tile]))}</div>
    ${button("check", t(hasRoom ? "text.use" : "text.replace"), () => use([puzzle]))}`;
}

/** Draws the outlines of several puzzles that were read, and the button that makes them the set. */
function setPreview(puzzles: PuzzleView[], { use }: TextBox) {
  return html`<div class="line-up">${puzzles.map(({ grid, outline }) => outlinePicture(gridNamed(grid), outline))}</div>
    ${button("check", t("text.use-set", { count: puzzles.length }), () => use(puzzles))}`;
}

/** Draws the notice that the maker takes no blocks, and offers to play the puzzles instead. */
function blocksNotice({ codes, fault }: BlocksReading, { play }: TextBox) {
  return html`<p>${t("text.blocks")}</p>
    ${fault ? html`<p class="mistake">${faultText(fault)}</p>` : button("play", t("text.play-blocks"), () => play(codes))}`;
}

/**
 * Returns a message that says why the text could not be read, and on which line if that is known.
 */
function misreadingText({ fault, line }: Misreading): string {
  return `${line === null ? t("text.unread") : t("text.line", { line })} ${faultText(fault)}`;
}
