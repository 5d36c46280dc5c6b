import type { Cell } from "../engine/view";
import { type Box, centreOf, contains, type Point, rotated, sizeOf } from "../widgets/geometry";
import { type Camera, cameraAt } from "./camera";
import { type Cube, layerOf, type Vector } from "./cubes";
import type { BlockLayout } from "./layout";

/** The gap between a plan and the sign of its layer, in cells. */
const SIGN_GAP = 0.3;

/** Converts between a board's cubes and its seat's pixels, for the building and for the plans. */
export class Viewpoint {
  readonly camera: Camera;
  /** Where the corner of row 0, column 0 and layer 0 is drawn. */
  private readonly origin: Point;
  /** The middle of the floor, about which the board turns. */
  private readonly middle: Vector;

  /**
   * `quarters` says how far the board and its plans are turned clockwise. `spin` turns the building
   * further where it stands, also in quarters.
   */
  constructor(
    readonly layout: BlockLayout,
    outline: Cell[],
    readonly quarters: number,
    spin = 0,
  ) {
    const { width, height } = sizeOf(outline);
    this.middle = [height / 2, width / 2, 0];
    this.camera = cameraAt(quarters + spin);
    const resting = cameraAt(quarters);
    const picture = centreOf(resting.box(outline));
    const [before, after] = [resting.project(this.middle), this.camera.project(this.middle)];
    const scene = centreOf(layout.scene);
    this.origin = {
      x: scene.x + (before.x - after.x - picture.x) * layout.cell,
      y: scene.y + (before.y - after.y - picture.y) * layout.cell,
    };
  }

  /** Returns the SVG transform from the camera's lengths to the seat's pixels. */
  get transform(): string {
    return `translate(${this.origin.x} ${this.origin.y}) scale(${this.layout.cell})`;
  }

  /** Returns where a point of the building is drawn. */
  toSeat(point: Cube): Point {
    const { x, y } = this.camera.project(point);
    const { origin, layout } = this;
    return { x: origin.x + x * layout.cell, y: origin.y + y * layout.cell };
  }

  /** Converts a point from the seat's pixels to the camera's lengths. */
  toCamera({ x, y }: Point): Point {
    const { origin, layout } = this;
    return { x: (x - origin.x) / layout.cell, y: (y - origin.y) / layout.cell };
  }

  /** Returns the point of the floor that is drawn at a point of the seat. */
  floorAt(point: Point): Vector {
    return this.camera.floorAt(this.toCamera(point));
  }

  /** Returns the SVG transform from rows and columns to the pixels within a plan's box. */
  planTransform({ width, height }: Box): string {
    const [row, column] = this.middle;
    return `translate(${width / 2} ${height / 2}) scale(${this.layout.planCell}) rotate(${90 * this.quarters}) translate(${-column} ${-row})`;
  }

  /** Returns the middle of a cube in the plan of its layer, or null if there is no such plan. */
  inPlan(cube: Cube): Point | null {
    const { plans, planCell } = this.layout;
    const plan = plans[layerOf(cube)];
    if (!plan) return null;
    const offset = { x: cube[1] + 0.5 - this.middle[1], y: cube[0] + 0.5 - this.middle[0] };
    const [turned, middle] = [rotated(offset, 90 * this.quarters), centreOf(plan.box)];
    return { x: middle.x + turned.x * planCell, y: middle.y + turned.y * planCell };
  }

  /** Returns the cube of the plans that shows a cube. The top plan also shows what is above the case. */
  asPlanned(cube: Cube): Vector {
    return [cube[0], cube[1], Math.min(layerOf(cube), this.layout.plans.length - 1)];
  }

  /** Returns the box of a layer's sign, moved up close to the outline in its plan. */
  signOf(layer: number): Box {
    const { plans, planCell } = this.layout;
    const { box, sign } = plans[layer] as (typeof plans)[0];
    const [row, column] = this.middle;
    const half = rotated({ x: column, y: row }, 90 * Math.round(this.quarters));
    const toward = (axis: "x" | "y") => {
      const slack = box.width / 2 - (Math.abs(half[axis]) + SIGN_GAP) * planCell;
      const way = Math.sign(Math.round(centreOf(box)[axis] - centreOf(sign)[axis]));
      return sign[axis] + way * slack;
    };
    return { ...sign, x: toward("x"), y: toward("y") };
  }

  /** Returns the exact row and column at a point of a plan, and its layer. Null is off the plans. */
  planAt(point: Point): Vector | null {
    const { plans, planCell } = this.layout;
    const layer = plans.findIndex(({ box }) => contains(box, point));
    const plan = plans[layer];
    if (!plan) return null;
    const middle = centreOf(plan.box);
    const { x, y } = rotated({ x: point.x - middle.x, y: point.y - middle.y }, -90 * this.quarters);
    return [this.middle[0] + y / planCell, this.middle[1] + x / planCell, layer];
  }

  /** Returns the rows and columns of the board that a step on the screen comes to. */
  stepOnBoard([down, across]: Cell): Cell {
    const { x, y } = rotated({ x: across, y: down }, -90 * this.quarters);
    return [Math.round(y), Math.round(x)];
  }
}
