/** The player's animal gives a hint: pictures that need no reading, and the same in words. */

import { html, svg, type TemplateResult } from "lit-html";
import { isDeadEnd } from "../../board/hint-marks";
import type {
  Cell,
  HintView,
  Picture,
  ReasonView,
  SeatView,
  SoloView,
  WayView,
} from "../../engine/view";
import { hintText } from "../../text/describe";
import { standing } from "../../widgets/avatar";
import { studs } from "../../widgets/contour";
import { sizeOf } from "../../widgets/geometry";
import { type Icon, icon } from "../../widgets/icons";
import { outline, tileShape } from "../../widgets/shapes";

const MOST_TILES = 5; // more would be too small to see

export function adviser({ hint, players }: SoloView, board: SeatView) {
  const { reason } = hint ?? {};
  const mood = reason && isDeadEnd(reason.kind) ? "droop" : hint ? "think" : "calm";
  const bubble = hint
    ? html`<div class="bubble"><div aria-hidden="true">${pictures(hint, board)}</div><p>${hintText(hint)}</p></div>`
    : "";
  return html`${standing(players, 0, mood)}${bubble}`;
}

function pictures({ advice, tile, reason }: HintView, board: SeatView) {
  const tileAt = (index: number | null): Picture[] => {
    const { name = "", colour = "", poses = [], pose = 0 } = board.tiles[index ?? -1] ?? {};
    return name ? [{ name, colour, cells: poses[pose]?.squares ?? [] }] : [];
  };
  if (!reason) return sign("hourglass");
  if (advice !== "why")
    return [sign(advice === "lift" ? "harder" : "hand"), ...tileAt(tile).map(small)];
  const { kind, cells, left, free, wrong, open } = reason;
  const subject = [...tileAt(reason.tile).map(small), ...(cells.length ? [gap(reason)] : [])];
  const tiles = left.slice(0, MOST_TILES);
  const verdicts = {
    bare: () => tiles.map((each) => crossed(small(each))),
    pocket: () => [html`<b>${cells.length} ≠</b>`, ...tiles.map(counted)],
    misfit: () => [crossed(miniature(free, outline(free)))],
    loose: () => [crossed(sign("puzzle"))],
    deep: () => [crossed(sign("flag")), sign("undo")],
    try: () => [sign("hand"), html`<b>× ${open}</b>`],
    cell: () => [...wrong.map((way) => crossed(wrongWay(way, free))), sign("question")],
  };
  const verdict = verdicts[kind === "tile" ? "cell" : kind]();
  return [...subject, subject.length ? html`<hr>` : "", ...verdict];
}

const sign = (name: Icon) => html`<span>${icon(name)}</span>`;
const small = ({ cells, colour }: Picture) => miniature(cells, tileShape(cells, colour), 4);
const crossed = (picture: TemplateResult) => html`<span>${picture}<i>${icon("close")}</i></span>`;
const counted = (tile: Picture) => html`<span>${small(tile)}<b>${tile.cells.length}</b></span>`;

function gap({ kind, cells }: ReasonView) {
  return miniature(cells, flawed(cells, isDeadEnd(kind) ? "wrong" : ""), 2.5);
}

function wrongWay({ tile, cells, misfit }: WayView, free: Cell[]) {
  const lying = svg`${outline(free)}${tileShape(tile.cells, tile.colour)}${flawed(cells, "wrong")}`;
  return html`${miniature(free, lying)}${misfit ? html`<small>${small(misfit)}</small>` : ""}`;
}

function flawed(cells: Cell[], look: string) {
  const dots = cells.map(([row, column]) => `M${column + 0.5} ${row + 0.5}h0`).join("");
  return svg`<g class="flaw ${look}"><path d=${studs(cells, 0.05, 0.12)} /><path d=${dots} /></g>`;
}

/** Wherever the cells lie, and in a frame of at least so many. */
function miniature(cells: Cell[], drawing: TemplateResult, least = 0) {
  const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis] ?? 0)));
  const size = sizeOf(cells);
  const [width, height] = [size.width - (left ?? 0), size.height - (top ?? 0)];
  const [across, down] = [Math.max(width, least / 2) + 0.4, Math.max(height, least) + 0.4];
  const corner = [(left ?? 0) + (width - across) / 2, (top ?? 0) + (height - down) / 2];
  return html`<svg viewBox="${corner.join(" ")} ${across} ${down}" preserveAspectRatio="xMidYMid">${drawing}</svg>`;
}
