import type { TileMove } from "../engine/requests";
import type { Cell, PoseView, TileView } from "../engine/view";
import { sound } from "../platform/sound";
import { type Box, best, clamp, contains, type Point, type Size, sizeOf } from "./geometry";
import { type Layout, restingPoint } from "./layout";

/** How far from a legal spot, in cells, a tile still snaps to it. */
const SNAP = 0.95;

interface Lie {
  pose: number;
  spot: Cell | null;
}

/** What a piece needs of the seat that it is in. */
export interface Surface {
  readonly layout: Layout;
  /** False for a bot's board, which is only watched. */
  readonly playable: boolean;
  /** Tells the engine of a move made at an input event's time; resolves once it has answered. */
  report(move: TileMove, stamp: number): Promise<void>;
  draw(): void;
}

/** One tile as the player sees it, which may be a step ahead of what the engine has confirmed. */
export class Piece {
  private hold: { pose: number; centre: Point } | null = null;
  private unconfirmed: Lie | null = null;
  private quarters = 0;

  constructor(
    readonly index: number,
    public view: TileView,
    private readonly surface: Surface,
  ) {}

  get held(): boolean {
    return this.hold !== null;
  }

  get placed(): boolean {
    return !this.hold && this.lie.spot !== null;
  }

  get lie(): Lie {
    return this.unconfirmed ?? this.view;
  }

  get pose(): PoseView {
    return this.poseView(this.poseNumber);
  }

  get size(): Size {
    return sizeOf(this.pose.cells);
  }

  get scale(): number {
    const { cell, trayCell } = this.surface.layout;
    return this.hold || this.lie.spot ? 1 : trayCell / cell;
  }

  get centre(): Point {
    if (this.hold) return this.hold.centre;
    if (this.lie.spot) return this.centreAt(this.lie.spot);
    const { slots, trayCell } = this.surface.layout;
    const size = { width: this.size.width * trayCell, height: this.size.height * trayCell };
    return restingPoint(slots[this.index] as Box, size, this.view.chiral && this.surface.playable);
  }

  /** The pose for CSS. The angle keeps counting, so that a turn never spins the long way back. */
  get transform(): string {
    const ahead = (this.poseNumber - this.quarters) & 3;
    this.quarters += ahead === 3 ? -1 : ahead;
    return `scaleX(${this.poseNumber < 4 ? 1 : -1}) rotate(${this.quarters * 90}deg)`;
  }

  /** Where the tile would land if it were let go now. */
  get landing(): Cell | null {
    return this.hold && this.spotNear(this.hold.centre, this.poseNumber);
  }

  centreAt([row, column]: Cell, pose = this.poseNumber): Point {
    const { field, cell } = this.surface.layout;
    const { width, height } = sizeOf(this.poseView(pose).cells);
    return { x: field.x + (column + width / 2) * cell, y: field.y + (row + height / 2) * cell };
  }

  /** Picks the tile up if need be, and moves it, but never out of its seat. */
  carry({ x, y }: Point): void {
    const { seat, cell } = this.surface.layout;
    if (!this.hold) sound("pick-up");
    const [reachX, reachY] = [(this.size.width * cell) / 2, (this.size.height * cell) / 2];
    const centre = {
      x: clamp(x, reachX, seat.width - reachX),
      y: clamp(y, reachY, seat.height - reachY),
    };
    this.hold = { pose: this.poseNumber, centre };
  }

  /** Turns or flips it. On the outline it stays if it still fits, or else goes to the tray. */
  change(how: "turned" | "flipped", stamp: number): void {
    const pose = this.pose[how];
    sound("turn");
    if (this.hold) this.hold.pose = pose;
    else this.lay({ pose, spot: this.lie.spot && this.spotNear(this.centre, pose) }, stamp);
    this.surface.draw();
  }

  drop(stamp: number): void {
    if (!this.hold) return;
    const { pose, centre } = this.hold;
    const spot = this.landing;
    if (spot || !contains(this.surface.layout.field, centre)) {
      this.lay({ pose, spot }, stamp);
    } else {
      if (!this.lie.spot && pose !== this.lie.pose) this.lay({ pose, spot: null }, stamp);
      this.askWhyNot(stamp);
    }
    this.letGo();
  }

  /** Offers the engine a placement that does not fit, since it is the one to give the reason. */
  askWhyNot(stamp: number): void {
    const wanted = { pose: this.poseNumber, spot: this.spotUnder(this.centre) };
    void this.surface.report(this.moveTo(wanted), stamp);
  }

  /** Lays it on the outline or in the tray, with no carrying. */
  layAt(spot: Cell | null, stamp: number): void {
    this.lay({ pose: this.poseNumber, spot }, stamp);
    this.surface.draw();
  }

  /** Lets it fall back to where it was taken from. */
  letGo(): void {
    this.hold = null;
    this.surface.draw();
  }

  private get poseNumber(): number {
    return (this.hold ?? this.lie).pose;
  }

  private poseView(pose: number): PoseView {
    return this.view.poses[pose] as PoseView;
  }

  private lay(lie: Lie, stamp: number): void {
    if (lie.pose === this.lie.pose && String(lie.spot) === String(this.lie.spot)) return;
    const move = this.moveTo(lie);
    if (lie.spot) sound("snap");
    this.unconfirmed = lie;
    void this.surface.report(move, stamp).then(() => {
      if (this.unconfirmed === lie) this.unconfirmed = null;
      this.surface.draw();
    });
  }

  private moveTo({ pose, spot }: Lie): TileMove {
    const tile = this.index;
    if (!spot) return { do: "stow", tile, pose };
    return { do: this.lie.spot ? "move" : "place", tile, pose, row: spot[0], column: spot[1] };
  }

  private spotUnder({ x, y }: Point): Cell {
    const origin = this.centreAt([0, 0]);
    const { cell } = this.surface.layout;
    return [Math.round((y - origin.y) / cell), Math.round((x - origin.x) / cell)];
  }

  private spotNear(centre: Point, pose: number): Cell | null {
    const { cell } = this.surface.layout;
    const origin = this.centreAt([0, 0], pose);
    const away = ([row, column]: Cell) =>
      Math.hypot((centre.x - origin.x) / cell - column, (centre.y - origin.y) / cell - row);
    const nearest = best(this.poseView(pose).spots, (spot) => -away(spot));
    return nearest && away(nearest) <= SNAP ? nearest : null;
  }
}
