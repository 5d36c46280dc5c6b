/** The page for a card without a solution. It says why, and points to a slip in copying the card. */

import { html, svg } from "lit-html";
import { boxTile } from "../../blocks/box-tiles";
import { onCell } from "../../board/hint-marks";
import type { CardHelp, Cell, GuessView, SlipView } from "../../engine/view";
import type { BoxCard } from "../../shell/routes";
import { cellsText } from "../../text/describe";
import { faultText, t, wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { studs } from "../../widgets/contour";
import { type Grid, USUAL_GRID } from "../../widgets/grid";
import { icon, STROKES } from "../../widgets/icons";
import { press } from "../../widgets/press";
import { outline } from "../../widgets/shapes";
import type { Subpage } from "../../widgets/subpage";
import { changeButton, flatPicture, picturePage, speech, tileInRow } from "./parts";

interface SlipPage extends Subpage {
  grid: Grid;
  card: BoxCard;
  help: CardHelp;
  /** The index of the guess on show. */
  step: number;
  goTo(step: number): void;
  mend(slip: SlipView): void;
}

/** How a cell or a tile is marked if it is too many, and if it is missing. */
const MARKS = {
  removed: { look: "too-many", sign: "close" },
  added: { look: "lacking", sign: "plus" },
} as const;
type Mark = (typeof MARKS)[keyof typeof MARKS];

/**
 * Draws why a card has no solution, and one guess at a time. All the slips of a guess are marked on
 * the outline and the tiles, and a tap on a mark mends that slip.
 */
export function slipPage(page: SlipPage) {
  const { grid, help, step } = page;
  const guess = help.guesses[step];
  const slips = guess?.slips ?? [];
  const advice = guess ? guessText(grid, guess) : wordsOn(grid.name, "slip.unknown");
  const words = html`<small>${reasonText(page)}</small> ${advice}`;
  return picturePage(
    page,
    t(help.verdict.status === "too-large" ? "slip.too-large" : "slip.title"),
    markedOutline(page, slips),
    html`${markedTiles(page, slips)}${speech("droop", words)}${guessButtons(page, guess)}`,
    [advice, ...slips.map(describeMend)].join(" "),
  );
}

/** Returns why the card has no solution, and says so if its outline is not in one piece. */
function reasonText({ grid, help }: SlipPage): string {
  const { fault, pieces } = help.verdict;
  const reason = fault ? faultText(fault, grid.name) : t("slip.gave-up");
  return pieces > 1 ? `${reason} ${t("slip.pieces", { pieces })}` : reason;
}

/** Returns what the guess is, after a word on how sure the engine is. */
function guessText(grid: Grid, { kind, is_likely, slips }: GuessView): string {
  const sentences = [
    t(is_likely ? "slip.probably" : "slip.maybe"),
    wordsOn(grid.name, `slip.${kind}`),
  ];
  if (slips.length > 1) sentences.push(t("slip.which"));
  if (slips.some(({ is_in_box }) => !is_in_box)) sentences.push(t("slip.not-in-box"));
  return sentences.join(" ");
}

/** Returns in words what mending a slip takes away and adds. */
function describeMend(slip: SlipView): string {
  const removed = [cellsText(slip.removed_cells), slip.removed_tile];
  const added = [cellsText(slip.added_cells), slip.added_tile];
  const changes = [
    ...removed.flatMap((what) => (what ? t("slip.say.remove", { what }) : [])),
    ...added.flatMap((what) => (what ? t("slip.say.add", { what }) : [])),
  ];
  return changes.map((change) => `${change}.`).join(" ");
}

/** Draws the painted outline, with the cells of each slip marked on it. */
function markedOutline({ card, mend }: SlipPage, slips: SlipView[]) {
  const ofCells = slips.filter((slip) => slip.removed_cells.length || slip.added_cells.length);
  const added = slips.flatMap(({ added_cells }) => added_cells);
  return flatPicture(
    [...card.cells, ...added],
    [outline(USUAL_GRID, card.cells), ofCells.map((slip) => cellsButton(slip, () => mend(slip)))],
    t("card.outline", { cells: cellsText(card.cells) }),
  );
}

/** Draws a slip's marked cells as one button. SVG has no buttons, so this one handles the keys. */
function cellsButton(slip: SlipView, action: () => void) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  };
  return svg`<g class="slipped-cells" role="button" tabindex="0" aria-label=${describeMend(slip)} @keydown=${onKey} ${press(action)}>
    ${slip.removed_cells.map((cell) => markedCell(cell, MARKS.removed))}
    ${slip.added_cells.map((cell) => markedCell(cell, MARKS.added))}
  </g>`;
}

function markedCell(cell: Cell, { look, sign }: Mark) {
  return svg`<g class="cell-sign ${look}">
    <path d=${studs(USUAL_GRID, [cell], 0.08, 0.12)} />
    <path d=${STROKES[sign]} transform=${onCell(USUAL_GRID, cell, 0.6)} />
  </g>`;
}

/** Draws the card's tiles, with a cross on each that may be wrong, and each that may be missing. */
function markedTiles({ card, mend }: SlipPage, slips: SlipView[]) {
  const markedTile = (name: string, slip: SlipView, { look, sign }: Mark) =>
    html`<button type="button" class=${look} aria-label=${describeMend(slip)} ${press(() => mend(slip))}>
      ${boxTile(name)}<i class="seal">${icon(sign)}</i>
    </button>`;
  const onCard = card.tiles.map((name, index) => {
    // Of two equal blocks, only the first is marked.
    const isFirst = card.tiles.indexOf(name) === index;
    const slip = isFirst && slips.find(({ removed_tile }) => removed_tile === name);
    return slip ? markedTile(name, slip, MARKS.removed) : tileInRow(name);
  });
  const missing = slips.map(
    (slip) => slip.added_tile && markedTile(slip.added_tile, slip, MARKS.added),
  );
  return html`<div class="tile-row marked-tiles centred-row">${onCard}${missing}</div>`;
}

/** Draws the buttons. The big one accepts a guess only if that is one slip, and a likely one. */
function guessButtons(page: SlipPage, guess: GuessView | undefined) {
  const { help, step, goTo, mend } = page;
  const slip = guess?.slips.length === 1 ? guess.slips[0] : undefined;
  const count = help.guesses.length;
  const label = t("slip.another", { number: step + 1, of: count });
  const another = count > 1 ? button("question", label, () => goTo((step + 1) % count)) : "";
  const rows = (big: unknown, small: unknown) =>
    html`<div class="actions">${big}</div>
      ${small || another ? html`<div class="other-ways actions">${small}${another}</div>` : ""}`;
  if (!slip) return rows(changeButton(page, "primary"), "");
  const confirm = (look: string) => button("check", t("slip.confirm"), () => mend(slip), look);
  if (guess?.is_likely) return rows(confirm("primary"), changeButton(page));
  return rows(changeButton(page, "primary"), confirm(""));
}
