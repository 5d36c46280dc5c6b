/** The page with all the outlines that were painted before. */

import { html } from "lit-html";
import type { Cell } from "../../engine/view";
import { cellsText } from "../../text/describe";
import { t } from "../../text/text";
import { toggle } from "../../widgets/choice";
import { USUAL_GRID } from "../../widgets/grid";
import { icon } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";

interface EarlierPage extends Subpage {
  outlines: Cell[][];
  /** Whether a tap forgets an outline, instead of picking it. */
  isTidying: boolean;
  setTidying(isTidying: boolean): void;
  pick(outline: Cell[]): void;
  forget(outline: Cell[]): void;
}

/** Draws the earlier outlines, the newest first, and a switch for forgetting some of them. */
export function earlierPage(page: EarlierPage) {
  const { outlines, isTidying, setTidying } = page;
  const take = isTidying ? page.forget : page.pick;
  return subpage(
    page,
    t("card.earlier"),
    html`<div class="earlier-outlines gallery">
        ${outlines.map((outline) => outlineButton(outline, () => take(outline), isTidying))}
      </div>
      ${toggle(t("card.tidy"), isTidying, setTidying)}`,
  );
}

/** Draws an outline as a button. A button that `forgets` the outline has a cross on its corner. */
export function outlineButton(outline: Cell[], action: () => void, forgets = false) {
  const name = t(forgets ? "card.forget" : "card.outline", { cells: cellsText(outline) });
  return html`<button type="button" class="outline-button inset edged" aria-label=${name} ${press(action)}>
    ${outlinePicture(USUAL_GRID, outline)}${forgets ? html`<i class="seal">${icon("close")}</i>` : ""}
  </button>`;
}
