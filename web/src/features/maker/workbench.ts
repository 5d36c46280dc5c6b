/** The maker's grid and its tiles, under a finger, a mouse or the keys. */

import { html, svg, type TemplateResult } from "lit-html";
import { MAX_TILES, TWISTS } from "../../engine/catalogue";
import type { Cell } from "../../engine/view";
import { isPalm } from "../../platform/input";
import { twistIn, unusual } from "../../store/settings";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { cardColours } from "../../widgets/card-colours";
import { points } from "../../widgets/contour";
import { css } from "../../widgets/css";
import { centreOf, contains, includes, type Point, squareAround } from "../../widgets/geometry";
import { type Grid, gridNamed } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { hatching, outline, tileShape, viewBox } from "../../widgets/shapes";
import { isEcho } from "../../widgets/shield";
import { twistChoice } from "../../widgets/twists";
import type { Sketch, SketchTile } from "./draft";
import { Easel } from "./easel";
import {
  cellsUnder,
  colourOf,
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
  const grid = gridNamed(given.sketch.grid);
  const easel = new Easel(grid, outlineOf(given.sketch, palette));
  const stroke = hands.stroke?.of;
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent) => ({ x, y });

  function begin(event: PointerEvent): void {
    const [target, root] = [event.target as Element, event.currentTarget as HTMLElement];
    if (hands.stroke || event.button || isPalm(event) || isEcho(event)) return;
    const bench: Bench = { ...given, easel, onEasel: (point) => onEasel(root, easel, point) };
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
  return html`<div class="workbench stack" @pointerdown=${begin} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}>
    <div class="easel stack">
      ${gridPicture(shown, easel)}
      <div class="actions">${tileTools(given, easel)}${tools}</div>
    </div>
    <div class="beside stack">${findings}${tileChoice(given, grid)}${twists(given)}</div>
    ${stroke?.afloat ? afloat(grid, stroke.afloat.tile, stroke.afloat.at, palette) : ""}
  </div>`;
}

function onEasel(root: Element, { box }: Easel, { x, y }: Point): Point | null {
  const ground = root.querySelector(".grid .ground")?.getBoundingClientRect() as DOMRect;
  const scale = box.width / ground.width;
  const point = { x: (x - ground.x) * scale, y: (y - ground.y) * scale };
  return contains(box, point) ? point : null;
}

function gridPicture({ sketch, palette, hands, edit, refresh }: Workbench, easel: Easel) {
  const { grid, box } = easel;
  const lying = sketch.tiles.map((tile) => cellsUnder(tile, palette));
  const doubled = lying.flatMap((cells, index) =>
    cells.filter((cell) => includes(lying.slice(0, index).flat(), cell)),
  );
  const cells = outlineOf(sketch, palette);
  const lines = easel.cells.map((cell) => `M${points(grid, cell)}Z`);
  const [row, column] = hands.cursor;

  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    hands.cursor = easel.step(hands.cursor, step ?? [0, 0]);
    if (!step) edit(withPaint(sketch, [hands.cursor], !includes(sketch.painted, hands.cursor)));
    refresh();
  }

  const laid = (tile: SketchTile, index: number) =>
    tile.spot
      ? svg`<g class=${index === (hands.stroke?.of.tile ?? hands.touched) ? "touched" : ""}>${tileShape(grid, lying[index] ?? [], colourOf(tile, palette))}</g>`
      : "";
  const place = { row: row + 1, column: column + 1 };
  const cursor = t(includes(cells, hands.cursor) ? "maker.cell.on" : "maker.cell.off", place);
  return html`<div class="grid" tabindex="0" role="application" aria-label=${t("maker.grid")} @keydown=${onKey} ${css({ "--ratio": box.width / box.height, ...cardColours(grid.entry.colours) })}>
    <svg viewBox=${viewBox(box, 0.15)} aria-hidden="true">
      <rect class="ground" width=${box.width} height=${box.height} />
      <path class="lines" d=${lines.join("")} />
      ${cells.length ? outline(grid, cells) : ""}${sketch.tiles.map(laid)}${doubled.map((cell) => hatching(grid, cell))}
      <polygon class="cursor" points=${points(grid, hands.cursor)} />
    </svg>
    <span class="unseen" role="status">${cursor}</span>
  </div>`;
}

function tileTools({ sketch, palette, hands, edit }: Workbench, easel: Easel) {
  const index = hands.touched ?? -1;
  const tile = sketch.tiles[index];
  if (!tile?.spot) return "";
  const repose = (how: "turned" | "flipped") => () => {
    edit(withTile(sketch, index, reposed(tile, how, easel, palette)));
  };
  return html`<span class="actions of-tile" data-repeats>
    ${roundButton("again", t("keys.turn"), repose("turned"))}${roundButton("flip", t("keys.flip"), repose("flipped"))}
  </span>`;
}

function tileChoice({ sketch, palette, hands, edit }: Workbench, grid: Grid) {
  // A finger's tap is a stroke. Keys and screen readers only click.
  const offer = ({ name }: { name: string }) =>
    html`<button type="button" value=${name} aria-label=${t("maker.add", { name })}
      @click=${({ detail }: MouseEvent) => detail || edit(withTile(sketch, sketch.tiles.length, picked(name)))}
    >${miniature(grid, picked(name), palette)}</button>`;
  const chosen = (tile: SketchTile, index: number) => {
    const remove = () => {
      hands.touched = null;
      edit(withTile(sketch, index, null));
    };
    return html`<button type="button" aria-label=${t("maker.remove", { name: tile.name })} ${press(remove)}>
      ${miniature(grid, picked(tile.name), palette)}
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
function miniature(grid: Grid, tile: SketchTile, palette: Palette) {
  const squares = squaresOf(tile, palette);
  if (!squares.length) return "";
  const box = grid.box(squares);
  const frame = squareAround(centreOf(box), Math.max(4, box.width, box.height));
  return html`<svg viewBox=${viewBox(frame, 0.3)} aria-hidden="true">
    ${tileShape(grid, squares, colourOf(tile, palette))}
  </svg>`;
}

function afloat(grid: Grid, tile: SketchTile, { x, y }: Point, palette: Palette) {
  return html`<div class="afloat" ${css({ left: `${x}px`, top: `${y}px` })}>${miniature(grid, tile, palette)}</div>`;
}
