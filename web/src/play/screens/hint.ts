/** Draws a hint as an animal's speech bubble, in pictures for non-readers and also in words. */

import { html, svg, type TemplateResult } from "lit-html";
import type { Advice } from "../../board/adviser";
import { flawed, isDeadEnd } from "../../board/hint-marks";
import type {
  Cell,
  HintView,
  Picture,
  ReasonView,
  SeatView,
  View,
  WrongWayView,
} from "../../engine/view";
import { hintText } from "../../text/describe";
import { standing } from "../../widgets/avatar";
import { type Grid, gridNamed } from "../../widgets/grid";
import { type Icon, icon } from "../../widgets/icons";
import { outline, tileShape, viewBox } from "../../widgets/shapes";

const MOST_TILES = 5; // more would be too small to see

/** Returns the hint on a seat's board, or null, and the seat whose animal gives the hint. */
export function hintAt(view: View, seat: number): { hint: HintView | null; by: number } {
  if (view.kind === "run") return { hint: view.hint, by: 0 };
  return view.hints.find(({ to }) => to === seat) ?? { hint: null, by: seat };
}

/** Returns the animal and its bubble, or null if this board has no hint. */
export function adviceFor(view: View, board: SeatView): Advice | null {
  const { hint, by } = hintAt(view, board.seat);
  if (!hint) return null;
  const isStuck = hint.advice !== "place" && isDeadEnd(hint.reason?.kind ?? "");
  const isBadNews = hint.advice === "impossible" || isStuck;
  const [shown, words] = [pictures(hint, board), hintText(hint, board.grid)];
  const content = html`${standing(view.players, by, isBadNews ? "droop" : "think")}
    <div class="bubble centred-row"><div class="wrapping-row" aria-hidden="true">${shown}</div><p>${words}</p></div>`;
  const { kind, wrong = [] } = hint.reason ?? {};
  const hasBoards = hint.advice === "why" && (kind === "misfit" || wrong.length > 0);
  return { hint, content, pictures: shown.length, hasBoards, letters: words.length };
}

/** Returns the hint's pictures, each of which fills one square of the bubble. */
function pictures(
  { advice, tile, reason, needs_flip }: HintView,
  board: SeatView,
): TemplateResult[] {
  const tileAt = (index: number | null): Picture[] => {
    const { name = "", colour = "", poses = [], pose = 0 } = board.tiles[index ?? -1] ?? {};
    return name ? [{ name, colour, cells: poses[pose]?.squares ?? [] }] : [];
  };
  const grid = gridNamed(board.grid);
  const small = (picture: Picture) => smallTile(grid, picture);
  const counted = (tile: Picture) => html`<span>${small(tile)}<b>${tile.cells.length}</b></span>`;
  if (advice === "searching") return [sign("hourglass")];
  if (advice === "unknown") return [sign("question")];
  if (advice === "impossible") return [crossed(icon("puzzle"))];
  if (advice !== "why" || !reason) {
    const hasTarget = advice === "take" && reason && reason.cells.length > 0;
    return [
      ...(hasTarget ? [] : [sign(advice === "lift" ? "harder" : "hand")]),
      ...tileAt(tile).map(small).map(framed),
      ...(needs_flip ? [html`<span class="flip-over">${icon("flip")}</span>`] : []),
      ...(hasTarget ? [sign("next"), framed(gap(grid, reason))] : []),
    ];
  }
  const { kind, cells, left, free, wrong } = reason;
  const subject = [...tileAt(reason.tile).map(small), ...(cells.length ? [gap(grid, reason)] : [])];
  const tiles = left.slice(0, MOST_TILES);
  const picturesByKind = {
    bare: () => tiles.map((each) => crossed(small(each))),
    pocket: () => [framed(html`<b>${cells.length} ≠</b>`), ...tiles.map(counted)],
    misfit: () => [crossed(miniature(grid, free, outline(grid, free)))],
    loose: () => [crossed(icon("puzzle"))],
    deep: () => [crossed(icon("flag")), sign("undo")],
    try: () => [sign("question")],
    cell: () =>
      wrong.length ? wrong.flatMap((way) => wrongWay(grid, way, free)) : [sign("question")],
  };
  return [
    ...subject.map((picture) => html`<span class="subject">${picture}</span>`),
    ...picturesByKind[kind === "tile" ? "cell" : kind](),
  ];
}

const framed = (picture: TemplateResult) => html`<span>${picture}</span>`;
const sign = (name: Icon) => framed(icon(name));
const crossed = (picture: TemplateResult) =>
  html`<span>${picture}<i class="seal">${icon("close")}</i></span>`;

function smallTile(grid: Grid, { cells, colour }: Picture) {
  return miniature(grid, cells, tileShape(grid, cells, colour), 4);
}

/** Draws the empty cells that a reason is about, marked as wrong if they cannot be filled. */
function gap(grid: Grid, { kind, cells }: ReasonView) {
  return miniature(grid, cells, flawed(grid, cells, isDeadEnd(kind) ? "wrong" : ""), 1.5);
}

/** Draws a crossed-out board with a tile laid wrongly, and any tile that would then not fit. */
function wrongWay(grid: Grid, { tile, cells, misfit }: WrongWayView, free: Cell[]) {
  const lying = svg`${outline(grid, free)}${tileShape(grid, tile.cells, tile.colour)}${flawed(grid, cells, "wrong")}`;
  const homeless = misfit ? [html`<span>${smallTile(grid, misfit)}<b>?</b></span>`] : [];
  return [crossed(miniature(grid, free, lying)), ...homeless];
}

/** Draws a small picture that is centred on the cells, and at least `least` cells high. */
function miniature(grid: Grid, cells: Cell[], drawing: TemplateResult, least = 0) {
  const box = grid.box(cells);
  const [width, height] = [Math.max(box.width, least / 2), Math.max(box.height, least)];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return html`<svg viewBox=${viewBox({ x, y, width, height }, 0.2)} preserveAspectRatio="xMidYMid">${drawing}</svg>`;
}
