/** The optional puzzles beside a land's path: four detours, and the land's animal picture. */

import { html } from "lit-html";
import { GRIDS, MERITS } from "../../engine/catalogue";
import type { DetourView, Gem, LandView } from "../../engine/view";
import { t, wordsFor } from "../../text/text";
import { cardColours } from "../../widgets/card-colours";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { gridNamed } from "../../widgets/grid";
import { gridIcon } from "../../widgets/grid-icon";
import { namedIcon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outlinePicture, solutionPicture } from "../../widgets/solution";

const isGrid = (kind: string) => GRIDS.some(({ name }) => name === kind);

/** Returns a detour's name, which says which grid, solo form or twist it has. */
export function detourName({ kind, outline }: DetourView): string {
  if (outline.length) return t("detour.picture");
  let keyPrefix = "twist";
  if (isGrid(kind)) keyPrefix = "grid";
  else if (kind === "grow") keyPrefix = "form";
  return `${t("form.detour")}: ${wordsFor(`${keyPrefix}.${kind}`)}`;
}

/**
 * Draws the player's solution of a detour. If it is unsolved, draws its outline or the icon of its
 * kind.
 */
export function detourPicture({ kind, grid, outline, solution }: DetourView) {
  if (solution.length) return solutionPicture(gridNamed(grid), solution);
  if (outline.length) return outlinePicture(gridNamed(grid), outline);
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

/**
 * Draws the button for a land's animal picture. Until the picture is open, it shows the points so
 * far and the points needed.
 */
export function pictureCard(
  { picture, colours, points, picture_points }: LandView,
  play: () => void,
) {
  const { open, gems } = picture;
  const progress = t("detour.points", { number: points, count: picture_points });
  const label = open
    ? labelWithGems(t("detour.picture"), gems)
    : `${t("detour.picture")}, ${progress}`;
  return html`<button type="button" class="land-picture centred-stack ${open && !gems.length ? "due" : ""}" aria-label=${label} ?disabled=${!open} ${css({ ...cardColours(colours), "--share": points / picture_points })} ${press(() => open && play())}>
    ${detourPicture(picture)}
    ${open ? gemsWon(gems) || html`<span class="way-to-it centred-row">${namedIcon("play")}</span>` : html`<span class="way-to-it centred-row">${points} / ${picture_points}</span>`}
  </button>`;
}
