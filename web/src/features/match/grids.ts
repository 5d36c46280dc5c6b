/** The page on which the players of a match pick their grid by its picture. */

import { html } from "lit-html";
import { GRIDS } from "../../engine/catalogue";
import { blocksOn } from "../../play/block-code";
import { t, wordsFor } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { press } from "../../widgets/press";
import { savanna } from "../../widgets/savanna";
import { gridPicture } from "./grid-pictures";
import type { TogetherPage } from "./options";

/** Draws a card for each grid. A tap picks the grid and returns to the set-up. */
export function gridsPage({ together, edit, back }: TogetherPage) {
  const card = (grid: string) => {
    const pick = () => {
      edit({ grid });
      back();
    };
    return html`<button type="button" class="form-card column edged" aria-pressed=${grid === together.grid} ${press(pick)}>
      <strong>${wordsFor(`grid.${grid}`)}</strong>
      <span class="form-picture centred-row">${blocksOn(grid)?.showpiece() ?? gridPicture(grid)}</span>
    </button>`;
  };
  return html`<div class="page scene picker grids-page">
    ${savanna()}
    <header>${roundButton("back", t("back"), back)}<h1>${t("menu.grid")}</h1></header>
    <div class="forms">${GRIDS.map(({ name }) => card(name))}</div>
  </div>`;
}
