/** The maker's grid and tile palette, and their handling of touch, mouse and keys. */

import { html, svg, type TemplateResult } from "lit-html";
import { MAX_TILES, TWISTS } from "../../engine/catalogue";
import { twistIn, unusual } from "../../store/settings";
import { t } from "../../text/text";
import { roundButton } from "../../widgets/buttons";
import { css } from "../../widgets/css";
import { Easel } from "../../widgets/easel";
import { easelPicture } from "../../widgets/easel-picture";
import { type EaselInput, type Surface, strokeHandlers } from "../../widgets/easel-strokes";
import { centreOf, includes, type Point, squareAround } from "../../widgets/geometry";
import { type Grid, gridNamed } from "../../widgets/grid";
import { press } from "../../widgets/press";
import { hatching, tileShape, viewBox } from "../../widgets/shapes";
import { twistChoice } from "../../widgets/twists";
import type { Sketch, SketchTile } from "./draft";
import {
  cellsUnder,
  colourOf,
  outlineOf,
  type Palette,
  squaresOf,
  turnedOrFlipped,
  unplacedTile,
  withTile,
} from "./sketch";
import { type SketchStroke, strokeFromPalette, strokeOnGrid } from "./strokes";

/** The twists that one puzzle can have. The last of `TWISTS` is a mix of the others. */
const SINGLE_TWISTS = TWISTS.slice(0, -1);

/** What the player is in the middle of doing. It is not part of the stored draft. */
export interface InputState extends EaselInput<SketchStroke> {
  /** The index of the tile on the grid that was touched last. */
  touched: number | null;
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

  /** Returns a stroke if the pointer went down on the grid or on a tile in the palette. */
  function begin(surface: Surface, from: Point, target: Element): SketchStroke | null {
    const context = { ...surface, sketch: props.sketch, palette };
    const name = target.closest<HTMLButtonElement>(".palette button")?.value;
    if (name) return strokeFromPalette(context, from, name);
    return target.closest(".grid") ? strokeOnGrid(context, from) : null;
  }

  function finish(finished: SketchStroke): void {
    edit(finished.tapped ?? finished.sketch);
    input.touched = finished.floating ? null : finished.tile;
  }

  const { start, follow } = strokeHandlers({ easel, input, begin, finish, refresh });
  const shown = { ...props, sketch: stroke?.sketch ?? props.sketch };
  return html`<div class="workbench stack" @pointerdown=${start} @pointermove=${follow} @pointerup=${follow} @pointercancel=${follow}>
    <div class="easel stack">
      ${gridPicture(shown, easel)}
      <div class="actions">${tileTools(props, easel)}${tools}</div>
    </div>
    <div class="beside stack">${findings}${tileChoice(props, grid)}${sketchTwistChoice(props)}</div>
    ${stroke?.floating ? floatingTile(grid, stroke.floating.tile, stroke.floating.at, palette) : ""}
  </div>`;
}

/** Draws the sketch on the easel, with overlapping tiles hatched. */
function gridPicture({ sketch, palette, input, edit, refresh }: Workbench, easel: Easel) {
  const { grid } = easel;
  const cellsByTile = sketch.tiles.map((tile) => cellsUnder(tile, palette));
  const overlaps = cellsByTile.flatMap((cells, index) =>
    cells.filter((cell) => includes(cellsByTile.slice(0, index).flat(), cell)),
  );
  const laidTile = (tile: SketchTile, index: number) =>
    tile.spot
      ? svg`<g class=${index === (input.drag?.stroke.tile ?? input.touched) ? "touched" : ""}>${tileShape(grid, cellsByTile[index] ?? [], colourOf(tile, palette))}</g>`
      : "";
  return easelPicture({
    easel,
    input,
    painted: sketch.painted,
    cells: outlineOf(sketch, palette),
    above: [sketch.tiles.map(laidTile), overlaps.map((cell) => hatching(grid, cell))],
    paint: (painted) => edit({ ...sketch, painted }),
    refresh,
  });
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
