/** The page for a card without a solution. It says why, and points to a slip in copying the card. */

import { html, svg } from "lit-html";
import { onCell } from "../../board/hint-marks";
import type { CardHelp, CardVerdict, Cell, SlipView } from "../../engine/view";
import type { BoxCard } from "../../shell/routes";
import { cellsText } from "../../text/describe";
import { faultText, t, wordsOn } from "../../text/text";
import { button } from "../../widgets/buttons";
import { studs } from "../../widgets/contour";
import { type Grid, USUAL_GRID } from "../../widgets/grid";
import { icon, STROKES } from "../../widgets/icons";
import { outline } from "../../widgets/shapes";
import type { Subpage } from "../../widgets/subpage";
import { flatPicture, picturePage, speech, tileInRow } from "./parts";

interface SlipPage extends Subpage {
  grid: Grid;
  card: BoxCard;
  help: CardHelp;
  /** The index of the slip on show. */
  step: number;
  goTo(step: number): void;
  mend(slip: SlipView): void;
}

/** Draws why a card has no solution, with one slip at a time marked on its outline and tiles. */
export function slipPage(page: SlipPage) {
  const { grid, card, help, step } = page;
  const slip = help.slips[step];
  const advice = slip ? slipText(grid, slip) : wordsOn(grid.name, "slip.unknown");
  const words = html`<small>${reasonText(help.verdict)}</small> ${advice}`;
  return picturePage(
    page,
    t(help.verdict.status === "too-large" ? "slip.too-large" : "slip.title"),
    markedOutline(card, slip),
    html`${markedTiles(card, slip)}${speech("droop", words)}${slipButtons(page, slip)}`,
    slip ? `${advice} ${describeMend(slip)}` : advice,
  );
}

/** Returns why the card has no solution, and says so if its outline is not in one piece. */
function reasonText({ fault, pieces }: CardVerdict): string {
  const reason = fault ? faultText(fault) : t("slip.gave-up");
  return pieces > 1 ? `${reason} ${t("slip.pieces", { pieces })}` : reason;
}

/** Returns what the slip is, after a word on how sure the engine is. */
function slipText(grid: Grid, { kind, is_likely, is_in_box }: SlipView): string {
  const sentences = [
    t(is_likely ? "slip.probably" : "slip.maybe"),
    wordsOn(grid.name, `slip.${kind}`),
  ];
  return [...sentences, ...(is_in_box ? [] : [t("slip.not-in-box")])].join(" ");
}

/** Returns in words which cells and tiles the pictures mark. */
function describeMend(slip: SlipView): string {
  const removed = [cellsText(slip.removed_cells), slip.removed_tile];
  const added = [cellsText(slip.added_cells), slip.added_tile];
  return [
    ...removed.flatMap((what) => (what ? t("slip.say.remove", { what }) : [])),
    ...added.flatMap((what) => (what ? t("slip.say.add", { what }) : [])),
  ].join(". ");
}

/** Draws the painted outline, with a cross on each cell too many, and a plus on each missing one. */
function markedOutline(card: BoxCard, slip: SlipView | undefined) {
  const { kept_cells = card.cells, removed_cells = [], added_cells = [] } = slip ?? {};
  const painted = [...kept_cells, ...removed_cells];
  const drawing = [
    outline(USUAL_GRID, painted),
    removed_cells.map((cell) => cellSign(cell, "close", "too-many")),
    added_cells.map((cell) => cellSign(cell, "plus", "lacking")),
  ];
  const description = t("card.outline", { cells: cellsText(painted) });
  return flatPicture(USUAL_GRID, [...painted, ...added_cells], drawing, description);
}

function cellSign(cell: Cell, sign: "close" | "plus", look: string) {
  return svg`<g class="cell-sign ${look}">
    <path d=${studs(USUAL_GRID, [cell], 0.08, 0.12)} />
    <path d=${STROKES[sign]} transform=${onCell(USUAL_GRID, cell, 0.7)} />
  </g>`;
}

/** Draws the card's tiles, with a cross on a wrong tile, and a plus on the tile that is missing. */
function markedTiles({ tiles }: BoxCard, slip: SlipView | undefined) {
  const { removed_tile: removed = null, added_tile: added = null } = slip ?? {};
  const kept = removed ? tiles.toSpliced(tiles.indexOf(removed), 1) : tiles;
  return html`<div class="tile-row centred-row">
      ${kept.map((name) => tileInRow(name))}
      ${removed ? tileInRow(removed, "too-many", icon("close")) : ""}
      ${added ? tileInRow(added, "lacking", icon("plus")) : ""}
    </div>`;
}

/** Draws the buttons that mend the slip, show the next guess, and go back to the easel. */
function slipButtons({ help, step, goTo, mend, back }: SlipPage, slip: SlipView | undefined) {
  if (!slip)
    return html`<div class="actions">${button("pencil", t("slip.edit"), back, "primary")}</div>`;
  const count = help.slips.length;
  const nextGuess = () => goTo((step + 1) % count);
  return html`<div class="actions">${button("check", t("slip.mend"), () => mend(slip), "primary")}</div>
    <div class="actions">
      ${button("pencil", t("slip.edit"), back)}
      ${count > 1 ? button("question", t("slip.another", { number: step + 1, of: count }), nextGuess) : ""}
    </div>`;
}
