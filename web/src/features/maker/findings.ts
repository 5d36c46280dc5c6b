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
  cells: number;
  tiles: number;
  view: FindingsView;
  /** The view is of what was there a moment ago. */
  isStale: boolean;
  /** Which of its solutions. */
  shown: number;
  show(index: number): void;
  suggestions: SuggestionsView | "unasked" | "searching";
  suggest(): void;
  accept(tiles: Picture[]): void;
}

export function findings(given: Findings) {
  const { view, isStale, cells } = given;
  return html`<div class="findings row ${view.code ? "good" : ""}" role="status" aria-busy=${isStale}>${verdict(given)}</div>
    ${pager(given)}
    ${cells ? suggestions(given) : ""}`;
}

function verdict({ view, cells, tiles, shown }: Findings) {
  const { fault, solutions: count, whole, level, twist, examples } = view;
  const solution = examples[shown] ?? [];
  if (!cells) return html`${icon("hand")}<p>${t("maker.begin")}</p>`;
  if (!tiles) return html`${icon("puzzle")}<p>${t("maker.pick", { count: cells })}</p>`;
  if (fault)
    return html`${icon("close")}<p><b>${t("maker.unplayable")}</b> ${faultText(fault)}</p>`;
  if (!count) return html`${icon("hourglass")}<p>${t("maker.undecided")}</p>`;
  return html`${solution.length ? solutionPicture(gridNamed(view.grid), solution) : icon("check")}<p>
    <b>${t(whole ? "maker.solutions" : "maker.at-least", { count })}</b>
    ${level ? html`<span class="level">${levelPicture(level)}${t(`level.${level}`)}</span>` : ""}
    ${twist ? twistRule(twist) : ""}
    ${whole ? "" : t("maker.uncounted")}
  </p>`;
}

function pager({ view: { examples }, shown, show }: Findings) {
  const count = examples.length;
  if (count < 2) return "";
  const step = (by: number) => () => show((shown + by + count) % count);
  return html`<div class="actions" data-repeats>
    ${roundButton("left", t("maker.solution.before"), step(-1))}
    <span role="status">${t("maker.solution.number", { number: shown + 1, of: count })}</span>
    ${roundButton("right", t("maker.solution.next"), step(1))}
  </div>`;
}

function suggestions({ grid, suggestions: found, suggest, accept }: Findings) {
  if (found === "unasked" || found === "searching") {
    // One button for both, so that it has the focus until the suggestions take its place.
    return button("hint", t(found === "unasked" ? "maker.suggest" : "maker.searching"), suggest);
  }
  if (found.fault) return html`<p role="status">${faultText(found.fault)}</p>`;
  if (!found.sets.length) {
    return html`<p role="status">${found.whole ? t("maker.no-sets", { area: found.area }) : t("maker.no-sets-yet")}</p>`;
  }
  const offer = (tiles: Picture[]) => {
    const names = tiles.map(({ name }) => name).join(" ");
    return html`<button type="button" aria-label=${t("maker.use-set", { names })} ${press(() => accept(tiles))}>${solutionPicture(grid, tiles)}</button>`;
  };
  return html`<div class="suggestions" role="group" aria-label=${t("maker.suggest")}>${found.sets.map(offer)}</div>`;
}
