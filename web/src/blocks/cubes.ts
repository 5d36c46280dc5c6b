/** Cubes on a lattice, and points between them. Both are given as row, column and layer. */

/** A cube, by its lowest corner. Layer 0 is at the bottom, and a missing layer means 0. */
export type Cube = readonly [number, number, number?];
export type Vector = [number, number, number];

/** The directions in which a cube's six faces point. */
export const DIRECTIONS: Vector[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

export function layerOf(cube: Cube): number {
  return cube[2] ?? 0;
}

/** Returns the point that is `times` a step away from `from`. */
export function moved(from: Cube, step: Cube, times = 1): Vector {
  return [
    from[0] + times * step[0],
    from[1] + times * step[1],
    layerOf(from) + times * layerOf(step),
  ];
}

export function dot(a: Cube, b: Cube): number {
  return a[0] * b[0] + a[1] * b[1] + layerOf(a) * layerOf(b);
}

export function cross([a, b, c]: Vector, [x, y, z]: Vector): Vector {
  return [b * z - c * y, c * x - a * z, a * y - b * x];
}

/** Returns the cube that a point is in. */
export function cubeAround([row, column, layer]: Vector): Vector {
  return [Math.floor(row), Math.floor(column), Math.floor(layer)];
}

/** Returns the lowest corner of the box around some cubes. */
export function cornerOf(cubes: readonly Cube[]): Vector {
  const least = (axis: number) => Math.min(...cubes.map((cube) => cube[axis] ?? 0));
  return [least(0), least(1), least(2)];
}

export function middleOf(cube: Cube): Vector {
  return moved(cube, [0.5, 0.5, 0.5]);
}

/** Returns the middle of a cube's top face. */
export function topOf(cube: Cube): Vector {
  return moved(cube, [0.5, 0.5, 1]);
}

/** Returns the middle of the floor cell below a cube. */
export function floorBelow([row, column]: Cube): Vector {
  return [row + 0.5, column + 0.5, 0];
}

/** Returns the centre of mass of some cubes. */
export function balanceOf(cubes: readonly Cube[]): Vector {
  return cubes.reduce<Vector>(
    (sum, cube) => moved(sum, middleOf(cube), 1 / cubes.length),
    [0, 0, 0],
  );
}

/** Returns a function that says quickly whether a cube is one of these. */
export function memberOf(cubes: readonly Cube[]): (cube: Cube) => boolean {
  const key = (cube: Cube) => `${cube[0]},${cube[1]},${layerOf(cube)}`;
  const keys = new Set(cubes.map(key));
  return (cube) => keys.has(key(cube));
}

/** Returns the rows and columns of the cubes that are in one layer. */
export function cellsIn(cubes: readonly Cube[], layer: number): [number, number][] {
  return cubes.filter((cube) => layerOf(cube) === layer).map(([row, column]) => [row, column]);
}

/** Returns the numbers of the layers from the floor up to the highest of these cubes. */
export function layersOf(cubes: readonly Cube[]): number[] {
  return Array.from({ length: Math.max(...cubes.map(layerOf)) + 1 }, (_, layer) => layer);
}

/** Returns a vector turned about an axis through the origin, by Rodrigues' formula. */
export function rotatedAbout(axis: Vector, degrees: number, vector: Vector): Vector {
  const unit = moved([0, 0, 0], axis, 1 / Math.hypot(...axis));
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const inPlane = moved(moved([0, 0, 0], vector, cos), cross(unit, vector), sin);
  return moved(inPlane, unit, dot(unit, vector) * (1 - cos));
}
