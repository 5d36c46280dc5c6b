/** The projection from cubes to the screen. It has no perspective, and a cube's edge is 1 long. */

import type { Box, Point } from "../widgets/geometry";
import { type Cube, DIRECTIONS, dot, middleOf, rotatedAbout, type Vector } from "./cubes";

/** The board is turned only a little, so that its rows still run across the screen as in a plan. */
const SKEW_DEGREES = 27;
/** The player looks down this steeply, so that a block hides less than one row behind it. */
const ELEVATION_DEGREES = 47;

const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** A strip of the screen that runs along an axis, and reaches equally far to both sides. */
interface Band {
  axis: Point;
  reach: number;
}

/** A way of looking at cubes, given by the directions that are right, down and near on the screen. */
export class Camera {
  private readonly boxes = new WeakMap<readonly Cube[], Box>();
  private bands: Band[] | undefined;

  constructor(
    readonly right: Vector,
    readonly down: Vector,
    readonly near: Vector,
  ) {}

  project(point: Cube): Point {
    return { x: dot(point, this.right), y: dot(point, this.down) };
  }

  /** Returns how near a point is to the player. Cubes are painted in this order. */
  nearness(point: Cube): number {
    return dot(point, this.near);
  }

  /** Returns whether the player sees the front of a face that points in this direction. */
  sees(direction: Vector): boolean {
    return this.nearness(direction) > 1e-6;
  }

  /** Returns the point of the floor that is drawn at a point of the screen. */
  floorAt({ x, y }: Point): Vector {
    const [row, column] = [this.project([1, 0]), this.project([0, 1])];
    const area = row.x * column.y - row.y * column.x;
    return [(x * column.y - y * column.x) / area, (y * row.x - x * row.y) / area, 0];
  }

  /** Returns the SVG transform that lays a flat drawing on the floor. */
  get ontoFloor(): string {
    const [row, column] = [this.project([1, 0]), this.project([0, 1])];
    return `matrix(${column.x} ${column.y} ${row.x} ${row.y} 0 0)`;
  }

  /** Returns the camera after it has swung about an axis. Cubes then look turned the other way. */
  swung(axis: Vector, degrees: number): Camera {
    const turn = (direction: Vector) => rotatedAbout(axis, degrees, direction);
    return new Camera(turn(this.right), turn(this.down), turn(this.near));
  }

  /** Returns the box around the picture of some cubes, and caches it for that array. */
  box(cubes: readonly Cube[]): Box {
    const box = this.boxes.get(cubes) ?? this.measure(cubes);
    this.boxes.set(cubes, box);
    return box;
  }

  private measure(cubes: readonly Cube[]): Box {
    const middles = cubes.map((cube) => this.project(middleOf(cube)));
    const [xs, ys] = [middles.map(({ x }) => x), middles.map(({ y }) => y)];
    const extent = (axis: Vector) => axis.reduce((sum, part) => sum + Math.abs(part), 0);
    const [width, height] = [extent(this.right), extent(this.down)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return {
      x: x - width / 2,
      y: y - height / 2,
      width: Math.max(...xs) - x + width,
      height: Math.max(...ys) - y + height,
    };
  }

  /** Returns whether the picture of a cube covers a point of the screen. */
  covers(cube: Cube, point: Point): boolean {
    const middle = this.project(middleOf(cube));
    const offset = { x: point.x - middle.x, y: point.y - middle.y };
    this.bands ??= this.measureBands();
    return this.bands.every(({ axis, reach }) => across(axis, offset) <= reach);
  }

  /** Returns the three bands whose overlap is a cube's picture. One runs along each of its axes. */
  private measureBands(): Band[] {
    const axes = DIRECTIONS.filter((_, index) => index % 2 === 0).map((it) => this.project(it));
    return axes.map((axis) => ({
      axis,
      reach: axes.reduce((sum, other) => sum + across(axis, other), 0) / 2,
    }));
  }
}

/** Returns how far a point is to the side of an axis, times the length of the axis. */
function across(axis: Point, { x, y }: Point): number {
  return Math.abs(x * axis.y - y * axis.x);
}

/** Returns the camera for a board that is turned clockwise by these quarters, or parts of one. */
export function cameraAt(quarters: number): Camera {
  const [turn, tilt] = [radians(SKEW_DEGREES - 90 * quarters), radians(ELEVATION_DEGREES)];
  const [row, column] = [Math.cos(turn), -Math.sin(turn)];
  return new Camera(
    [-column, row, 0],
    [row * Math.sin(tilt), column * Math.sin(tilt), -Math.cos(tilt)],
    [row * Math.cos(tilt), column * Math.cos(tilt), Math.sin(tilt)],
  );
}
