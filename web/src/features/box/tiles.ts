/** The page on which the owner says which box they have, and which of its tiles. */

import { html } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import { BOXES, type BoxEntry } from "../../engine/box-catalogue";
import type { OwnedBox, Slot } from "../../store/box";
import { t } from "../../text/text";
import { button } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { hasLayers } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { boxPicture } from "./box-pictures";
import type { BoxChooser } from "./choice";
import { boxScene } from "./scene";

interface TilesPage extends BoxChooser {
  box: OwnedBox;
  /** Marks a tile as lost, or as found again. */
  toggle(slot: Slot): void;
  /** Shows a block beside its mirror image. */
  compare(slot: Slot): void;
  print(name: string): void;
}

/** Draws the three boxes above the chosen box's tiles. Every change is stored at once. */
export function tilesPage(page: TilesPage) {
  const { box } = page;
  const hasBlocks = hasLayers(box.grid);
  const instruction = t(hasBlocks ? "shelf.untick.blocks" : "shelf.untick");
  const foreground = html`<div class="small-boxes shelf" role="group" aria-label=${t("shelf.which")}>
    ${BOXES.map((each) => smallBox(each, page))}
  </div>`;
  const content = html`<section class="inventory carton-${box.name} stack">
      <h2>${instruction}</h2>
      ${hasBlocks ? note("flip", t("shelf.mirror.about")) : ""}
      <ul class="compartments" ${css({ "--columns": Math.ceil(box.slots.length / 2) })}>
        ${box.slots.map((slot) => compartment(slot, page))}
      </ul>
      ${hasBlocks ? "" : replacements(page)}
    </section>
    ${button("check", t("shelf.done"), page.back, "primary")}`;
  return boxScene(page, { look: "box-contents", title: t("shelf.contents"), foreground }, content);
}

function smallBox({ name }: BoxEntry, { box, choose }: TilesPage) {
  return html`<button type="button" class="small-box column edged" aria-pressed=${name === box.name} ${press(() => choose(name))}>
    ${boxPicture(name)}<span class="lozenge">${t(`shelf.${name}`)}</span>
  </button>`;
}

/** Draws a tile with its tick. A block that has a mirror image also gets a button to compare. */
function compartment(slot: Slot, { toggle, compare }: TilesPage) {
  const { name, isLost, options } = slot;
  const tile = boxTileName(name);
  const label = t("shelf.mirror.of", { tile });
  const compareButton = html`<button type="button" class="compare centred edged" aria-label=${label} title=${t("shelf.mirror")} ${press(() => compare(slot))}>${icon("flip")}</button>`;
  return html`<li class="compartment inset">
    <button type="button" class="owned-tile edged" role="checkbox" aria-checked=${!isLost} aria-label=${tile} ${press(() => toggle(slot))}>
      <span class=${isLost ? "lost-tile" : ""}>${boxTile(name)}</span>
      <span class="owned-sign seal">${icon(isLost ? "close" : "check")}</span>
    </button>
    ${options.length > 1 ? compareButton : ""}
  </li>`;
}

/** Draws a button for each lost flat tile, which leads to printing that tile. */
function replacements({ box, print }: TilesPage) {
  if (!box.lost.length) return "";
  const printButton = (name: string) =>
    html`<button type="button" class="button replacement" aria-label=${t("shelf.replace.tile", { tile: boxTileName(name) })} ${press(() => print(name))}>
      ${icon("print")}${boxTile(name)}
    </button>`;
  return html`<div class="wrapping-row"><p>${t("shelf.replace")}</p>${box.lost.map(printButton)}</div>`;
}
