/** The two pages on which a card is entered: with its tiles for help, or without for new sets. */

import { html } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { CardVerdict } from "../../engine/view";
import { t, wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { hasLayers } from "../../widgets/grid";
import { note } from "../../widgets/note";
import { press } from "../../widgets/press";
import { type Subpage, subpage } from "../../widgets/subpage";
import { type OutlineEditor, outlineEditor } from "./outline-editor";

interface OutlinePage extends Subpage {
  editor: OutlineEditor;
  /** Goes on to the help or to the sets. */
  proceed(): void;
}

interface CardPage extends OutlinePage {
  owned: string[];
  lost: string[];
  picked: string[];
  pick(tiles: string[]): void;
  /** The engine's latest word on the card. It is missing until the engine has started. */
  verdict: Partial<CardVerdict> | undefined;
}

/** Draws the page on which the owner paints a card's outline and taps its tiles. */
export function cardPage(page: CardPage) {
  return subpage(
    page,
    t("card.title"),
    html`<div class="card-work for-work with-tiles ${hasLayers(page.editor.grid.name) ? "with-blocks" : ""}">
      ${outlineEditor(page.editor)}
      ${tileChoice(page)}
      <div class="card-foot spread-row">${page.status || tally(page)}${helpButton(page)}</div>
    </div>`,
  );
}

/** Draws the page on which the owner paints an outline for which they want new sets. */
export function outlinePage(page: OutlinePage) {
  const next = page.editor.cells.length
    ? button("puzzle", t("sets.find"), page.proceed, "primary")
    : note("hand", t("card.paint"));
  return subpage(
    page,
    t("card.title"),
    html`<div class="card-work for-work">
      ${outlineEditor(page.editor)}
      <div class="card-foot centred-row">${next}</div>
    </div>`,
  );
}

/**
 * Draws the owner's tiles, each of which a tap picks or puts back. Lost tiles come last and are
 * dimmed, because a printed card still shows them.
 */
function tileChoice({ editor, owned, lost, picked, pick }: CardPage) {
  const known = [...owned, ...lost];
  // A picked block stays on offer even if another window has since swapped it.
  const swapped = picked.filter((_, index) => !hasMatchIn(known, picked, index));
  const offered = [...known, ...swapped];
  const tileButton = (name: string, index: number) => {
    const isPicked = hasMatchIn(picked, offered, index);
    const toggle = () =>
      pick(isPicked ? picked.toSpliced(picked.indexOf(name), 1) : [...picked, name]);
    const isLost = index >= owned.length && index < known.length;
    const label = isLost ? t("card.lost", { name: boxTileName(name) }) : boxTileName(name);
    return html`<button type="button" class="inset edged ${isLost ? "put-aside" : ""}" aria-label=${label} aria-pressed=${isPicked} ${press(toggle)}>
      ${boxTile(name)}
    </button>`;
  };
  // Neighbouring tiles are tapped in quick succession, which must not pass for a double tap.
  return html`<div class="tile-choice" role="group" aria-label=${wordsOn(editor.grid.name, "card.tiles")} data-repeats>
    ${offered.map(tileButton)}
  </div>`;
}

/**
 * Returns whether `others` has the tile `names[index]`. A box can have two equal blocks, and the
 * second of them has a match only if `others` has both.
 */
function hasMatchIn(others: string[], names: string[], index: number): boolean {
  const countIn = (list: string[]) => list.filter((name) => name === names[index]).length;
  return countIn(names.slice(0, index)) < countIn(others);
}

/** Draws how many cells there are to fill, beside how many the picked tiles have. */
function tally({ editor, verdict = {} }: CardPage) {
  const { outline_area: toFill = 0, tile_area: picked = 0, pieces } = verdict;
  const isEven = pieces === 1 && toFill === picked;
  const sign = toFill === picked ? "=" : "≠";
  return html`<p class="area-tally centred-row inset ${isEven ? "even" : ""}" role="status">
    <span><b>${toFill}</b> <small>${wordsOn(editor.grid.name, "card.to-fill")}</small></span>
    <b>${sign}</b>
    <span><b>${picked}</b> <small>${t("card.picked")}</small></span>
  </p>`;
}

/** Draws the button that asks for help, or says what the card still lacks. */
function helpButton({ editor, picked, proceed }: CardPage) {
  if (!editor.cells.length) return note("hand", t("card.paint"));
  if (!picked.length) return note("puzzle", wordsOn(editor.grid.name, "card.pick"));
  return button("hint", t("card.help"), proceed, "primary");
}
