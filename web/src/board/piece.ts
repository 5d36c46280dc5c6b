import type { TileMove } from "../engine/moves";
import type { Cell, Motion, PoseView, TileView } from "../engine/view";
import { type Box, best, includes, type Point, plus } from "../widgets/geometry";
import { sound } from "../widgets/sound";
import type { Lie } from "./landing";
import type { SeatLayout } from "./layout";

/** A step to a neighbouring pose, or the number of the pose to change to. */
export type Change = "turn" | "turn-back" | "flip" | number;

/** How a tile is held while it is dragged. */
interface Hold {
  pose: number;
  /** In degrees beyond the pose, while two fingers twist it. */
  tilt: number | null;
}

/** What a piece needs of the seat that it is in. */
export interface Surface<Places extends SeatLayout = SeatLayout> {
  readonly layout: Places;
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

/**
 * One tile as the player sees it, which may be a step ahead of what the engine has confirmed. A
 * subclass adds the geometry of a flat tile or of a block.
 */
export abstract class Piece<Seat extends Surface = Surface> {
  protected hold: Hold | null = null;
  /** How the tile lies after a move that the engine has yet to answer. */
  private unconfirmed: Lie | null = null;

  constructor(
    readonly index: number,
    public view: TileView,
    protected readonly surface: Seat,
  ) {}

  /** The angle of one turn. */
  abstract get degrees(): number;
  /** Where the tile is drawn on the board, or null if it is in the tray or held. */
  abstract get spot(): Cell | null;
  /** The box around the tile's picture, in cells. */
  abstract get box(): Box;
  /** The middle of the tile's picture in the seat, whether it is held, laid or in the tray. */
  abstract get centre(): Point;
  /** How the tile would land if it were let go now. */
  abstract get landing(): Lie;
  /** A point of the tile that nothing covers, for a hint to mark. */
  abstract get pointInSight(): Point;
  /** Returns the middle of one of the tile's squares, in the seat's pixels. */
  abstract centreOfSquare(square: number): Point;
  /**
   * Returns how far to the front the tile is at a point, or null if the tile is not there. It ignores
   * animations, so that quick taps need not wait for a turn to end.
   */
  abstract rankAt(point: Point): number | null;
  /** Records where on the tile a finger has come down. The tile does not move yet. */
  abstract grip(finger: Point): void;
  /** Picks the tile up if need be, and moves the gripped point to the finger. */
  abstract dragTo(finger: Point, tilt: number | null): void;
  /** Holds the tile over a spot, at most just beside the outline, and returns the spot it reached. */
  abstract holdOver(spot: Cell): Cell;
  /** Returns the spot that an arrow key leads to. `arrow` is in rows and columns of the screen. */
  abstract spotBeside(spot: Cell, arrow: Cell): Cell;
  /** Returns how a tap at a point would lay the tile, or null if the tap is not on the outline. */
  abstract lieOver(point: Point): Lie | null;
  /** Returns where a finger comes down and where it lifts, to drag the tile to a spot. */
  abstract dragPath(spot: Cell, motion: Motion): [Point, Point];
  /** Changes the pose of the tile where it lies on the board, and reports the move. */
  protected abstract changeOnBoard(how: Change, spot: Cell, time: number, about?: Point): void;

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

  /** Returns 1 on the board or in a hand, and less in the tray. */
  get scale(): number {
    const { cell, trayCell } = this.surface.layout;
    return this.hold || this.lie.spot ? 1 : trayCell / cell;
  }

  isUnder(point: Point): boolean {
    return this.rankAt(point) !== null;
  }

  /**
   * Returns the spot whose dot is drawn at this point in front of other tiles, if any. A tap there
   * lays this tile, and does not turn the tile behind the dot.
   */
  spotMarkedAt(_point: Point): Cell | undefined {
    return undefined;
  }

  /** Takes a tap at this point as choosing the tile without turning it, and returns whether it did. */
  chooseByTap(_point: Point): boolean {
    return false;
  }

  /** Turns or flips the tile where it is. On the board it turns about the square under `about`. */
  change(how: Change, time: number, about?: Point): void {
    const { hold, spot } = this;
    sound("turn");
    if (hold) hold.pose = this.poseAfter(how);
    else if (spot) this.changeOnBoard(how, spot, time, about);
    else this.lay({ pose: this.poseAfter(how), spot }, time);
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

  /** Shows the tile in the tray until the engine has answered a move that clears the board. */
  expectInTray(answer: Promise<void>): void {
    this.expect({ pose: this.lie.pose, spot: null }, answer);
  }

  /** Ends the hold, so that the tile is drawn where it last lay. */
  letGo(): void {
    this.hold = null;
    this.surface.draw();
  }

  protected get lie(): Lie {
    return this.unconfirmed ?? { pose: this.view.pose, spot: this.view.lie?.spot ?? null };
  }

  get poseNumber(): number {
    return (this.hold ?? this.lie).pose;
  }

  /** Returns the pose that is one turn anticlockwise from the present one. */
  protected get turnedBack(): number {
    return this.view.poses.findIndex(({ turned }) => turned === this.poseNumber);
  }

  poseView(pose: number): PoseView {
    return this.view.poses[pose] as PoseView;
  }

  /** Returns those of the numbered tiles that are at rest. */
  protected stillLying(tiles: number[]): Piece[] {
    return this.surface.pieces.filter((other) => tiles.includes(other.index) && other.isAtRest);
  }

  /** Lays the tile with the sound of fitting or not, and ends any hold. */
  put(lie: Lie, time: number): void {
    if (lie.spot) this.soundLanding(includes(this.poseView(lie.pose).spots, lie.spot));
    this.lay(lie, time);
    this.letGo();
  }

  protected soundLanding(fits: boolean): void {
    sound(fits ? "snap" : "loose");
  }

  /** Takes the tile into a hand, unless it is there already, and tilts it. */
  protected pickUp(tilt: number | null): void {
    if (!this.hold) sound("pick-up");
    this.hold = { pose: this.poseNumber, tilt };
  }

  protected poseAfter(how: Change): number {
    if (typeof how === "number") return how;
    const { turned, flipped } = this.pose;
    return { turn: turned, "turn-back": this.turnedBack, flip: flipped }[how];
  }

  /** Reports a move to the engine and shows it at once, unless nothing changes in the tray. */
  protected lay(lie: Lie, time: number): void {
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
  protected expect(lie: Lie, answer: Promise<void>): void {
    this.unconfirmed = lie;
    void answer.then(() => {
      if (this.unconfirmed === lie) this.unconfirmed = null;
      this.surface.draw();
    });
  }
}

/** Returns the uppermost tile with a square at this point, leaving out held tiles. */
export function pieceUnder(point: Point, pieces: Piece[]): Piece | undefined {
  const under = pieces.filter((piece) => !piece.held && piece.isUnder(point));
  return best(under, (piece) => piece.rankAt(point) ?? 0);
}
