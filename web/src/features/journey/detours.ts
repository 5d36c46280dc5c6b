/** The optional puzzles beside a land's path, which the screen calls bonus puzzles. */

import { html } from "lit-html";
import { GRIDS, MERITS } from "../../engine/catalogue";
import type { DetourView, Gem } from "../../engine/view";
import { t, wordsFor } from "../../text/text";
import { gem } from "../../widgets/gems";
import { gridNamed } from "../../widgets/grid";
import { gridIcon } from "../../widgets/grid-icon";
import { namedIcon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { solutionPicture } from "../../widgets/solution";

const isGrid = (kind: string) => GRIDS.some(({ name }) => name === kind);

/** Returns a detour's name, which says which grid, solo form or twist it has. */
function detourName({ kind }: DetourView): string {
  let keyPrefix = "twist";
  if (isGrid(kind)) keyPrefix = "grid";
  else if (kind === "grow") keyPrefix = "form";
  return `${t("form.detour")}: ${wordsFor(`${keyPrefix}.${kind}`)}`;
}

/** Draws the player's solution of a detour, or the icon of its kind if it is unsolved. */
export function detourPicture({ kind, grid, solution }: DetourView) {
  if (solution.length) return solutionPicture(gridNamed(grid), solution);
  return isGrid(kind) ? gridIcon(kind) : namedIcon(kind);
}

/** Returns a label for screen readers: the name, followed by the names of the gems. */
export function labelWithGems(name: string, gems: Gem[]): string {
  return [name, ...gems.map((each) => t(`gem.${each}`))].join(", ");
}

/** Draws all of a stop's gems with those not yet won dimmed, or nothing if none is won. */
export function gemsWon(gems: Gem[]) {
  const mark = (each: Gem) =>
    html`<span class=${gems.includes(each) ? "" : "missing"}>${gem(each)}</span>`;
  return gems.length ? html`<span class="won" aria-hidden="true">${MERITS.map(mark)}</span>` : "";
}

/** Draws a detour on the map with its best gem. The button is disabled until the detour is open. */
export function detourButton(detour: DetourView, play: () => void) {
  const { open, gems } = detour;
  const best = gems.at(-1);
  return html`<button type="button" class="detour centred ${best ? "solved" : ""}" aria-label=${labelWithGems(detourName(detour), gems)} ?disabled=${!open} ${press(() => open && play())}>
    ${detourPicture(detour)}${best ? gem(best) : ""}
  </button>`;
}
