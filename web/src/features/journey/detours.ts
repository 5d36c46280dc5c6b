/** What lies beside a land's path: four small detours, and its picture. */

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

export function detourName({ kind, outline }: DetourView): string {
  if (outline.length) return t("detour.picture");
  const what = wordsFor(`${isGrid(kind) ? "grid" : kind === "grow" ? "form" : "twist"}.${kind}`);
  return `${t("form.detour")}: ${what}`;
}

/** The player's own solution, or else what it will be. */
export function detourPicture({ kind, grid, outline, solution }: DetourView) {
  if (solution.length) return solutionPicture(gridNamed(grid), solution);
  if (outline.length) return outlinePicture(gridNamed(grid), outline);
  return isGrid(kind) ? gridIcon(kind) : namedIcon(kind);
}

export function withGems(name: string, gems: Gem[]): string {
  return [name, ...gems.map((each) => t(`gem.${each}`))].join(", ");
}

export function gemsWon(gems: Gem[]) {
  const mark = (each: Gem) =>
    html`<span class=${gems.includes(each) ? "" : "missing"}>${gem(each)}</span>`;
  return gems.length ? html`<span class="won" aria-hidden="true">${MERITS.map(mark)}</span>` : "";
}

export function detourButton(detour: DetourView, play: () => void) {
  const { open, gems } = detour;
  const best = gems.at(-1);
  return html`<button type="button" class="detour centred ${best ? "solved" : ""}" aria-label=${withGems(detourName(detour), gems)} ?disabled=${!open} ${press(() => open && play())}>
    ${detourPicture(detour)}${best ? gem(best) : ""}
  </button>`;
}

export function pictureCard(
  { picture, colours, points, picture_points }: LandView,
  play: () => void,
) {
  const { open, gems } = picture;
  const progress = t("detour.points", { number: points, count: picture_points });
  const label = open ? withGems(t("detour.picture"), gems) : `${t("detour.picture")}, ${progress}`;
  return html`<button type="button" class="land-picture centred-stack ${open && !gems.length ? "due" : ""}" aria-label=${label} ?disabled=${!open} ${css({ ...cardColours(colours), "--share": points / picture_points })} ${press(() => open && play())}>
    ${detourPicture(picture)}
    ${open ? gemsWon(gems) || html`<span class="way-to-it centred-row">${namedIcon("play")}</span>` : html`<span class="way-to-it centred-row">${points} / ${picture_points}</span>`}
  </button>`;
}
