/** An owner picks each block by its picture, so no picture may show a block's mirror image. */

import { expect, test } from "vitest";
import { portraitOf } from "../../src/blocks/box-tiles";
import { cameraAt } from "../../src/blocks/camera";
import { type Cube, cornerOf, cross, DIRECTIONS, dot, moved } from "../../src/blocks/cubes";
import { hiddenCubes } from "../../src/blocks/sight";
import { BOX_TILES } from "../../src/engine/box-catalogue";

const BLOCKS = Object.entries(BOX_TILES).filter(([, { grid }]) => grid === "blocks");

/** Returns a text that is the same for all cubes of one shape, wherever they lie. */
function shapeOf(cubes: Cube[]): string {
  const fromCorner = cubes.map((cube) => moved(cube, cornerOf(cubes), -1));
  return fromCorner.map(String).sort().join(" ");
}

/** Returns the shapes of all 24 rotations of some cubes. */
function rotationsOf(cubes: Cube[]): string[] {
  return DIRECTIONS.flatMap((x) =>
    DIRECTIONS.filter((y) => dot(x, y) === 0).map((y) =>
      shapeOf(cubes.map((cube) => [dot(cube, x), dot(cube, y), dot(cube, cross(x, y))])),
    ),
  );
}

test.each(BLOCKS)("the picture of %s shows that block, and all of its cubes", (name, { cells }) => {
  const { cubes, camera } = portraitOf(name);
  const [handedness, usualHandedness] = [camera, cameraAt(0)].map(({ right, down, near }) =>
    dot(cross(right, down), near),
  );
  expect(rotationsOf(cells)).toContain(shapeOf(cubes));
  expect(handedness).toBeCloseTo(usualHandedness);
  expect(hiddenCubes(cubes, camera)).toEqual([]);
});
