import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Cell, TileView } from "../engine/view";
import { type Box, includes, plus, type Size } from "../widgets/geometry";
import { gridNamed } from "../widgets/grid";
import { tileShape } from "../widgets/shapes";
import type { Landmarks } from "./adviser";
import { arrivals } from "./arrivals";
import { boxesOf } from "./button-places";
import { Buttons } from "./buttons";
import { card } from "./card";
import type { Gesture } from "./coach";
import { FlatPiece } from "./flat-piece";
import { dashedAt, ghost, ghostStyle } from "./ghost";
import { flatMarkPainter, hintMarks } from "./hint-marks";
import { coreOf, middleSquare } from "./landing";
import { flipBox, type Layout, layOut, swapped, withRoomFor } from "./layout";
import { Seat } from "./seat";
import { carriedStyle, tile } from "./tile";

/** A seat with flat tiles. */
class FlatSeat extends Seat<Layout, FlatPiece> {
  private readonly buttons: Buttons = new Buttons(this, this.gestures, (event) =>
    this.clear(event),
  );

  /**
   * Moves a held tile and its ghost by their styles alone. It redraws only if the ghost's pose
   * changes.
   */
  follow(piece: FlatPiece): void {
    const [ghostElement, held] = this.querySelectorAll<HTMLElement>(`[data-held="${piece.index}"]`);
    const { landing } = piece;
    if (held && ghostElement?.dataset.pose === String(landing.pose)) {
      Object.assign(ghostElement.style, ghostStyle(piece, landing));
      Object.assign(held.style, carriedStyle(piece));
    } else {
      this.draw();
    }
  }

  protected newPiece(index: number, view: TileView): FlatPiece {
    return new FlatPiece(index, view, this);
  }

  protected layOut(size: Size): Layout {
    const { outline, tiles, sets } = this.current.view;
    const grid = gridNamed(this.current.view.grid);
    const boxes = tiles.flatMap(({ poses }) => poses.map(({ squares }) => grid.box(squares)));
    const reach = Math.max(4, ...boxes.flatMap(({ width, height }) => [width, height]));
    const layout = layOut(size, {
      grid,
      outline: grid.box(outline),
      tiles: tiles.length,
      reach,
      buttons: this.playable,
      neighbours: this.current.crowded ? this.sideOfMiddle() : null,
      sets: sets.length > 0,
    });
    const handed = this.current.leftHanded ? swapped(layout) : layout;
    const onOutline = tiles
      .map(cellsUnder)
      .filter((cells) => cells.some((cell) => includes(outline, cell)));
    this.buttons.forget();
    return withRoomFor(handed, this.playable ? onOutline.map((cells) => grid.box(cells)) : []);
  }

  protected landmarks(): Landmarks {
    const { layout, pieces, outline } = this;
    const flips = pieces
      .filter(({ spot, view }) => !spot && view.chiral)
      .map(({ index }) => flipBox(layout.slots[index] as Box));
    return { cells: boxesOf(outline, layout), buttons: [...flips, layout.clear] };
  }

  protected markBox({ pose: { squares } }: FlatPiece, spot: Cell): Box {
    const middle = squares[middleSquare(this.layout.grid, squares)] as Cell;
    return coreOf(plus(spot, middle), this.layout);
  }

  protected flipBox({ tile }: Gesture): Box {
    return this.buttons.flipBoxOf(this.pieces[tile] as FlatPiece);
  }

  protected drawCard() {
    const { view, symbol, hint } = this.current;
    const marked = hint?.reason?.cells ?? [];
    return guard([String(marked)], () => card(view, symbol, this.layout, marked));
  }

  protected drawTiles() {
    const { view, symbol, hint } = this.current;
    const { layout, pieces, outline, open, goal } = this;
    const still = ({ grid, pose, view }: FlatPiece) => tileShape(grid, pose.squares, view.colour);
    const movable = (piece: FlatPiece) => tile(piece, { cell: layout.cell, outline, open, hint });
    return html`
      ${goal ? dashedAt(goal.cells, goal.colour, layout) : ""}
      ${pieces.map((piece) => (piece.held ? ghost(piece, layout) : ""))}
      ${view.status === "rolling" ? arrivals(pieces, still, layout, view.sets, symbol) : pieces.map(movable)}
      ${hint ? hintMarks(hint, pieces, layout, flatMarkPainter(layout)) : ""}`;
  }

  protected drawButtons() {
    const { hint } = this.current;
    return this.buttons.template(this.adviser.box, hint?.needs_flip ? hint.tile : null);
  }
}

customElements.define("ubongo-seat", FlatSeat);

/** Returns the cells that a tile lies on, or none if it is in the tray. */
function cellsUnder({ lie, poses, pose }: TileView): Cell[] {
  return lie ? (poses[pose]?.squares ?? []).map((square) => plus(lie.spot, square)) : [];
}
