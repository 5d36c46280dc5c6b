import { GRIDS, type GridEntry } from "../engine/catalogue";
import { t, wordsFor } from "../text/text";
import { choice } from "./choice";
import { gridIcon } from "./grid-icon";

/** The grids that can be printed, and drawn in the puzzle maker. */
export const FLAT_GRIDS = GRIDS.filter(({ layers }) => !layers);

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
    picture: gridIcon(name),
  }));
  return choice(t("menu.grid"), options, chosen, choose, look);
}
