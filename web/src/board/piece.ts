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

interface Hold {
  pose: number;
  centre: Point;
  /** In degrees beyond the pose, while two fingers twist it. */
  tilt: number | null;
  /** Whether it may land one turn from how it is held. */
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
  private unconfirmed: Lie | null = null;
  /** Kept from tap to tap, so that a circle of them ends where it began, also at the seat's edge. */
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

  /** Whether it lies where the engine has it. */
  get isAtRest(): boolean {
    return !this.hold && !this.unconfirmed;
  }

  get tilt(): number | null {
    return this.hold?.tilt ?? null;
  }

  /** Where it lies on the board. Null in the tray, and in a hand. */
  get spot(): Cell | null {
    const { spot } = this.lie;
    const { layout, outline, playable } = this.surface;
    if (!spot || this.hold) return null;
    // A bot's small board has no room for a tile that sticks far out.
    if (!playable) return withinSeat(spot, this.pose.squares, layout);
    return shownSpot(spot, this.pose.squares, outline, layout);
  }

  /** The cells that it lies on. */
  get cells(): Cell[] {
    const { spot } = this;
    return spot ? this.pose.squares.map((square) => plus(spot, square)) : [];
  }

  get placed(): boolean {
    const { spot } = this;
    if (!spot) return false;
    if (this.unconfirmed) return includes(this.pose.spots, spot);
    return !this.view.lie?.sticks_out && !this.covered.length;
  }

  get loose(): boolean {
    return this.spot !== null && !this.placed;
  }

  /** The tiles under it. One that has been picked up is out of the way at once. */
  get covered(): Piece[] {
    return this.stillLying(this.view.lie?.covers ?? []);
  }

  /** The squares that are wrong where they lie, each with the tile that it hides. */
  get wrongSquares(): { square: number; hidden: Piece | undefined }[] {
    const clashes = (this.isAtRest && this.view.lie?.clashes) || [];
    return clashes
      .map(({ square, tiles }) => ({ square, tiles, hidden: this.stillLying(tiles)[0] }))
      .filter(({ tiles, hidden }) => hidden || !tiles.length);
  }

  /** From the bottom up. Waiting tiles lie above the board's, so that none can be covered. */
  get layer(): number {
    const top = this.surface.pieces.length;
    if (!this.spot) return top + (this.hold ? 2 : 1);
    return this.unconfirmed ? top : (this.view.lie?.layer ?? top);
  }

  get pose(): PoseView {
    return this.poseView(this.poseNumber);
  }

  /** Round it as it is posed, in the grid's lengths. */
  get box(): Box {
    return this.grid.box(this.pose.squares);
  }

  /** From the middle of that box to the point that turns with the tile. */
  get balance(): Point {
    return this.balanceIn(this.poseNumber);
  }

  get scale(): number {
    const { cell, trayCell } = this.surface.layout;
    return this.hold || this.lie.spot ? 1 : trayCell / cell;
  }

  get centre(): Point {
    const { hold, spot, box } = this;
    if (hold) return hold.centre;
    if (spot) return this.centreAt(spot);
    const { slots, trayCell } = this.surface.layout;
    const drawn = { width: box.width * trayCell, height: box.height * trayCell };
    return restingPoint(slots[this.index] as Box, drawn, this.view.chiral && this.surface.playable);
  }

  /** The pose for CSS. The angle keeps counting, so that a turn never spins the long way back. */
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

  /** How the tile would land if it were let go now. */
  get landing(): Lie {
    const { hold, surface } = this;
    if (!hold) return this.lie;
    const choices = hold.settles ? this.choices : [hold.pose];
    return landing(hold.centre, this.view.poses, choices, surface.outline, surface.layout);
  }

  centreAt(spot: Cell, pose = this.poseNumber): Point {
    return centreOf(boxAt(spot, this.poseView(pose).squares, this.surface.layout));
  }

  /** The middle of one of its squares. */
  centreOfSquare(square: number): Point {
    const { centre, grid, pose } = this;
    const { x, y } = grid.fromMiddle(pose.squares, grid.centre(pose.squares[square] as Cell));
    const side = this.surface.layout.cell * this.scale;
    return { x: centre.x + x * side, y: centre.y + y * side };
  }

  /** The point for a hint to mark: the middle of the most central square that no tile covers. */
  get pointInSight(): Point {
    const { squares } = this.pose;
    const inSight = squares.filter(
      (_, square) => pieceUnder(this.centreOfSquare(square), this.surface.pieces) === this,
    );
    return this.centreOfSquare(
      middleSquare(this.grid, squares, inSight.length ? inSight : squares),
    );
  }

  /** Goes by where it is to come to rest, so that quick taps need not wait for a turn to end. */
  isUnder({ x, y }: Point): boolean {
    const [{ centre }, middle] = [this, centreOf(this.box)];
    const side = this.surface.layout.cell * this.scale;
    const own = { x: middle.x + (x - centre.x) / side, y: middle.y + (y - centre.y) / side };
    return includes(this.pose.squares, this.grid.cellAt(own));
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

  /** Turns or flips it where it is. On the board it turns about the square at `about`. */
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

  drop(time: number): void {
    if (this.hold) this.put(this.landing, time);
  }

  /** Lays it on the board or in the tray, with no carrying. */
  layAt(spot: Cell | null, time: number): void {
    this.put({ pose: this.poseNumber, spot }, time);
  }

  /** For a tap on a cell. The tap that chose the tile has turned it, so that it may settle back. */
  layOver(cell: Cell, time: number): void {
    const lies = this.choices.map((pose) => ({
      pose,
      spot: spotOver(cell, this.poseView(pose), this.surface.layout),
    }));
    const fitting = lies.find(({ pose, spot }) => includes(this.poseView(pose).spots, spot));
    this.put(fitting ?? (lies[0] as Lie), time);
  }

  /** Until the engine has answered a move that sends all tiles back. */
  expectInTray(answer: Promise<void>): void {
    this.expect({ pose: this.lie.pose, spot: null }, answer);
  }

  /** Lets it fall back to where it was taken from. */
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

  /** Its pose, and then those that it may settle into. */
  private get choices(): number[] {
    const others = this.grid.turns > FEW_TURNS ? [this.turnedBack, this.pose.turned] : [];
    return [this.poseNumber, ...others];
  }

  private get turnedBack(): number {
    return this.view.poses.findIndex(({ turned }) => turned === this.poseNumber);
  }

  private balanceIn(pose: number): Point {
    const { squares } = this.poseView(pose);
    return this.grid.fromMiddle(squares, this.grid.balance(squares));
  }

  poseView(pose: number): PoseView {
    return this.view.poses[pose] as PoseView;
  }

  private stillLying(tiles: number[]): Piece[] {
    return this.surface.pieces.filter((other) => tiles.includes(other.index) && other.isAtRest);
  }

  private turnInPlace(pose: number, spot: Cell, time: number, about?: Point): void {
    const { layout } = this.surface;
    const { squares } = this.pose;
    const touched = about ? indexOf(squares, minus(cellAt(about, layout), spot)) : -1;
    const square = touched < 0 ? middleSquare(this.grid, squares) : touched;
    const cell = plus(spot, squares[square] as Cell);
    const last = this.pivot;
    const goesOn = last && (touched < 0 || last.square === square || includes([last.cell], cell));
    const pivot = goesOn ? last : { square, cell };
    const { squares: turned } = this.poseView(pose);
    this.lay({ pose, spot: pivoted(turned, pivot.square, pivot.cell, layout) }, time);
    this.pivot = pivot;
  }

  private put(lie: Lie, time: number): void {
    if (lie.spot) sound(includes(this.poseView(lie.pose).spots, lie.spot) ? "snap" : "loose");
    this.lay(lie, time);
    this.letGo();
  }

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

  private expect(lie: Lie, answer: Promise<void>): void {
    this.unconfirmed = lie;
    this.pivot = null;
    void answer.then(() => {
      if (this.unconfirmed === lie) this.unconfirmed = null;
      this.surface.draw();
    });
  }
}

/** The uppermost tile with a square at this point, other than those in a hand. */
export function pieceUnder(point: Point, pieces: Piece[]): Piece | undefined {
  const under = pieces.filter((piece) => !piece.held && piece.isUnder(point));
  return under.sort((a, b) => b.layer - a.layer)[0];
}
