/** The list of sets that fill an outline. It shows only their tiles, so that nothing is spoiled. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { CardSets, Cell, RatedSetView } from "../../engine/view";
import { cellsText } from "../../text/describe";
import { t, wordsOn } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { bringIntoView } from "../../widgets/focus";
import { type Grid, USUAL_GRID } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { outline } from "../../widgets/shapes";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";
import { changeButton, flatPicture, picturePage, speech } from "./parts";

/** An outline can have hundreds of sets, which are slow to draw. The list grows by this many. */
export const SETS_AT_ONCE = 60;

interface SetsPage extends Subpage {
  grid: Grid;
  cells: Cell[];
  found: CardSets;
  /** How many of the sets are listed. */
  listed: number;
  listMore(): void;
  /** The index of the set that was opened last, if any. */
  lastOpened: number | null;
  open(set: RatedSetView): void;
}

/**
 * Draws the sets in one list, from easier to harder, or says that there are none. The heading
 * scrolls away, so Back is also beside the big button.
 */
export function setsPage(page: SetsPage) {
  const { cells, found, listed, listMore, back } = page;
  const { sets, whole } = found;
  if (!sets.length) return noSetsPage(page);
  const more = html`<div class="actions">${button("plus", t("sets.harder"), listMore)}</div>`;
  return subpage(
    page,
    t("sets.title"),
    html`<div class="set-browser for-work">
      <div class="sets-head flowing-row">
        ${outlinePicture(USUAL_GRID, cells)}
        <p role="status">${t(whole ? "sets.count" : "sets.at-least", { count: sets.length })}</p>
      </div>
      <ul class="set-list gallery">${sets.slice(0, listed).map((set, index) => setItem(page, set, index))}</ul>
      ${listed < sets.length ? more : ""}
      <div class="launch centred-row">${roundButton("back", t("back"), back)}${tryButton(page)}</div>
    </div>`,
  );
}

/** Draws a set as a button with its number, its tiles, and a bar that is longer for a harder set. */
function setItem({ found, lastOpened, open }: SetsPage, set: RatedSetView, index: number) {
  const about = set.is_on_card ? t("sets.on-card") : "";
  const heading = `${index + 1} ${about}`.trim();
  const name = `${heading}: ${set.tiles.map(boxTileName).join(", ")}`;
  const wasOpened = index === lastOpened;
  return html`<li ${ref(wasOpened ? bringIntoView : undefined)}>
    <button type="button" class="inset edged row" aria-label=${name} aria-current=${wasOpened} ${press(() => open(set))}>
      <span class="set-number">
        <b>${index + 1}</b> <small>${about}</small>
        <span class="set-hardness" ${css({ "--share": (index + 1) / found.sets.length })}></span>
      </span>
      <span class="tile-row row">${set.tiles.map((tile) => html`<span>${boxTile(tile)}</span>`)}</span>
    </button>
  </li>`;
}

/** Draws the button that opens the next new set, or else the easiest. */
function tryButton({ found: { sets }, lastOpened, open }: SetsPage) {
  const isNew = ({ is_on_card }: RatedSetView) => !is_on_card;
  const next = lastOpened === null ? undefined : sets.slice(lastOpened + 1).find(isNew);
  const set = next ?? sets.find(isNew);
  const label = t(next ? "sets.try-next" : "sets.try");
  return set ? button("play", label, () => open(set), "primary") : "";
}

/** Draws the outline, and says why no set was found for it. */
function noSetsPage(page: SetsPage) {
  const { grid, cells, found } = page;
  const verdict = wordsOn(grid.name, found.whole ? "sets.none" : "sets.gave-up");
  const description = t("card.outline", { cells: cellsText(cells) });
  return picturePage(
    page,
    t("sets.title"),
    flatPicture(cells, outline(USUAL_GRID, cells), description),
    html`${speech("droop", verdict)}
      <div class="actions">${changeButton(page, "primary")}</div>`,
    verdict,
  );
}
