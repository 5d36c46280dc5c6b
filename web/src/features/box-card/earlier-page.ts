/** The page with all the outlines that were painted before. */

import { html } from "lit-html";
import type { Cell } from "../../engine/view";
import { cellsText } from "../../text/describe";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { USUAL_GRID } from "../../widgets/grid";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";

interface EarlierPage extends Subpage {
  outlines: Cell[][];
  isKept(outline: Cell[]): boolean;
  pick(outline: Cell[]): void;
  forget(outline: Cell[]): void;
  restore(outline: Cell[]): void;
}

/** Draws the earlier outlines, the newest first, each with a button that deletes or restores it. */
export function earlierPage(page: EarlierPage) {
  const { outlines, isKept, pick, forget, restore } = page;
  const item = (outline: Cell[]) => {
    const cells = cellsText(outline);
    const change = isKept(outline)
      ? roundButton("bin", t("card.forget", { cells }), () => forget(outline))
      : roundButton("undo", t("card.restore", { cells }), () => restore(outline));
    return html`<li class="column ${isKept(outline) ? "" : "put-aside"}">
      ${outlineButton(outline, () => pick(outline))}${change}
    </li>`;
  };
  return subpage(
    page,
    t("card.earlier"),
    html`${note("hand", t("card.reuse"))}
      <ul class="earlier-outlines gallery">${outlines.map(item)}</ul>`,
  );
}

export function outlineButton(outline: Cell[], action: () => void) {
  const name = t("card.outline", { cells: cellsText(outline) });
  return html`<button type="button" class="outline-button inset edged" aria-label=${name} ${press(action)}>
    ${outlinePicture(USUAL_GRID, outline)}
  </button>`;
}
