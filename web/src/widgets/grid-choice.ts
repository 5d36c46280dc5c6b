import { GRIDS } from "../engine/catalogue";
import { t, wordsFor } from "../text/text";
import { choice } from "./choice";
import { gridIcon } from "./grid-icon";

export function gridChoice(chosen: string, choose: (grid: string) => void, look = "tall") {
  const options = GRIDS.map(({ name }) => ({
    value: name,
    label: wordsFor(`grid.${name}`),
    picture: gridIcon(name),
  }));
  return choice(t("menu.grid"), options, chosen, choose, look);
}
