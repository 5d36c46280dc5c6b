import type { TileMove } from "../engine/moves";
import type { Cell, PoseView, TileView } from "../engine/view";
import {
  type Box,
  centreOf,
  includes,
  indexOf,
  minus,
  type Point,
  plus,
} from "../widgets/geometry";
import type { Grid } from "../widgets/grid";
import { sound } from "../widgets/sound";
import {
  boxAt,
  cellAt,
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

export type Change = "turn" | "turn-back" | "flip";

/** How a tile is held while it is dragged. */
interface Hold {
  pose: number;
  centre: Point;
  /** In degrees beyond the pose, while two fingers twist it. */
  tilt: number | null;
  /** Whether the tile may land one turn away from the pose in which it is held. */
  settles: boolean;
}

/** With more turns to a circle than this, tapping for the right one would be a chore. */
const FEW_TURNS = 4;

/** What a piece needs of the seat that it is in. */
export interface Surface {
  readonly layout: Layout;
  readonly outline: Cell[];
  readonly pieces: Piece[];
  /** False for a bot's board, which is only watched. */
  readonly playable: boolean;
  /** The tile on the board that was touched last. */
  touched: Piece | undefined;
  /** Tells the engine of a move made at this time; resolves once it has answered. */
  report(move: TileMove, time: number): Promise<void>;
  draw(): void;
}

/** One tile as the player sees it, which may be a step ahead of what the engine has confirmed. */
export class Piece {
  private hold: Hold | null = null;
  /** How the tile lies after a move that the engine has yet to answer. */
  private unconfirmed: Lie | null = null;
  /**
   * The square and cell that the last tap turned about. They are kept so that a full circle of taps
   * ends where it began, even at the seat's edge.
   */
  private pivot: { square: number; cell: Cell } | null = null;
  private turns = 0;

  constructor(
    readonly index: number,
    public view: TileView,
    private readonly surface: Surface,
  ) {}

  get grid(): Grid {
    return this.surface.layout.grid;
  }

  get held(): boolean {
    return this.hold !== null;
  }

  /** Returns whether the tile lies where the engine has it, neither held nor just moved. */
  get isAtRest(): boolean {
    return !this.hold && !this.unconfirmed;
  }

  /** The degrees beyond the pose while two fingers turn the tile, and otherwise null. */
  get tilt(): number | null {
    return this.hold?.tilt ?? null;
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

  /** Returns the cells that the tile lies on, or none if it is not on the board. */
  get cells(): Cell[] {
    const { spot } = this;
    return spot ? this.pose.squares.map((square) => plus(spot, square)) : [];
  }

  /** Returns whether the tile lies inside the outline and on no other tile. */
  get placed(): boolean {
    const { spot } = this;
    if (!spot) return false;
    if (this.unconfirmed) return includes(this.pose.spots, spot);
    return !this.view.lie?.sticks_out && !this.covered.length;
  }

  /** Returns whether the tile is on the board but does not fit there. */
  get loose(): boolean {
    return this.spot !== null && !this.placed;
  }

  /** Returns the tiles under this one, except those that have since been picked up or moved. */
  get covered(): Piece[] {
    return this.stillLying(this.view.lie?.covers ?? []);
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

  /**
   * Returns the tile's rank from the bottom up. Tray tiles lie above the board's, and held ones on
   * top.
   */
  get layer(): number {
    const top = this.surface.pieces.length;
    if (!this.spot) return top + (this.hold ? 2 : 1);
    return this.unconfirmed ? top : (this.view.lie?.layer ?? top);
  }

  get pose(): PoseView {
    return this.poseView(this.poseNumber);
  }

  /** Returns the box around the tile in its present pose, in the grid's lengths. */
  get box(): Box {
    return this.grid.box(this.pose.squares);
  }

  /** Returns the offset from the middle of the tile's box to its centre of mass. */
  get balance(): Point {
    return this.balanceIn(this.poseNumber);
  }

  /** Returns 1 on the board or in a hand, and less in the tray. */
  get scale(): number {
    const { cell, trayCell } = this.surface.layout;
    return this.hold || this.lie.spot ? 1 : trayCell / cell;
  }

  /** Returns the middle of the tile's box in the seat, whether it is held, laid or in the tray. */
  get centre(): Point {
    const { hold, spot, box } = this;
    if (hold) return hold.centre;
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
    const landingPoses = hold.settles ? this.landingPoses : [hold.pose];
    return landing(hold.centre, this.view.poses, landingPoses, surface.outline, surface.layout);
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

  /**
   * Returns whether one of the tile's squares is at a point. It ignores animations, so that quick
   * taps need not wait for a turn to end.
   */
  isUnder({ x, y }: Point): boolean {
    const { centre } = this;
    const middle = centreOf(this.box);
    const side = this.surface.layout.cell * this.scale;
    const inGrid = { x: middle.x + (x - centre.x) / side, y: middle.y + (y - centre.y) / side };
    return includes(this.pose.squares, this.grid.cellAt(inGrid));
  }

  /** Picks the tile up if need be, and moves it, but never out of its seat. */
  carry(to: Point, tilt: number | null = null, settles = true): void {
    if (!this.hold) sound("pick-up");
    const centre = withinReach(to, this.pose.squares, tilt ?? 0, this.surface.layout);
    this.hold = {
      pose: this.poseNumber,
      centre,
      tilt,
      settles,
    };
  }

  /** Turns or flips the tile where it is. On the board it turns about the square under `about`. */
  change(how: Change, time: number, about?: Point): void {
    const { turned, flipped } = this.pose;
    const pose = { turn: turned, "turn-back": this.turnedBack, flip: flipped }[how];
    const looksTheSame = this.poseView(pose).squares.every((at) => includes(this.pose.squares, at));
    sound("turn");
    if (this.hold) this.hold.pose = pose;
    else if (this.spot && how !== "flip" && !looksTheSame)
      this.turnInPlace(pose, this.spot, time, about);
    else this.lay({ pose, spot: this.spot }, time);
    this.surface.draw();
  }

  /** Lets a held tile land, and reports the move. */
  drop(time: number): void {
    if (this.hold) this.put(this.landing, time);
  }

  /** Lays the tile at a spot without carrying it there. A null spot means the tray. */
  layAt(spot: Cell | null, time: number): void {
    this.put({ pose: this.poseNumber, spot }, time);
  }

  /**
   * Lays the tile over a tapped cell, in a pose that fits if there is one. A neighbouring pose may
   * be used, because the tap that chose the tile also turned it.
   */
  layOver(cell: Cell, time: number): void {
    const lies = this.landingPoses.map((pose) => ({
      pose,
      spot: spotOver(cell, this.poseView(pose), this.surface.layout),
    }));
    const fitting = lies.find(({ pose, spot }) => includes(this.poseView(pose).spots, spot));
    this.put(fitting ?? (lies[0] as Lie), time);
  }

  /** Shows the tile in the tray until the engine has answered a move that clears the board. */
  expectInTray(answer: Promise<void>): void {
    this.expect({ pose: this.lie.pose, spot: null }, answer);
  }

  /** Ends the hold, so that the tile is drawn where it last lay. */
  letGo(): void {
    this.hold = null;
    this.surface.draw();
  }

  private get lie(): Lie {
    return this.unconfirmed ?? { pose: this.view.pose, spot: this.view.lie?.spot ?? null };
  }

  private get poseNumber(): number {
    return (this.hold ?? this.lie).pose;
  }

  /** Returns the present pose and, on a grid with many turns, the poses one turn to either side. */
  private get landingPoses(): number[] {
    const others = this.grid.turns > FEW_TURNS ? [this.turnedBack, this.pose.turned] : [];
    return [this.poseNumber, ...others];
  }

  /** Returns the pose that is one turn anticlockwise from the present one. */
  private get turnedBack(): number {
    return this.view.poses.findIndex(({ turned }) => turned === this.poseNumber);
  }

  /**
   * Returns the offset from the middle of the tile's box to its centre of mass, in a given pose.
   */
  private balanceIn(pose: number): Point {
    const { squares } = this.poseView(pose);
    return this.grid.fromMiddle(squares, this.grid.balance(squares));
  }

  poseView(pose: number): PoseView {
    return this.view.poses[pose] as PoseView;
  }

  /** Returns those of the numbered tiles that are at rest. */
  private stillLying(tiles: number[]): Piece[] {
    return this.surface.pieces.filter((other) => tiles.includes(other.index) && other.isAtRest);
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

  /** Lays the tile with the sound of fitting or not, and ends any hold. */
  private put(lie: Lie, time: number): void {
    if (lie.spot) sound(includes(this.poseView(lie.pose).spots, lie.spot) ? "snap" : "loose");
    this.lay(lie, time);
    this.letGo();
  }

  /** Reports a move to the engine and shows it at once, unless nothing changes in the tray. */
  private lay(lie: Lie, time: number): void {
    const { pose, spot } = lie;
    const tile = this.index;
    if (!spot && !this.lie.spot && pose === this.lie.pose) return;
    if (spot) this.surface.touched = this;
    const move: TileMove = spot
      ? { do: "lay", tile, pose, row: spot[0], column: spot[1] }
      : { do: "stow", tile, pose };
    this.expect(lie, this.surface.report(move, time));
  }

  /** Shows the tile as `lie` says until the engine has answered, and then as the engine has it. */
  private expect(lie: Lie, answer: Promise<void>): void {
    this.unconfirmed = lie;
    this.pivot = null;
    void answer.then(() => {
      if (this.unconfirmed === lie) this.unconfirmed = null;
      this.surface.draw();
    });
  }
}

/** Returns the uppermost tile with a square at this point, leaving out held tiles. */
export function pieceUnder(point: Point, pieces: Piece[]): Piece | undefined {
  const under = pieces.filter((piece) => !piece.held && piece.isUnder(point));
  return under.sort((a, b) => b.layer - a.layer)[0];
}
