/** The maker's grid and tile palette, and their handling of touch, mouse and keys. */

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
  squaresOf,
  turnedOrFlipped,
  unplacedTile,
  withPaint,
  withTile,
} from "./sketch";
import { type Stroke, type StrokeContext, strokeFromPalette, strokeOnGrid } from "./strokes";

/** The twists that one puzzle can have. The last of `TWISTS` is a mix of the others. */
const SINGLE_TWISTS = TWISTS.slice(0, -1);
const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What the player is in the middle of doing. It is not part of the stored draft. */
export interface InputState {
  /** The drag in progress, and the id of the pointer that makes it. */
  drag: { pointer: number; stroke: Stroke } | null;
  /** The index of the tile on the grid that was touched last. */
  touched: number | null;
  /** The cell that the arrow keys have moved to. */
  cursor: Cell;
}

export interface Workbench {
  sketch: Sketch;
  palette: Palette;
  input: InputState;
  edit(sketch: Sketch): void;
  refresh(): void;
}

export const newInputState = (): InputState => ({ drag: null, touched: null, cursor: [0, 0] });

/**
 * Draws the grid, its tools and the palette. One element holds them all and handles the pointer, so
 * that a tile can be dragged from the palette onto the grid.
 */
export function workbench(props: Workbench, tools: TemplateResult, findings: TemplateResult) {
  const { palette, input, edit, refresh } = props;
  const grid = gridNamed(props.sketch.grid);
  const easel = new Easel(grid, outlineOf(props.sketch, palette));
  const stroke = input.drag?.stroke;
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent) => ({ x, y });

  /** Starts a stroke if the pointer went down on the grid or on a tile in the palette. */
  function beginStroke(event: PointerEvent): void {
    const [target, root] = [event.target as Element, event.currentTarget as HTMLElement];
    if (input.drag || event.button || isPalm(event) || isEcho(event)) return;
    const bench: StrokeContext = {
      ...props,
      easel,
      toEaselPoint: (point) => toEaselPoint(root, easel, point),
    };
    const name = target.closest<HTMLButtonElement>(".palette button")?.value;
    const started = name
      ? strokeFromPalette(bench, pointOf(event), name)
      : target.closest(".grid") && strokeOnGrid(bench, pointOf(event));
    if (!started) return;
    root.setPointerCapture(event.pointerId);
    input.drag = { pointer: event.pointerId, stroke: started };
    refresh();
  }

  /** Moves, finishes or cancels the stroke. Only a finished stroke changes the draft. */
  function continueStroke(event: PointerEvent): void {
    if (input.drag?.pointer !== event.pointerId) return;
    const { stroke: active } = input.drag;
    if (event.type !== "pointercancel") active.move(pointOf(event));
    if (event.type !== "pointermove") input.drag = null;
    if (event.type === "pointerup") {
      edit(active.tapped ?? active.sketch);
      input.touched = active.floating ? null : active.tile;
    }
    refresh();
  }

  const shown = { ...props, sketch: stroke?.sketch ?? props.sketch };
  return html`<div class="workbench stack" @pointerdown=${beginStroke} @pointermove=${continueStroke} @pointerup=${continueStroke} @pointercancel=${continueStroke}>
    <div class="easel stack">
      ${gridPicture(shown, easel)}
      <div class="actions">${tileTools(props, easel)}${tools}</div>
    </div>
    <div class="beside stack">${findings}${tileChoice(props, grid)}${sketchTwistChoice(props)}</div>
    ${stroke?.floating ? floatingTile(grid, stroke.floating.tile, stroke.floating.at, palette) : ""}
  </div>`;
}

/** Converts a point on the screen to grid units. Returns null if the point is outside the easel. */
function toEaselPoint(root: Element, { box }: Easel, { x, y }: Point): Point | null {
  const ground = root.querySelector(".grid .ground")?.getBoundingClientRect() as DOMRect;
  const scale = box.width / ground.width;
  const point = { x: (x - ground.x) * scale, y: (y - ground.y) * scale };
  return contains(box, point) ? point : null;
}

/**
 * Draws the sketch on the grid, with overlapping tiles hatched. The keys move a cursor and paint.
 */
function gridPicture({ sketch, palette, input, edit, refresh }: Workbench, easel: Easel) {
  const { grid, box } = easel;
  const cellsByTile = sketch.tiles.map((tile) => cellsUnder(tile, palette));
  const overlaps = cellsByTile.flatMap((cells, index) =>
    cells.filter((cell) => includes(cellsByTile.slice(0, index).flat(), cell)),
  );
  const cells = outlineOf(sketch, palette);
  const lines = easel.cells.map((cell) => `M${points(grid, cell)}Z`);
  const [row, column] = input.cursor;

  /** Moves the cursor on an arrow key. Space and Enter paint or erase the cell under the cursor. */
  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    input.cursor = easel.step(input.cursor, step ?? [0, 0]);
    if (!step) edit(withPaint(sketch, [input.cursor], !includes(sketch.painted, input.cursor)));
    refresh();
  }

  const laidTile = (tile: SketchTile, index: number) =>
    tile.spot
      ? svg`<g class=${index === (input.drag?.stroke.tile ?? input.touched) ? "touched" : ""}>${tileShape(grid, cellsByTile[index] ?? [], colourOf(tile, palette))}</g>`
      : "";
  const place = { row: row + 1, column: column + 1 };
  const cursor = t(includes(cells, input.cursor) ? "maker.cell.on" : "maker.cell.off", place);
  return html`<div class="grid" tabindex="0" role="application" aria-label=${t("maker.grid")} @keydown=${onKey} ${css({ "--ratio": box.width / box.height, ...cardColours(grid.entry.colours) })}>
    <svg viewBox=${viewBox(box, 0.15)} aria-hidden="true">
      <rect class="ground" width=${box.width} height=${box.height} />
      <path class="lines" d=${lines.join("")} />
      ${cells.length ? outline(grid, cells) : ""}${sketch.tiles.map(laidTile)}${overlaps.map((cell) => hatching(grid, cell))}
      <polygon class="cursor" points=${points(grid, input.cursor)} />
    </svg>
    <span class="unseen" role="status">${cursor}</span>
  </div>`;
}

/**
 * Draws the Turn and Flip buttons for the tile on the grid that was touched last, if there is one.
 */
function tileTools({ sketch, palette, input, edit }: Workbench, easel: Easel) {
  const index = input.touched ?? -1;
  const tile = sketch.tiles[index];
  if (!tile?.spot) return "";
  const poseHandler = (how: "turned" | "flipped") => () => {
    edit(withTile(sketch, index, turnedOrFlipped(tile, how, easel, palette)));
  };
  return html`<span class="actions of-tile" data-repeats>
    ${roundButton("again", t("keys.turn"), poseHandler("turned"))}${roundButton("flip", t("keys.flip"), poseHandler("flipped"))}
  </span>`;
}

/** Draws the palette of tiles to add, and the sketch's tiles, which a tap removes. */
function tileChoice({ sketch, palette, input, edit }: Workbench, grid: Grid) {
  // A tap is handled as a stroke. A click with no `detail` comes from a key or a screen reader.
  const addButton = ({ name }: { name: string }) =>
    html`<button type="button" value=${name} aria-label=${t("maker.add", { name })}
      @click=${({ detail }: MouseEvent) => detail || edit(withTile(sketch, sketch.tiles.length, unplacedTile(name)))}
    >${miniature(grid, unplacedTile(name), palette)}</button>`;
  const removeButton = (tile: SketchTile, index: number) => {
    const remove = () => {
      input.touched = null;
      edit(withTile(sketch, index, null));
    };
    return html`<button type="button" aria-label=${t("maker.remove", { name: tile.name })} ${press(remove)}>
      ${miniature(grid, unplacedTile(tile.name), palette)}
    </button>`;
  };
  return html`<h2>${sketch.tiles.length < MAX_TILES ? t("maker.palette") : t("maker.full", { count: MAX_TILES })}</h2>
    <div class="palette">${palette.map(addButton)}</div>
    <h2>${t(sketch.tiles.length ? "maker.chosen" : "maker.none-chosen")}</h2>
    <div class="picked">${sketch.tiles.map(removeButton)}</div>`;
}

function sketchTwistChoice({ sketch: { twist, ...plain }, edit }: Workbench) {
  const choose = (chosen: string) => edit({ ...plain, ...unusual({ twist: chosen }) });
  return twistChoice(twistIn(twist), choose, SINGLE_TWISTS);
}

/** Draws a small picture of a tile. Tiles up to four cells long share one scale. */
function miniature(grid: Grid, tile: SketchTile, palette: Palette) {
  const squares = squaresOf(tile, palette);
  if (!squares.length) return "";
  const box = grid.box(squares);
  const frame = squareAround(centreOf(box), Math.max(4, box.width, box.height));
  return html`<svg viewBox=${viewBox(frame, 0.3)} aria-hidden="true">
    ${tileShape(grid, squares, colourOf(tile, palette))}
  </svg>`;
}

/** Draws a tile under the pointer while it is dragged outside the grid. */
function floatingTile(grid: Grid, tile: SketchTile, { x, y }: Point, palette: Palette) {
  return html`<div class="afloat" ${css({ left: `${x}px`, top: `${y}px` })}>${miniature(grid, tile, palette)}</div>`;
}
