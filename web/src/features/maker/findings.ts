/** What the engine says of the puzzle on the grid, and the tiles that it suggests. */

import { html } from "lit-html";
import type { FindingsView, Picture, SuggestionsView } from "../../engine/view";
import { faultText, t } from "../../text/text";
import { levelPicture } from "../../widgets/artwork";
import { button, roundButton } from "../../widgets/buttons";
import { type Grid, gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";
import { twistRule } from "../../widgets/twists";

export interface Findings {
  grid: Grid;
  /** The number of cells in the outline. */
  cells: number;
  /** The number of tiles picked. */
  tiles: number;
  view: FindingsView;
  /** Whether `view` is about an earlier sketch, because the engine has not answered yet. */
  isStale: boolean;
  /** Which of the example solutions is on show. */
  solutionIndex: number;
  show(index: number): void;
  suggestions: SuggestionsView | "unasked" | "searching";
  suggest(): void;
  accept(tiles: Picture[]): void;
}

/** Draws the engine's verdict on the sketch, its example solutions, and suggested tiles. */
export function findings(props: Findings) {
  const { view, isStale, cells } = props;
  return html`<div class="findings row ${view.code ? "good" : ""}" role="status" aria-busy=${isStale}>${verdict(props)}</div>
    ${solutionPager(props)}
    ${cells ? suggestions(props) : ""}`;
}

/** Draws what to do next, or why the puzzle cannot be played, or else its solutions and level. */
function verdict({ view, cells, tiles, solutionIndex }: Findings) {
  const { fault, solutions: count, whole, level, twist, examples } = view;
  const solution = examples[solutionIndex] ?? [];
  if (!cells) return html`${icon("hand")}<p>${t("maker.begin")}</p>`;
  if (!tiles) return html`${icon("puzzle")}<p>${t("maker.pick", { count: cells })}</p>`;
  if (fault)
    return html`${icon("close")}<p><b>${t("maker.unplayable")}</b> ${faultText(fault, view.grid)}</p>`;
  if (!count) return html`${icon("hourglass")}<p>${t("maker.undecided")}</p>`;
  return html`${solution.length ? solutionPicture(gridNamed(view.grid), solution) : icon("check")}<p>
    <b>${t(whole ? "maker.solutions" : "maker.at-least", { count })}</b>
    ${level ? html`<span class="level row">${levelPicture(level)}${t(`level.${level}`)}</span>` : ""}
    ${twist ? twistRule(twist) : ""}
    ${whole ? "" : t("maker.uncounted")}
  </p>`;
}

/** Draws the buttons that step through the example solutions, if there are several. */
function solutionPager({ view: { examples }, solutionIndex, show }: Findings) {
  const count = examples.length;
  if (count < 2) return "";
  const step = (by: number) => () => show((solutionIndex + by + count) % count);
  return html`<div class="actions" data-repeats>
    ${roundButton("left", t("maker.solution.before"), step(-1))}
    <span role="status">${t("maker.solution.number", { number: solutionIndex + 1, of: count })}</span>
    ${roundButton("right", t("maker.solution.next"), step(1))}
  </div>`;
}

/**
 * Draws the button that asks for sets of tiles that fill the outline, or the sets that were found.
 */
function suggestions({ grid, suggestions: found, suggest, accept }: Findings) {
  if (found === "unasked" || found === "searching") {
    // Both states share one button, so that it keeps the focus until the suggestions replace it.
    return button("hint", t(found === "unasked" ? "maker.suggest" : "maker.searching"), suggest);
  }
  if (found.fault) return html`<p role="status">${faultText(found.fault)}</p>`;
  if (!found.sets.length) {
    return html`<p role="status">${found.whole ? t("maker.no-sets", { area: found.area }) : t("maker.no-sets-yet")}</p>`;
  }
  const setButton = (tiles: Picture[]) => {
    const names = tiles.map(({ name }) => name).join(" ");
    return html`<button type="button" aria-label=${t("maker.use-set", { names })} ${press(() => accept(tiles))}>${solutionPicture(grid, tiles)}</button>`;
  };
  return html`<div class="suggestions" role="group" aria-label=${t("maker.suggest")}>${found.sets.map(setButton)}</div>`;
}
