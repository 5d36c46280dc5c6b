import type { Cell } from "../engine/view";
import {
  type Box,
  centreOf,
  clamp,
  includes,
  indexOf,
  minus,
  type Point,
  plus,
  rotated,
  sizeOf,
} from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import {
  boxAt,
  cellAt,
  coreOf,
  type Lie,
  landing,
  middleSquare,
  pivoted,
  shownSpot,
  spotOver,
  withinReach,
  withinSeat,
} from "./landing";
import { type Layout, restingPoint } from "./layout";
import { type Change, Piece, pieceUnder, type Surface } from "./piece";

/**
 * A tile has few turns if at most this many make a circle. On a grid with more, tapping until the
 * tile is rightly turned would be a chore.
 */
const FEW_TURNS = 4;

/** A flat tile: where it is drawn, what a finger hits, and where it lands. */
export class FlatPiece extends Piece<Surface<Layout>> {
  /** The middle of the tile while it is held. */
  private heldAt: Point = { x: 0, y: 0 };
  /** Whether the held tile may land one turn away from the pose in which it is held. */
  private settles = true;
  /** The offset from the tile's middle to the point that a finger holds, in cells. */
  private gripped: Point = { x: 0, y: 0 };
  /**
   * The square and cell that the last tap turned about. They are kept so that a full circle of taps
   * ends where it began, even at the seat's edge.
   */
  private pivot: { square: number; cell: Cell } | null = null;
  private turns = 0;

  get grid(): Grid {
    return this.surface.layout.grid;
  }

  get degrees(): number {
    return this.grid.degrees;
  }

  /** Returns where the tile is drawn on the board, or null if it is in the tray or held. */
  get spot(): Cell | null {
    const { spot } = this.lie;
    const { layout, outline, playable } = this.surface;
    if (!spot || this.hold) return null;
    // A bot's small board has no room for a tile that sticks far out.
    if (!playable) return withinSeat(spot, this.pose.squares, layout);
    return shownSpot(spot, this.pose.squares, outline, layout);
  }

  /**
   * Returns the squares that stick out or lie on another tile, each with the tile that it hides.
   */
  get wrongSquares(): { square: number; hidden: Piece | undefined }[] {
    const clashes = (this.isAtRest && this.view.lie?.clashes) || [];
    return clashes
      .map(({ square, tiles }) => ({ square, tiles, hidden: this.stillLying(tiles)[0] }))
      .filter(({ tiles, hidden }) => hidden || !tiles.length);
  }

  /** Returns the box around the tile in its present pose, in the grid's lengths. */
  get box(): Box {
    return this.grid.box(this.pose.squares);
  }

  /** Returns the offset from the middle of the tile's box to its centre of mass. */
  get balance(): Point {
    return this.balanceIn(this.poseNumber);
  }

  /** Returns the middle of the tile's box in the seat, whether it is held, laid or in the tray. */
  get centre(): Point {
    const { hold, spot, box } = this;
    if (hold) return this.heldAt;
    if (spot) return this.centreAt(spot);
    const { slots, trayCell } = this.surface.layout;
    const drawn = { width: box.width * trayCell, height: box.height * trayCell };
    return restingPoint(slots[this.index] as Box, drawn, this.view.chiral && this.surface.playable);
  }

  /**
   * Returns the CSS transform for the tile's pose. The angle keeps counting past a full circle, so
   * that a turn never spins the long way back.
   */
  get transform(): string {
    const { grid, poseNumber, balance } = this;
    const { turns, degrees } = grid;
    const ahead = (((poseNumber - this.turns) % turns) + turns) % turns;
    this.turns += ahead > turns / 2 ? ahead - turns : ahead;
    // It turns about the middle of its printed box, which need not become the middle of the new one.
    const swung = grid.posed(this.balanceIn(0), poseNumber);
    const [x, y] = [balance.x - swung.x, balance.y - swung.y].map((by) =>
      (by * this.surface.layout.cell).toFixed(2),
    );
    return `translate(${x}px, ${y}px) scaleX(${poseNumber < turns ? 1 : -1}) rotate(${this.turns * degrees}deg)`;
  }

  /** Returns how the tile would land if it were let go now. */
  get landing(): Lie {
    const { hold, surface } = this;
    if (!hold) return this.lie;
    const landingPoses = this.settles ? this.landingPoses : [hold.pose];
    return landing(this.heldAt, this.view.poses, landingPoses, surface.outline, surface.layout);
  }

  /** Returns where the middle of the tile's box would be in the seat, at this spot and pose. */
  centreAt(spot: Cell, pose = this.poseNumber): Point {
    return centreOf(boxAt(spot, this.poseView(pose).squares, this.surface.layout));
  }

  /** Returns the middle of one of the tile's squares, in the seat's pixels. */
  centreOfSquare(square: number): Point {
    const { centre, grid, pose } = this;
    const { x, y } = grid.fromMiddle(pose.squares, grid.centre(pose.squares[square] as Cell));
    const side = this.surface.layout.cell * this.scale;
    return { x: centre.x + x * side, y: centre.y + y * side };
  }

  /**
   * Returns the point for a hint to mark: the middle of the most central square that no tile
   * covers.
   */
  get pointInSight(): Point {
    const { squares } = this.pose;
    const inSight = squares.filter(
      (_, square) => pieceUnder(this.centreOfSquare(square), this.surface.pieces) === this,
    );
    return this.centreOfSquare(
      middleSquare(this.grid, squares, inSight.length ? inSight : squares),
    );
  }

  rankAt({ x, y }: Point): number | null {
    const { centre } = this;
    const middle = centreOf(this.box);
    const side = this.surface.layout.cell * this.scale;
    const inGrid = { x: middle.x + (x - centre.x) / side, y: middle.y + (y - centre.y) / side };
    return includes(this.pose.squares, this.grid.cellAt(inGrid)) ? this.layer : null;
  }

  grip({ x, y }: Point): void {
    const { centre, box } = this;
    const side = this.surface.layout.cell * this.scale;
    this.gripped = {
      x: clamp((x - centre.x) / side, -box.width / 2, box.width / 2),
      y: clamp((y - centre.y) / side, -box.height / 2, box.height / 2),
    };
  }

  dragTo(finger: Point, tilt: number | null): void {
    const { cell } = this.surface.layout;
    // When a twist ends, the tile straightens about its middle, and not about the finger.
    if (tilt === null && this.tilt !== null) this.gripped = rotated(this.gripped, this.tilt);
    const { x, y } = rotated(this.gripped, tilt ?? 0);
    this.carry({ x: finger.x - x * cell, y: finger.y - y * cell }, tilt);
  }

  /** Picks the tile up if need be, and moves its middle to a point, but never out of its seat. */
  carry(to: Point, tilt: number | null = null, settles = true): void {
    this.pickUp(tilt);
    this.heldAt = withinReach(to, this.pose.squares, tilt ?? 0, this.surface.layout);
    this.settles = settles;
  }

  holdOver([row, column]: Cell): Cell {
    const { outline, layout } = this.surface;
    const { squares } = this.pose;
    const size = sizeOf(squares);
    const { width, height } = sizeOf(outline);
    const near: Cell = [clamp(row, -size.height, height), clamp(column, -size.width, width)];
    const spot = withinSeat(near, squares, layout);
    this.carry(this.centreAt(spot), null, false);
    return spot;
  }

  spotBeside(spot: Cell, [down, across]: Cell): Cell {
    const { grid } = this;
    const [row, column] = plus(spot, [down, across * grid.period]);
    // Where rows are staggered, moving up or down zigzags within a pair of columns.
    const pairedColumn = column ^ 1;
    return [row, grid.allows([row, column]) ? column : pairedColumn];
  }

  /** Turns or flips the tile. The point that a finger holds turns or flips with it. */
  override change(how: Change, time: number, about?: Point): void {
    const before = this.balance;
    super.change(how, time, about);
    const { balance, degrees, gripped } = this;
    const [x, y] = [gripped.x - before.x, gripped.y - before.y];
    const arm =
      how === "flip" ? { x: -x, y } : rotated({ x, y }, how === "turn" ? degrees : -degrees);
    if (this.held) this.gripped = { x: balance.x + arm.x, y: balance.y + arm.y };
  }

  /**
   * Returns a way to lie over the tapped cell, in a pose that fits if there is one. A neighbouring
   * pose may be used, because the tap that chose the tile also turned it.
   */
  lieOver(point: Point): Lie | null {
    const { layout, outline } = this.surface;
    const cell = cellAt(point, layout);
    if (!includes(outline, cell)) return null;
    const lies = this.landingPoses.map((pose) => ({
      pose,
      spot: spotOver(cell, this.poseView(pose), layout),
    }));
    const fitting = lies.find(({ pose, spot }) => includes(this.poseView(pose).spots, spot));
    return fitting ?? (lies[0] as Lie);
  }

  dragPath(spot: Cell): [Point, Point] {
    const { squares } = this.pose;
    const middle = middleSquare(this.grid, squares);
    const goal = coreOf(plus(spot, squares[middle] as Cell), this.surface.layout);
    return [this.centreOfSquare(middle), centreOf(goal)];
  }

  protected changeOnBoard(how: Change, spot: Cell, time: number, about?: Point): void {
    const pose = this.poseAfter(how);
    const looksTheSame = this.poseView(pose).squares.every((at) => includes(this.pose.squares, at));
    if (how === "flip" || looksTheSame) this.lay({ pose, spot }, time);
    else this.turnInPlace(pose, spot, time, about);
  }

  protected override expect(lie: Lie, answer: Promise<void>): void {
    this.pivot = null;
    super.expect(lie, answer);
  }

  /** Returns the present pose and, on a grid with many turns, the poses one turn to either side. */
  private get landingPoses(): number[] {
    const others = this.grid.turns > FEW_TURNS ? [this.turnedBack, this.pose.turned] : [];
    return [this.poseNumber, ...others];
  }

  /**
   * Returns the offset from the middle of the tile's box to its centre of mass, in a given pose.
   */
  private balanceIn(pose: number): Point {
    const { squares } = this.poseView(pose);
    return this.grid.fromMiddle(squares, this.grid.balance(squares));
  }

  /**
   * Turns a tile on the board about the square under `about`, or else about its middle square.
   * Repeated taps keep the same pivot.
   */
  private turnInPlace(pose: number, spot: Cell, time: number, about?: Point): void {
    const { layout } = this.surface;
    const { squares } = this.pose;
    const touched = about ? indexOf(squares, minus(cellAt(about, layout), spot)) : -1;
    const square = touched < 0 ? middleSquare(this.grid, squares) : touched;
    const cell = plus(spot, squares[square] as Cell);
    const last = this.pivot;
    const keepsPivot =
      last && (touched < 0 || last.square === square || includes([last.cell], cell));
    const pivot = keepsPivot ? last : { square, cell };
    const { squares: turned } = this.poseView(pose);
    this.lay({ pose, spot: pivoted(turned, pivot.square, pivot.cell, layout) }, time);
    this.pivot = pivot;
  }
}
