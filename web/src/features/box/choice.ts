/** The first page of My box, which asks which box the family owns. */

import { html } from "lit-html";
import { BOXES, type BoxEntry } from "../../engine/box-catalogue";
import type { BoxName } from "../../store/box";
import { t } from "../../text/text";
import { press } from "../../widgets/press";
import type { Subpage } from "../../widgets/subpage";
import { boxPicture } from "./box-pictures";
import { boxScene } from "./scene";

export interface BoxChooser extends Subpage {
  choose(name: BoxName): void;
}

/** Draws a card with a large picture for each box. One tap chooses. */
export function choicePage(page: BoxChooser) {
  const card = ({ name, tiles }: BoxEntry) =>
    html`<button type="button" class="box-door stitched edged" ${press(() => page.choose(name))}>
      <span class="door-picture centred-row">${boxPicture(name)}</span>
      <span class="door-words"><strong>${t(`shelf.${name}`)}</strong> <small>${t(`shelf.${name}.holds`, { number: tiles.length })}</small></span>
    </button>`;
  const content = html`<p class="box-lead">${t("shelf.about")}</p>
    <div class="box-doors box-choices">${BOXES.map(card)}</div>`;
  return boxScene(page, { title: t("shelf.which") }, content);
}
