import { html } from "lit-html";
import { GRIDS, type GridEntry } from "../engine/catalogue";
import { t, wordsFor } from "../text/text";
import { choice } from "./choice";
import { hasLayers } from "./grid";
import { gridIcon } from "./grid-icon";

/** The grids that can be printed, and drawn in the puzzle maker. */
export const FLAT_GRIDS = GRIDS.filter(({ layers }) => !layers);

/** Draws a grid's icon for a choice that shows no names. The cubes are labelled "3D" even there. */
export function gridSign(name: string) {
  const label = hasLayers(name)
    ? html`<b class="three-d" aria-hidden="true">${t("grid.3d")}</b>`
    : "";
  return html`${gridIcon(name)}${label}`;
}

/** Draws a choice among grids, each with its icon. `look` adds CSS classes. */
export function gridChoice(
  among: GridEntry[],
  chosen: string,
  choose: (grid: string) => void,
  look = "tall",
) {
  const options = among.map(({ name }) => ({
    value: name,
    label: wordsFor(`grid.${name}`),
    picture: look === "pictures" ? gridSign(name) : gridIcon(name),
  }));
  return choice(t("menu.grid"), options, chosen, choose, look);
}
