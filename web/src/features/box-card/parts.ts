/** The parts that the pages with hints, answers, slips and sets share. */

import { html, type TemplateResult } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { Cell, Mood, Problem } from "../../engine/view";
import { currentPerson } from "../../store/people";
import { explain, t } from "../../text/text";
import { figure } from "../../widgets/animals";
import { button } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { css } from "../../widgets/css";
import { type Grid, USUAL_GRID } from "../../widgets/grid";
import { note } from "../../widgets/note";
import { viewBox } from "../../widgets/shapes";
import { type Subpage, subpage } from "../../widgets/subpage";

const MARGIN = 0.3;

/**
 * Draws a page on which a card's picture takes all the room that `beside` leaves. A screen reader
 * says `news` whenever it changes.
 */
export function picturePage(
  page: Subpage & { grid: Grid },
  title: string,
  picture: TemplateResult,
  beside: TemplateResult,
  news: string,
) {
  return subpage(
    page,
    title,
    html`<div class="card-work for-work">
      <div class="card-picture" ${css(cardColours(page.grid.entry.colours))}>${picture}</div>
      <div class="card-advice loose-stack">${beside}</div>
      <p class="unseen" role="status">${news}</p>
    </div>`,
  );
}

/** Draws a page that waits for the engine to start or to answer, or says why the engine refused. */
export function waitingPage(page: Subpage, title: string, problem: Problem | undefined) {
  const news = problem ? note("close", explain(problem)) : note("hourglass", t("card.thinking"));
  return subpage(
    page,
    title,
    html`<div class="card-work for-work centred">${page.status || news}</div>`,
  );
}

/**
 * Draws a picture from above that is as large as its parent allows, and just holds these cells. The
 * drawing may contain buttons.
 */
export function flatPicture(cells: Cell[], drawing: unknown, description: string) {
  return html`<div class="main-view" role="group" aria-label=${description}>
    <svg viewBox=${viewBox(USUAL_GRID.box(cells), MARGIN)} role="none">${drawing}</svg>
  </div>`;
}

/** Draws the current player's animal with a speech bubble. `pictures` stand above the words. */
export function speech(mood: Mood, words: unknown, pictures: TemplateResult[] = []) {
  return html`<div class="card-speech shelf">
    ${figure(currentPerson().animal, mood)}
    <div class="bubble centred-row">
      ${pictures.length ? html`<div class="wrapping-row" aria-hidden="true">${pictures}</div>` : ""}
      <p>${words}</p>
    </div>
  </div>`;
}

/** Draws one tile of a row. `look` adds CSS classes. */
export function tileInRow(name: string, look = "") {
  return html`<span class=${look} role="img" aria-label=${boxTileName(name)}>${boxTile(name)}</span>`;
}

/** Draws the button that goes back to the easel. */
export function changeButton({ back }: Subpage, look = "") {
  return button("pencil", t("slip.edit"), back, look);
}
