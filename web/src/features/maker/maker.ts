/** The puzzle maker: a set of puzzles, one of them on the grid, and what can be done with them. */

import { html } from "lit-html";
import { MAX_PUZZLES } from "../../engine/catalogue";
import type { Cell, Parameters } from "../../engine/view";
import { linkTo } from "../../store/address";
import { gridIn } from "../../store/settings";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { linkBox } from "../../widgets/copying";
import type { Grid } from "../../widgets/grid";
import { FLAT_GRIDS, gridChoice } from "../../widgets/grid-choice";
import { nearFocus } from "../../widgets/near-focus";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";
import { type TextBox, textBox } from "./as-text";
import { type Findings, findings } from "./findings";
import { type Workbench, workbench } from "./workbench";

/** Whether an action applies to the current puzzle or to the whole set. */
export type ShareScope = "one" | "all";

/** One puzzle of the set, as its tab shows it. */
export interface SetEntry {
  grid: Grid;
  outline: Cell[];
  isBlank: boolean;
  /**
   * The puzzle's code for a link. Null if it cannot be played, and undefined until the engine
   * answers.
   */
  code: string | null | undefined;
}

interface Maker extends Subpage {
  entries: SetEntry[];
  current: number;
  bench: Workbench;
  findings: Findings;
  text: TextBox;
  /** Whose link is on show, if any. */
  sharing: ShareScope | null;
  /** The codes of the homemade set that the class was last given, or "". */
  classSet: string;
  undo: (() => void) | null;
  /** Shows the puzzle at this index. The index after the last adds a puzzle. */
  select(index: number): void;
  /** Moves the current puzzle to this index in the set. */
  moveTo(index: number): void;
  chooseGrid(grid: string): void;
  discard(): void;
  share(scope: ShareScope | null): void;
  play(parameters: Parameters): void;
  print(set: string): void;
  giveToClass(set: string): void;
  refresh(): void;
}

/** Draws the maker: the set's tabs, the workbench, ways to use the puzzles, and the text box. */
export function makerPage(page: Maker) {
  const { entries, current, undo } = page;
  const tools = html`
    ${undo ? button("undo", t("maker.undo"), undo) : ""}
    ${entries.length > 1 || !entries[0]?.isBlank ? button("bin", t("maker.discard"), page.discard, "quiet") : ""}`;
  const begun = entries.filter(({ isBlank }) => !isBlank);
  const hasOtherPuzzles = begun.some((entry) => entry !== entries[current]);
  return subpage(
    page,
    t("maker"),
    html`<div class="maker-page stack for-work">
      ${puzzleTabs(page)}
      ${workbench(page.bench, tools, findings(page.findings))}
      <div class="uses columns">
        ${usesBox(page, "one", entries.slice(current, current + 1), !hasOtherPuzzles)}
        ${hasOtherPuzzles ? usesBox(page, "all", begun, true) : ""}
      </div>
      ${textBox(page.text, page.refresh)}
      ${nearFocus(".maker-page")}
    </div>`,
  );
}

/**
 * Draws a tab for each puzzle of the set, the button that adds a puzzle, and the choice of grid.
 */
function puzzleTabs({ entries, current, select, chooseGrid, bench }: Maker) {
  const tab = ({ grid, outline, code, isBlank }: SetEntry, index: number) =>
    html`<button type="button" class="row ${code === null && !isBlank ? "unready" : ""}" aria-pressed=${index === current}
      aria-label=${t("saved.puzzle", { number: index + 1 })} ${press(() => select(index))}>
      <b>${index + 1}</b>${outline.length ? outlinePicture(grid, outline) : ""}
    </button>`;
  const canAdd = entries.length < MAX_PUZZLES && !entries.at(-1)?.isBlank;
  return html`<nav class="strip flowing-row" aria-label=${t("maker.set")}>
    ${entries.map(tab)}
    ${canAdd ? button("plus", t("maker.another"), () => select(entries.length)) : ""}
    ${gridChoice(FLAT_GRIDS, gridIn(bench.sketch.grid), chooseGrid, "pictures")}
  </nav>`;
}

/** Draws the buttons that move the current puzzle earlier or later in the set. */
function reorderButtons({ entries, current, moveTo }: Maker) {
  return html`<div class="actions">
    ${current > 0 ? button("left", t("maker.earlier"), () => moveTo(current - 1), "quiet") : ""}
    ${current < entries.length - 1 ? button("right", t("maker.later"), () => moveTo(current + 1), "quiet") : ""}
  </div>`;
}

/**
 * Draws the buttons that play, share and print the chosen puzzles, or names a puzzle that cannot be
 * played. Only the whole set can be given to the class.
 */
function usesBox(page: Maker, scope: ShareScope, chosen: SetEntry[], isWholeSet: boolean) {
  const { entries, current, sharing } = page;
  const unready = chosen.find(({ code }) => code === null);
  const set = chosen.map(({ code }) => code).join();
  const parameters = { mode: "solo", [chosen.length > 1 ? "set" : "puzzle"]: set };
  const isReady = chosen.every(({ code }) => code);
  const ifReady = (action: () => void) => () => {
    if (isReady) action();
  };
  const play = ifReady(() => page.play(parameters));
  const print = ifReady(() => page.print(set));
  const giveToClass = ifReady(() => page.giveToClass(set));
  const toggleLink = () => page.share(sharing === scope ? null : scope);
  const actions = html`<div class="actions">
      ${button("play", t("menu.play"), play)}
      ${button("qr", t("maker.share"), toggleLink)}
      ${button("print", t("print"), print)}
      ${isWholeSet ? button("school", t("maker.to-class"), giveToClass, "bright") : ""}
    </div>
    ${sharing === scope && isReady ? linkBox(linkTo(parameters), page.refresh) : ""}`;
  const title =
    scope === "one"
      ? t("saved.puzzle", { number: current + 1 })
      : `${t("maker.set")}: ${t("count.puzzles", { count: chosen.length })}`;
  return html`<section class="box" aria-label=${title}>
    <h2>${title}</h2>
    ${isWholeSet && page.classSet && page.classSet !== set ? note("school", t("maker.class-differs")) : ""}
    ${unready ? note("pencil", t("maker.unready", { number: entries.indexOf(unready) + 1 })) : actions}
    ${scope === "one" && entries.length > 1 ? reorderButtons(page) : ""}
  </section>`;
}
