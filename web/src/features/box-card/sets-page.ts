/** The list of sets that fill an outline. It shows only their tiles, so that nothing is spoiled. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import type { CardSets, Cell, RatedSetView } from "../../engine/view";
import { cellsText } from "../../text/describe";
import { t, wordsOn } from "../../text/text";
import { button, roundButton } from "../../widgets/buttons";
import { choice } from "../../widgets/choice";
import { bringIntoView } from "../../widgets/focus";
import { type Grid, USUAL_GRID } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { outline } from "../../widgets/shapes";
import { outlinePicture } from "../../widgets/solution";
import { type Subpage, subpage } from "../../widgets/subpage";
import { flatPicture, picturePage, speech } from "./parts";

/** An outline can have hundreds of sets, so the list shows this many at a time. */
const SETS_ON_A_PAGE = 12;

interface SetsPage extends Subpage {
  grid: Grid;
  cells: Cell[];
  found: CardSets;
  /** The index of a set that is on show. The list shows the page with that set. */
  place: number;
  /** The index of the set that was opened last, if any. */
  lastOpened: number | null;
  goTo(place: number): void;
  open(set: RatedSetView): void;
}

/** Draws the sets a page at a time, from easy to hard, or says that there are none. */
export function setsPage(page: SetsPage) {
  const { cells, found, place, open } = page;
  const { sets, whole } = found;
  const current = sets[place] ?? sets[0];
  if (!current) return noSetsPage(page);
  const onLevel = sets.filter(({ level }) => level === current.level);
  const pages = inPages(sets);
  const pageIndex = pages.findIndex((each) => each.includes(current));
  const items = pages[pageIndex]?.map((set) => setItem(page, set));
  return subpage(
    page,
    t("sets.title"),
    html`<div class="set-browser for-work">
      <div class="sets-head flowing-row">
        ${outlinePicture(USUAL_GRID, cells)}
        <p role="status">${t(whole ? "sets.count" : "sets.at-least", { count: sets.length })}</p>
        ${button("play", t("sets.try"), () => open(anyNewSet(onLevel) ?? current), "primary")}
      </div>
      ${levelChoice(page, current)}
      <ul class="set-list gallery">${items}</ul>
      ${pager(page, pages, pageIndex)}
    </div>`,
  );
}

/** Splits the sets into pages. Each level begins a new page. */
function inPages(sets: RatedSetView[]): RatedSetView[][] {
  const pages: RatedSetView[][] = [];
  for (const set of sets) {
    const last = pages.at(-1);
    if (last?.[0]?.level === set.level && last.length < SETS_ON_A_PAGE) last.push(set);
    else pages.push([set]);
  }
  return pages;
}

/** Returns a random set that is not the one on the owner's card, if there is any. */
function anyNewSet(sets: RatedSetView[]): RatedSetView | undefined {
  const others = sets.filter(({ is_on_card }) => !is_on_card);
  return others[Math.floor(Math.random() * others.length)];
}

/** Draws a button for each level that has sets, with their number. */
function levelChoice({ found: { sets }, goTo }: SetsPage, current: RatedSetView) {
  const levels = sets.map(({ level }) => level);
  const options = [...new Set(levels)].map((level) => ({
    value: level,
    label: `${t(`level.${level}`)} · ${levels.filter((each) => each === level).length}`,
  }));
  return choice(t("sets.level"), options, current.level, (level) => goTo(levels.indexOf(level)));
}

/** Draws a set as a button with its number, its tiles, and how many solutions it has. */
function setItem({ found, lastOpened, open }: SetsPage, set: RatedSetView) {
  const number = found.sets.indexOf(set) + 1;
  const names = set.tiles.map(boxTileName).join(", ");
  // A search that was cut short has not counted every solution.
  const difficulty = found.whole
    ? t("sets.solutions", { count: set.solutions })
    : t(`level.${set.level}`);
  const about = set.is_on_card ? t("sets.on-card") : difficulty;
  const wasOpened = number - 1 === lastOpened;
  return html`<li ${ref(wasOpened ? bringIntoView : undefined)}>
    <button type="button" class="inset edged row" aria-label=${`${number} ${about}: ${names}`} aria-current=${wasOpened} ${press(() => open(set))}>
      <span class="set-number"><b>${number}</b> <small>${about}</small></span>
      <span class="tile-row row">${set.tiles.map((name) => html`<span>${boxTile(name)}</span>`)}</span>
    </button>
  </li>`;
}

/** Draws arrows that turn one page, and between them a slider that jumps to any page. */
function pager({ found, goTo }: SetsPage, pages: RatedSetView[][], pageIndex: number) {
  const count = pages.length;
  if (count < 2) return "";
  const turnTo = (index: number) => {
    const first = pages.at(index % count)?.[0] as RatedSetView;
    goTo(found.sets.indexOf(first));
  };
  const slide = ({ target }: Event) => turnTo(Number((target as HTMLInputElement).value) - 1);
  return html`<div class="set-pager launch row" data-repeats>
    ${roundButton("left", t("sets.easier"), () => turnTo(pageIndex - 1))}
    <input type="range" min="1" max=${count} .value=${live(String(pageIndex + 1))} aria-label=${t("sets.page")} @change=${slide}>
    <span role="status">${pageIndex + 1} / ${count}</span>
    ${roundButton("right", t("sets.harder"), () => turnTo(pageIndex + 1))}
  </div>`;
}

/** Draws the outline, and says why no set was found for it. */
function noSetsPage(page: SetsPage) {
  const { grid, cells, found, back } = page;
  const verdict = wordsOn(grid.name, found.whole ? "sets.none" : "sets.gave-up");
  const description = t("card.outline", { cells: cellsText(cells) });
  return picturePage(
    page,
    t("sets.title"),
    flatPicture(USUAL_GRID, cells, outline(USUAL_GRID, cells), description),
    html`${speech("droop", verdict)}
      <div class="actions">${button("pencil", t("slip.edit"), back, "primary")}</div>`,
    verdict,
  );
}
