/** One flat tile at its real size, to be cut from cardboard in place of a lost tile. */

import { html } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { Context } from "../../shell/context";
import type { OwnedBox } from "../../store/box";
import { t } from "../../text/text";
import { hasLayers } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { chosenPaper, paperChoice } from "../../widgets/printout";
import { captions } from "./captions";
import type { Job } from "./job";
import { sizeButton, tilesButton } from "./ways";

/** Returns whether a box has a flat tile with this name. Another tab may have changed the box. */
export function canPrintTile({ grid, slots }: OwnedBox, name: string): boolean {
  return !hasLayers(grid) && slots.some((slot) => slot.name === name);
}

export function lostTile(context: Context, box: OwnedBox, tile: string): Job {
  const { grid, cell } = box;
  return {
    name: `tile ${tile}`,
    title: t("print.lost-tile"),
    request: { op: "print_tile", grid, tile, cell, paper: chosenPaper(), words: captions(grid) },
    isTrueSize: true,
    advice: t("print.advice.tile"),
    settings: html`
      <p>${t("print.lost-tile.about")}</p>
      ${paperChoice(() => context.refresh())}
      <div class="print-ways flowing-row">${tilesButton(context, box)}${sizeButton(context, box)}</div>`,
  };
}

/** Draws a lost tile as a button that leads to printing a new one. */
export function lostTileButton({ router }: Context, name: string) {
  const label = t("print.lost-tile.offer", { tile: boxTileName(name) });
  const open = () => router.open({ page: "print", at: name });
  return html`<button type="button" aria-label=${label} ${press(open)}>
    ${boxTile(name)}<span class="seal printable">${icon("print")}</span>
  </button>`;
}
