import type { Lie } from "../board/landing";
import { type Change, Piece, type Surface } from "../board/piece";
import type { Cell, Motion } from "../engine/view";
import {
  type Box,
  best,
  centreOf,
  clamp,
  distance,
  includes,
  minus,
  type Point,
  plus,
  sizeOf,
} from "../widgets/geometry";
import { sound } from "../widgets/sound";
import {
  balanceOf,
  cornerOf,
  cubeAround,
  floorBelow,
  layerOf,
  middleOf,
  moved,
  topOf,
  type Vector,
} from "./cubes";
import {
  aimedSpot,
  type Landing,
  landingsOf,
  likeliestSpot,
  nearestSpot,
  spotAt,
  spotInPlan,
} from "./landing";
import type { BlockLayout } from "./layout";
import { isInSight } from "./sight";
import type { Viewpoint } from "./viewpoint";

/** What a block needs of the seat that it is in. */
export interface BlockSurface extends Surface<BlockLayout> {
  /** The side from which the board is seen, once any turn of the board has ended. */
  readonly viewpoint: Viewpoint;
}

/** A tap this near to a dot means the dot, in cubes. */
const DOT_REACH = 0.3;
/** Taps this near to each other turn a block about the same cube, in pixels. */
const SAME_PLACE = 12;
/** The plans and the tray lie in front of the building, so their cubes rank above any nearness. */
const RANK_IN_FRONT = 1000;

/** A block: where it is drawn, what a finger hits, and where it lands. */
export class Block extends Piece<BlockSurface> {
  /** The cubes on which a hint or the lesson wants the block. */
  goal: Cell[] = [];
  /** What holds the block: a finger at a point of the seat, or the keyboard over a spot. */
  private holder: { finger: Point } | { spot: Cell } = { spot: [0, 0] };
  /** The cube that a finger holds, and the pixels from the floor below that cube to the finger. */
  private gripped = { square: 0, offset: { x: 0, y: 0 } };
  /** The cube that the last tap turned about, though another may since have swung in front of it. */
  private pivot: { square: number; tapped: Point } | null = null;

  get degrees(): number {
    return 90;
  }

  get spot(): Cell | null {
    return this.hold ? null : this.lie.spot;
  }

  get box(): Box {
    return this.surface.viewpoint.camera.box(this.pose.squares);
  }

  /** Returns 1 on the board or in a hand, and less in the tray or over a plan. */
  override get scale(): number {
    const { planCell, cell } = this.surface.layout;
    return this.isOverPlan ? planCell / cell : super.scale;
  }

  get isOverPlan(): boolean {
    const { held, holder, surface } = this;
    return held && "finger" in holder && surface.viewpoint.planAt(holder.finger) !== null;
  }

  get centre(): Point {
    const { holder, held, spot, gripped } = this;
    const { layout } = this.surface;
    if (spot) return this.centreAt(spot);
    if (!held) return centreOf(layout.slots[this.index] as Box);
    if ("spot" in holder) return this.centreAt(holder.spot);
    const below = floorBelow(this.square(gripped.square));
    return this.centreWith(below, this.isOverPlan ? holder.finger : this.belowGrip(holder.finger));
  }

  get landing(): Lie {
    if (!this.held) return this.lie;
    const { holder, poseNumber: pose } = this;
    if ("spot" in holder) return { pose, spot: spotAt(this.pose, holder.spot) };
    const { viewpoint } = this.surface;
    const below = floorBelow(this.square(this.gripped.square));
    const inPlan = viewpoint.planAt(holder.finger);
    const finger = inPlan ?? viewpoint.floorAt(holder.finger);
    const wanted = this.matchesGoal(pose) ? cornerOf(this.goal) : null;
    const aim = { finger, pointed: moved(finger, below, -1), wanted };
    if (inPlan) return { pose, spot: spotInPlan(this.landings, aim, this.pose) };
    const picture = moved(viewpoint.floorAt(this.belowGrip(holder.finger)), below, -1);
    return { pose, spot: aimedSpot(this.landings, aim, picture, viewpoint.camera) };
  }

  /** Returns the indexes of the cubes whose top face can be seen and touched. */
  get squaresInSight(): number[] {
    const { spot, pose, surface } = this;
    const own = spot ? this.cells : pose.squares;
    const all = spot ? this.building : own;
    const { viewpoint } = surface;
    const isCutOff = (top: Vector) =>
      spot !== null && viewpoint.toSeat(top).y < surface.layout.cell / 2;
    return own
      .map(topOf)
      .flatMap((top, index) =>
        isInSight(top, all, viewpoint.camera) && !isCutOff(top) ? index : [],
      );
  }

  /** Returns the top of a cube that is in sight, or a cube in a plan if the block is buried. */
  get pointInSight(): Point {
    const { squaresInSight, cells, surface } = this;
    const square = this.middleSquare(squaresInSight);
    if (square !== undefined) return this.centreOfSquare(square);
    const inPlan = cells
      .map((cube) => surface.viewpoint.asPlanned(cube))
      .find((cube) => includes(surface.outline, cube));
    return (inPlan && surface.viewpoint.inPlan(inPlan)) ?? this.centre;
  }

  /** Returns where the middle of the block's picture would be in the seat, at this spot. */
  centreAt(spot: Cell): Point {
    const { viewpoint, layout } = this.surface;
    const [corner, middle] = [viewpoint.toSeat(spot), centreOf(this.box)];
    return { x: corner.x + middle.x * layout.cell, y: corner.y + middle.y * layout.cell };
  }

  /** Returns the middle of a cube's top face. */
  centreOfSquare(square: number): Point {
    const { x, y } = this.surface.viewpoint.camera.project(topOf(this.square(square)));
    const [centre, middle, side] = [this.centre, centreOf(this.box), this.side];
    return { x: centre.x + (x - middle.x) * side, y: centre.y + (y - middle.y) * side };
  }

  rankAt(point: Point): number | null {
    return this.hitAt(point)?.rank ?? null;
  }

  /**
   * Takes hold of the cube at the finger, or else the nearest. A block in the building stays where
   * it is. Any other block rises, so that the finger points at the floor below that cube.
   */
  grip(finger: Point): void {
    const { spot, surface } = this;
    const nearest = () =>
      best(this.indexes, (each) => -distance(this.centreOfSquare(each), finger));
    const square = this.hitAt(finger)?.square ?? nearest() ?? 0;
    const below =
      spot && !surface.viewpoint.planAt(finger)
        ? surface.viewpoint.toSeat(moved(spot, floorBelow(this.square(square))))
        : finger;
    this.gripped = { square, offset: { x: finger.x - below.x, y: finger.y - below.y } };
    surface.touched = this;
  }

  dragTo({ x, y }: Point, tilt: number | null): void {
    const { width, height } = this.surface.layout.seat;
    this.pickUp(tilt);
    this.holder = { finger: { x: clamp(x, 0, width), y: clamp(y, 0, height) } };
  }

  /** Holds the block over a row and a column, with its box at least partly over the outline's. */
  holdOver([row, column]: Cell): Cell {
    const [size, floor] = [sizeOf(this.pose.squares), sizeOf(this.surface.outline)];
    const spot = spotAt(this.pose, [
      clamp(row, 1 - size.height, floor.height - 1),
      clamp(column, 1 - size.width, floor.width - 1),
    ]);
    this.pickUp(null);
    this.holder = { spot };
    return spot;
  }

  spotBeside(spot: Cell, arrow: Cell): Cell {
    return plus(spot, this.surface.viewpoint.stepOnBoard(arrow));
  }

  /**
   * Returns how a tap on the floor or on a plan lays the block. If it can, the block fits and fills
   * the tapped cube, or else the cube above.
   */
  lieOver(point: Point): Lie | null {
    const { viewpoint, outline } = this.surface;
    const { pose, poseNumber } = this;
    const marked = this.spotMarkedAt(point);
    if (marked) return { pose: poseNumber, spot: marked };
    const tapped = cubeAround(viewpoint.planAt(point) ?? viewpoint.floorAt(point));
    if (!includes(outline, tapped)) return null;
    const centred = minus(tapped, this.anchor);
    const fitsOver = (cube: Cell) =>
      this.landings.filter(({ spot, fits }) => fits && includes(pose.squares, minus(cube, spot)));
    const covering = [tapped, plus(tapped, [0, 0, 1])].map(fitsOver).find(({ length }) => length);
    const spot = covering ? nearestSpot(covering, centred) : spotAt(pose, centred);
    return { pose: poseNumber, spot };
  }

  override spotMarkedAt(point: Point): Cell | undefined {
    const reach = DOT_REACH * this.surface.layout.cell;
    return this.pose.spots.find((spot) => {
      const dot = this.dotInBuilding(spot);
      return dot && distance(dot, point) < reach;
    });
  }

  /** Returns the cube that stands for the block in a dot: the most central of its lowest cubes. */
  get anchor(): Cell {
    const lowest = this.indexes.filter((index) => layerOf(this.square(index)) === 0);
    return this.square(this.middleSquare(lowest) ?? 0);
  }

  /**
   * Returns where the building shows the dot of a spot that fits. Returns null if a block would hide
   * the dot, or if the dot would hang in the air, where nobody could tell its place.
   */
  dotInBuilding(spot: Cell): Point | null {
    const { building, anchor } = this;
    const { viewpoint } = this.surface;
    const point = moved(spot, floorBelow(anchor));
    const rests = layerOf(spot) === 0 || includes(building, plus(plus(spot, anchor), [0, 0, -1]));
    return rests && isInSight(point, building, viewpoint.camera) ? viewpoint.toSeat(point) : null;
  }

  dragPath(spot: Cell, motion: Motion): [Point, Point] {
    const { viewpoint } = this.surface;
    const square = this.middleSquare(this.squaresInSight);
    const cube = square === undefined ? this.anchor : this.square(square);
    const inPlan = motion === "plan" ? viewpoint.inPlan(plus(spot, cube)) : null;
    const held = this.spot && square !== undefined ? topOf(cube) : floorBelow(cube);
    return [this.pointInSight, inPlan ?? viewpoint.toSeat(moved(spot, held))];
  }

  /** Returns whether the block has the shape of its goal in this pose. */
  matchesGoal(pose: number): boolean {
    const { goal } = this;
    if (!goal.length) return false;
    const corner = cornerOf(goal);
    return goal.every((cube) => includes(this.poseView(pose).squares, minus(cube, corner)));
  }

  /** Offers the sides of a waiting block if a tap is in its slot, but clearly beside the block. */
  override chooseByTap(point: Point): boolean {
    if (this.spot || this.isUnder(point) || distance(point, this.centre) < this.side) return false;
    this.surface.touched = this;
    return true;
  }

  /** Returns the four poses in which the same side is down as in this pose. */
  turnsOf(pose: number): number[] {
    const turns = [pose];
    while (turns.length < 4) turns.push(this.poseView(turns.at(-1) as number).turned);
    return turns;
  }

  override change(how: Change, time: number, about?: Point): void {
    this.surface.touched = this;
    super.change(how, time, about);
  }

  /** Lays the block. If it fits, the sides on offer move on to the next block in the tray. */
  override put(lie: Lie, time: number): void {
    const { surface } = this;
    super.put(lie, time);
    const next = surface.pieces.find(({ spot, held }) => !spot && !held);
    surface.touched = this.placed ? (next ?? this) : this;
    surface.draw();
  }

  /** Turns the block about the tapped cube. On a new side, it stays as near as it can to its place. */
  protected changeOnBoard(how: Change, spot: Cell, time: number, about?: Point): void {
    const pose = this.poseAfter(how);
    const after = this.poseView(pose);
    const landings = landingsOf(after, this.surface.outline);
    if (how !== "turn" && how !== "turn-back") {
      const aim = moved(moved(spot, balanceOf(this.pose.squares)), balanceOf(after.squares), -1);
      this.lay({ pose, spot: likeliestSpot(landings, aim) }, time);
      return;
    }
    const square = this.pivotFor(about);
    const wanted = minus(plus(spot, this.square(square)), after.squares[square] as Cell);
    this.lay({ pose, spot: nearestSpot(landings, wanted) }, time);
    this.pivot = about ? { square, tapped: about } : null;
  }

  protected override expect(lie: Lie, answer: Promise<void>): void {
    this.pivot = null;
    super.expect(lie, answer);
  }

  protected override soundLanding(fits: boolean): void {
    sound(fits ? "knock" : "loose");
  }

  private get landings(): Landing[] {
    return landingsOf(this.pose, this.surface.outline);
  }

  /** Returns the cubes of all the blocks that are on the board. */
  private get building(): Cell[] {
    return this.surface.pieces.flatMap(({ cells }) => cells);
  }

  /** Returns the edge of one of the block's cubes, in pixels. */
  private get side(): number {
    return this.surface.layout.cell * this.scale;
  }

  private get indexes(): number[] {
    return [...this.pose.squares.keys()];
  }

  private square(index: number): Cell {
    return this.pose.squares[index] as Cell;
  }

  /** Returns whichever of these cubes is nearest the block's middle. A turn does not change that. */
  private middleSquare(among: number[]): number | undefined {
    const balance = balanceOf(this.pose.squares);
    const offCentre = (index: number) =>
      Math.hypot(...moved(middleOf(this.square(index)), balance, -1));
    return best(among, (index) => -Math.round(1000 * offCentre(index)));
  }

  /** Returns the cube to turn about: that of the last tap here, the one at this point, or the middle. */
  private pivotFor(about: Point | undefined): number {
    const { pivot } = this;
    if (about && pivot && distance(pivot.tapped, about) < SAME_PLACE) return pivot.square;
    return (about && this.hitAt(about)?.square) ?? this.middleSquare(this.indexes) ?? 0;
  }

  /** Returns where the floor below the gripped cube is drawn, with the finger at a point. */
  private belowGrip({ x, y }: Point): Point {
    const { offset } = this.gripped;
    return { x: x - offset.x, y: y - offset.y };
  }

  /** Returns the middle of the block's picture if one of its own points is drawn at `drawnAt`. */
  private centreWith(own: Vector, drawnAt: Point): Point {
    const { x, y } = this.surface.viewpoint.camera.project(own);
    const [middle, side] = [centreOf(this.box), this.side];
    return { x: drawnAt.x + (middle.x - x) * side, y: drawnAt.y + (middle.y - y) * side };
  }

  /** Returns the block's nearest cube at a point of the seat, and how far to the front it is. */
  private hitAt(point: Point): { square: number; rank: number } | null {
    const { viewpoint } = this.surface;
    const { camera } = viewpoint;
    const inPlan = this.spot && viewpoint.planAt(point);
    if (inPlan) {
      const { cells } = this;
      const planned = cells.filter((cube) =>
        includes([cubeAround(inPlan)], viewpoint.asPlanned(cube)),
      );
      const highest = best(planned, layerOf);
      if (highest)
        return { square: cells.indexOf(highest), rank: RANK_IN_FRONT + layerOf(highest) };
    }
    const [centre, middle, side] = [this.centre, centreOf(this.box), this.side];
    const own = {
      x: middle.x + (point.x - centre.x) / side,
      y: middle.y + (point.y - centre.y) / side,
    };
    const ownRank = this.spot ? camera.nearness(this.spot) : RANK_IN_FRONT;
    const hits = this.indexes
      .filter((square) => camera.covers(this.square(square), own))
      .map((square) => ({ square, rank: ownRank + camera.nearness(this.square(square)) }));
    return best(hits, ({ rank }) => rank) ?? null;
  }
}
