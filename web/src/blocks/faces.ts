/** The faces and edges of a group of cubes, as SVG paths. */

import type { Point } from "../widgets/geometry";
import type { Camera } from "./camera";
import { type Cube, cross, DIRECTIONS, dot, middleOf, moved, type Vector } from "./cubes";

/** One face of a cube, and the direction in which it points. */
export interface Face {
  cube: Cube;
  normal: Vector;
}

/** One side of a face. `toward` points from the middle of the face to that side. */
export interface Edge extends Face {
  toward: Vector;
}

type Solid = (cube: Cube) => boolean;

/** Where a face's stripes cross its diagonal. */
const STRIPES = [-0.6, -0.3, 0, 0.3, 0.6];

/** Returns the faces of a cube that are on the surface of its solid. */
export function facesOf(cube: Cube, isInSolid: Solid): Face[] {
  const outward = DIRECTIONS.filter((normal) => !isInSolid(moved(cube, normal)));
  return outward.map((normal) => ({ cube, normal }));
}

/** Returns the sides of a face at which the solid's surface bends. The others are only seams. */
export function edgesOf({ cube, normal }: Face, isInSolid: Solid): Edge[] {
  const bends = (toward: Vector) => {
    const neighbour = moved(cube, toward);
    return !isInSolid(neighbour) || isInSolid(moved(neighbour, normal));
  };
  return sidesOf(normal)
    .filter(bends)
    .map((toward) => ({ cube, normal, toward }));
}

/** Returns the path around a face, or around a smaller square in its middle. */
export function facePath(face: Face, camera: Camera, size = 1): string {
  const half = size / 2;
  const at = pointsOn(face, camera);
  return `M${at(-half, -half)}L${at(half, -half)}L${at(half, half)}L${at(-half, half)}Z`;
}

/** Returns the path of the hexagons that cubes cover on the screen. */
export function silhouettes(cubes: readonly Cube[], camera: Camera): string {
  // Each of the three axes gives two of a hexagon's sides, which follow each other by their angle.
  const sides = DIRECTIONS.map((direction) => camera.project(direction)).sort(
    (a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x),
  );
  const around = sides.map(({ x, y }) => `l${rounded(x)} ${rounded(y)}`).join("");
  const halfway = (axis: "x" | "y") =>
    sides.slice(0, 3).reduce((sum, side) => sum + side[axis], 0) / 2;
  const toCorner = `m${rounded(-halfway("x"))} ${rounded(-halfway("y"))}`;
  return cubes
    .map((cube) => `M${coordinates(middleOf(cube), camera)}${toCorner}${around}z`)
    .join("");
}

export function edgePath({ cube, normal, toward }: Edge, camera: Camera): string {
  const middle = moved(moved(middleOf(cube), normal, 0.5), toward, 0.5);
  const along = cross(normal, toward);
  const end = (way: number) => coordinates(moved(middle, along, way), camera);
  return `M${end(-0.5)}L${end(0.5)}`;
}

/** Returns the path of slanting lines across a face, along the diagonal that parts them most. */
export function stripesPath(face: Face, camera: Camera): string {
  const reach = 0.42;
  const [first, second] = axesOf(face.normal).map((axis) => camera.project(axis)) as [Point, Point];
  const lean = Math.sign(first.x * second.x + first.y * second.y) || 1;
  const at = pointsOn(face, camera);
  return STRIPES.map((offset) => {
    const end = Math.sign(offset || 1) * reach;
    return `M${at(end, lean * (offset - end))}L${at(offset - end, lean * end)}`;
  }).join("");
}

/** Returns two directions at a right angle that lie in a face. */
function axesOf(normal: Vector): [Vector, Vector] {
  const first = sidesOf(normal)[0] as Vector;
  return [first, cross(normal, first)];
}

/** Returns the four directions that lie in a face. */
function sidesOf(normal: Vector): Vector[] {
  return DIRECTIONS.filter((direction) => dot(direction, normal) === 0);
}

/** Returns a function that gives the coordinates of a point by its offset from a face's middle. */
function pointsOn({ cube, normal }: Face, camera: Camera) {
  const middle = moved(middleOf(cube), normal, 0.5);
  const [first, second] = axesOf(normal);
  return (a: number, b: number) => coordinates(moved(moved(middle, first, a), second, b), camera);
}

function coordinates(point: Vector, camera: Camera): string {
  const { x, y } = camera.project(point);
  return `${rounded(x)} ${rounded(y)}`;
}

function rounded(length: number): number {
  return Math.round(length * 1000) / 1000;
}
