/** The page on which the owner picks between a block and its mirror image. */

import { html } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { Slot } from "../../store/box";
import { t } from "../../text/text";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import type { Subpage } from "../../widgets/subpage";
import { boxScene } from "./scene";

interface MirrorPage extends Subpage {
  slot: Slot;
  pick(name: string): void;
}

/** Draws both blocks side by side, with a tick on the block that is in the slot now. */
export function mirrorPage(page: MirrorPage) {
  const { slot, pick } = page;
  const card = (name: string) =>
    html`<button type="button" class="box-door stitched edged" aria-label=${boxTileName(name)} aria-pressed=${name === slot.name} ${press(() => pick(name))}>
      <span class="door-picture centred-row">${boxTile(name)}</span>
      ${name === slot.name ? html`<span class="owned-sign seal">${icon("check")}</span>` : ""}
    </button>`;
  const content = html`<p class="box-lead">${t("shelf.mirror.how")}</p>
    <div class="box-doors mirror-pair">${slot.options.map(card)}</div>`;
  return boxScene(page, { look: "box-mirror", title: t("shelf.mirror.which") }, content);
}
