/** Draws a hint as an animal's speech bubble, in pictures for non-readers and also in words. */

import { html, type TemplateResult } from "lit-html";
import type { Advice } from "../../board/adviser";
import { isDeadEnd } from "../../board/hint-marks";
import { flatPainter, type HintPainter } from "../../board/hint-pictures";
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
import { gridNamed } from "../../widgets/grid";
import { type Icon, icon } from "../../widgets/icons";
import { blocksOn } from "../block-code";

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
  const painter = blocksOn(board.grid)?.hintPainter ?? flatPainter(gridNamed(board.grid));
  const small = painter.tile;
  const gap = ({ kind, cells }: ReasonView) => painter.gap(cells, isDeadEnd(kind) ? "wrong" : "");
  const counted = (tile: Picture) => html`<span>${small(tile)}<b>${tile.cells.length}</b></span>`;
  if (advice === "searching") return [sign("hourglass")];
  if (advice === "unknown") return [sign("question")];
  if (advice === "impossible") return [crossed(icon("puzzle"))];
  if (advice !== "why" || !reason) {
    const hasTarget = advice === "take" && reason && reason.cells.length > 0;
    return [
      ...(hasTarget ? [] : [sign(advice === "lift" ? "harder" : "hand")]),
      ...tileAt(tile).map(small).map(framed),
      ...(needs_flip ? [html`<span class="flip-over">${icon(painter.flipIcon)}</span>`] : []),
      ...(hasTarget ? [sign("next"), framed(gap(reason))] : []),
    ];
  }
  const { kind, cells, left, free, wrong } = reason;
  const subject = [...tileAt(reason.tile).map(small), ...(cells.length ? [gap(reason)] : [])];
  const tiles = left.slice(0, MOST_TILES);
  const picturesByKind = {
    bare: () => tiles.map((each) => crossed(small(each))),
    pocket: () => [framed(html`<b>${cells.length} ≠</b>`), ...tiles.map(counted)],
    misfit: () => [crossed(painter.room(free))],
    loose: () => [crossed(icon("puzzle"))],
    deep: () => [crossed(icon("flag")), sign("undo")],
    try: () => [sign("question")],
    cell: () =>
      wrong.length ? wrong.flatMap((way) => wrongWay(painter, way, free)) : [sign("question")],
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

/** Draws a crossed-out board with a tile laid wrongly, and any tile that would then not fit. */
export function wrongWay(painter: HintPainter, way: WrongWayView, free: Cell[]) {
  const homeless = way.misfit ? [html`<span>${painter.tile(way.misfit)}<b>?</b></span>`] : [];
  return [crossed(painter.wrongWay(way, free)), ...homeless];
}
