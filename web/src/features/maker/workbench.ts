/** The maker's grid and its tiles, under a finger, a mouse or the keys. */

import { html, svg, type TemplateResult } from "lit-html";
import { MAX_TILES, TWISTS } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import { isPalm } from "../../platform/input";
import { twistIn, unusual } from "../../store/settings";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { clamp, includes, type Point, plus, type Size, sizeOf } from "../../widgets/geometry";
import { USUAL_GRID } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { hatching, outline, tileShape } from "../../widgets/shapes";
import { isEcho } from "../../widgets/shield";
import { twistChoice } from "../../widgets/twists";
import type { Sketch, SketchTile } from "./draft";
import {
  cellsUnder,
  colourOf,
  gridFor,
  outlineOf,
  type Palette,
  picked,
  reposed,
  squaresOf,
  withPaint,
  withTile,
} from "./sketch";
import { type Bench, type Stroke, strokeFromPalette, strokeOnGrid } from "./strokes";

/** The last is the mix, which no one puzzle can be. */
const OWN_TWISTS = TWISTS.slice(0, -1);
const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Hands {
  stroke: { pointer: number; of: Stroke } | null;
  /** The index of the tile on the grid that was touched last. */
  touched: number | null;
  cursor: Cell;
}

export interface Workbench {
  sketch: Sketch;
  palette: Palette;
  hands: Hands;
  edit(sketch: Sketch): void;
  refresh(): void;
}

export const newHands = (): Hands => ({ stroke: null, touched: null, cursor: [0, 0] });

/** The three parts stand in one element, which follows a tile from one to another. */
export function workbench(given: Workbench, tools: TemplateResult, findings: TemplateResult) {
  const { palette, hands, edit, refresh } = given;
  const grid = gridFor(outlineOf(given.sketch, palette));
  const stroke = hands.stroke?.of;
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent) => ({ x, y });

  function begin(event: PointerEvent): void {
    const [target, root] = [event.target as Element, event.currentTarget as HTMLElement];
    if (hands.stroke || event.button || isPalm(event) || isEcho(event)) return;
    const bench: Bench = { ...given, grid, cellAt: (point) => cellAt(root, grid, point) };
    const name = target.closest<HTMLButtonElement>(".palette button")?.value;
    const of = name
      ? strokeFromPalette(bench, pointOf(event), name)
      : target.closest(".grid") && strokeOnGrid(bench, pointOf(event));
    if (!of) return;
    root.setPointerCapture(event.pointerId);
    hands.stroke = { pointer: event.pointerId, of };
    refresh();
  }

  function follow(event: PointerEvent): void {
    if (hands.stroke?.pointer !== event.pointerId) return;
    const { of } = hands.stroke;
    if (event.type !== "pointercancel") of.move(pointOf(event));
    if (event.type !== "pointermove") hands.stroke = null;
    if (event.type === "pointerup") {
      edit(of.tapped ?? of.sketch);
      hands.touched = of.afloat ? null : of.tile;
    }
    refresh();
  }

  const shown = { ...given, sketch: stroke?.sketch ?? given.sketch };
  return html`<div class="workbench" @pointerdown=${begin} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}>
    <div class="easel">
      ${gridPicture(shown, grid)}
      <div class="actions">${tileTools(given, grid)}${tools}</div>
    </div>
    <div class="beside">${findings}${tileChoice(given)}${twists(given)}</div>
    ${stroke?.afloat ? afloat(stroke.afloat.tile, stroke.afloat.at, palette) : ""}
  </div>`;
}

function cellAt(root: Element, grid: Size, { x, y }: Point): Cell | null {
  const box = root.querySelector(".grid .ground")?.getBoundingClientRect() as DOMRect;
  const row = Math.floor(((y - box.y) / box.height) * grid.height);
  const column = Math.floor(((x - box.x) / box.width) * grid.width);
  return row >= 0 && row < grid.height && column >= 0 && column < grid.width ? [row, column] : null;
}

function gridPicture(
  { sketch, palette, hands, edit, refresh }: Workbench,
  { width, height }: Size,
) {
  const lying = sketch.tiles.map((tile) => cellsUnder(tile, palette));
  const doubled = lying.flatMap((cells, index) =>
    cells.filter((cell) => includes(lying.slice(0, index).flat(), cell)),
  );
  const cells = outlineOf(sketch, palette);
  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`),
  ];
  const [row, column] = hands.cursor;

  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const [y, x] = plus(hands.cursor, step ?? [0, 0]);
    hands.cursor = [clamp(y, 0, height - 1), clamp(x, 0, width - 1)];
    if (!step) edit(withPaint(sketch, [hands.cursor], !includes(sketch.painted, hands.cursor)));
    refresh();
  }

  const laid = (tile: SketchTile, index: number) =>
    tile.spot
      ? svg`<g class=${index === (hands.stroke?.of.tile ?? hands.touched) ? "touched" : ""}>${tileShape(USUAL_GRID, lying[index] ?? [], colourOf(tile, palette))}</g>`
      : "";
  const place = { row: row + 1, column: column + 1 };
  const cursor = t(includes(cells, hands.cursor) ? "maker.cell.on" : "maker.cell.off", place);
  return html`<div class="grid" tabindex="0" role="application" aria-label=${t("maker.grid")} @keydown=${onKey} ${css({ "--ratio": width / height })}>
    <svg viewBox="-0.15 -0.15 ${width + 0.3} ${height + 0.3}" aria-hidden="true">
      <rect class="ground" width=${width} height=${height} />
      <path class="lines" d=${lines.join("")} />
      ${cells.length ? outline(USUAL_GRID, cells) : ""}${sketch.tiles.map(laid)}${doubled.map((cell) => hatching(USUAL_GRID, cell))}
      <rect class="cursor" x=${column} y=${row} width="1" height="1" rx="0.1" />
    </svg>
    <span class="unseen" role="status">${cursor}</span>
  </div>`;
}

function tileTools({ sketch, palette, hands, edit }: Workbench, grid: Size) {
  const index = hands.touched ?? -1;
  const tile = sketch.tiles[index];
  if (!tile?.spot) return "";
  const repose = (how: "turned" | "flipped") => () => {
    edit(withTile(sketch, index, reposed(tile, how, grid, palette)));
  };
  return html`<span class="actions of-tile" data-repeats>
    ${roundButton("again", t("keys.turn"), repose("turned"))}${roundButton("flip", t("keys.flip"), repose("flipped"))}
  </span>`;
}

function tileChoice({ sketch, palette, hands, edit }: Workbench) {
  // A finger's tap is a stroke. Keys and screen readers only click.
  const offer = ({ name }: { name: string }) =>
    html`<button type="button" value=${name} aria-label=${t("maker.add", { name })}
      @click=${({ detail }: MouseEvent) => detail || edit(withTile(sketch, sketch.tiles.length, picked(name)))}
    >${miniature(picked(name), palette)}</button>`;
  const chosen = (tile: SketchTile, index: number) => {
    const remove = () => {
      hands.touched = null;
      edit(withTile(sketch, index, null));
    };
    return html`<button type="button" aria-label=${t("maker.remove", { name: tile.name })} ${press(remove)}>
      ${miniature(picked(tile.name), palette)}
    </button>`;
  };
  return html`<h2>${sketch.tiles.length < MAX_TILES ? t("maker.palette") : t("maker.full", { count: MAX_TILES })}</h2>
    <div class="palette">${palette.map(offer)}</div>
    <h2>${t(sketch.tiles.length ? "maker.chosen" : "maker.none-chosen")}</h2>
    <div class="picked">${sketch.tiles.map(chosen)}</div>`;
}

function twists({ sketch: { twist, ...plain }, edit }: Workbench) {
  const choose = (chosen: string) => edit({ ...plain, ...unusual({ twist: chosen }) });
  return twistChoice(twistIn(twist), choose, OWN_TWISTS);
}

/** All at one scale. */
function miniature(tile: SketchTile, palette: Palette) {
  const squares = squaresOf(tile, palette);
  if (!squares.length) return "";
  const { width, height } = sizeOf(squares);
  const side = Math.max(4, width, height) + 0.6;
  return html`<svg viewBox="${(width - side) / 2} ${(height - side) / 2} ${side} ${side}" aria-hidden="true">
    ${tileShape(USUAL_GRID, squares, colourOf(tile, palette))}
  </svg>`;
}

function afloat(tile: SketchTile, { x, y }: Point, palette: Palette) {
  return html`<div class="afloat" ${css({ left: `${x}px`, top: `${y}px` })}>${miniature(tile, palette)}</div>`;
}
