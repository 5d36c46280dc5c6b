/** The animal of a land. The gems that the player wins fill it, and then it can be built. */

import { html, svg } from "lit-html";
import { MERITS } from "../../engine/catalogue";
import type { LandView } from "../../engine/view";
import { t, wordsFor } from "../../text/text";
import { contour, studs } from "../../widgets/contour";
import { css } from "../../widgets/css";
import { gem } from "../../widgets/gems";
import { gridNamed } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outline, viewBox } from "../../widgets/shapes";
import { detourPicture, gemsWon, labelWithGems } from "./detours";

/** Returns the name of the animal's puzzle, such as "Build the giraffe". */
export function buildText({ animal }: LandView): string {
  return wordsFor(`build.${animal}`);
}

/** Draws the animal as the player built it, or else its outline with the gems won so far. */
export function landAnimal({ picture, filling }: LandView) {
  if (picture.solution.length) return detourPicture(picture);
  const grid = gridNamed(picture.grid);
  const cells = filling.map(
    ({ cell, gem: kind }, index) =>
      svg`<g class="filled" ${css({ "--turn": index / filling.length })}><path class=${kind} d=${contour(grid, [cell], 0.03, 0.14)} /><path class="studs" d=${studs(grid, [cell], 0.18, 0.1)} /></g>`,
  );
  return html`<svg class="solution" viewBox=${viewBox(grid.box(picture.outline), 0.4)} aria-hidden="true">${outline(grid, picture.outline)}${cells}</svg>`;
}

/** Draws the button for the animal's puzzle, which is disabled until gems have filled the animal. */
export function animalButton(land: LandView, play: () => void) {
  const { open, gems } = land.picture;
  const percent = Math.floor((100 * land.points) / land.picture_points);
  const label = open
    ? labelWithGems(buildText(land), gems)
    : `${buildText(land)}, ${t("journey.filled", { percent })}`;
  const look = open && !gems.length ? "due" : "";
  return html`<button type="button" class="land-animal column edged ${look}" aria-label=${label} ?disabled=${!open} ${press(() => open && play())}>
    ${landAnimal(land)}${gemsWon(gems) || caption(land)}
  </button>`;
}

/** Draws what to do next about the animal: win gems, or build it. */
function caption(land: LandView) {
  if (land.picture.open) {
    return html`<span class="to-do centred-row">${icon("play")}<span>${buildText(land)}</span></span>`;
  }
  return html`<span class="to-do column"><span class="won">${MERITS.map((each) => gem(each))}</span><span>${t("journey.fill")}</span></span>`;
}
