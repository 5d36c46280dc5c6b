/** The shortcuts by which cubes are painted and hit agree with following a ray from the eye. */

import { expect, test } from "vitest";
import { cameraAt } from "../../src/blocks/camera";
import { type Cube, moved, topOf, type Vector } from "../../src/blocks/cubes";
import { isInSight } from "../../src/blocks/sight";
import { best } from "../../src/widgets/geometry";
import { SeededRandom } from "../seeded-random";

/** Returns how far along a line it leaves a cube, or -Infinity if the line misses the cube. */
function exitOfRay(from: Vector, direction: Vector, cube: Cube): number {
  const spans = from.map((start, axis) =>
    [0, 1].map((side) => (cube[axis] + side - start) / direction[axis]),
  );
  const entry = Math.max(...spans.map((span) => Math.min(...span)));
  const exit = Math.min(...spans.map((span) => Math.max(...span)));
  return entry < exit ? exit : -Infinity;
}

// The last two are angles that the board passes through as it turns.
test.each([0, 1, 2, 3, 0.45, 2.8])(
  "turned by %f quarters, the cube painted last is the one seen",
  (quarters) => {
    const random = new SeededRandom(5);
    const camera = cameraAt(quarters);
    let hidden = 0;
    for (let heap = 0; heap < 20; heap++) {
      const cubes = Array.from(
        { length: 12 },
        (): Cube => [random.below(3), random.below(3), random.below(3)],
      );
      for (const target of cubes) {
        const point = moved(topOf(target), [0, 0, -1e-6]);
        const seen = best(cubes, (cube) => exitOfRay(point, camera.near, cube));
        const covering = cubes.filter((cube) => camera.covers(cube, camera.project(point)));
        const isTarget = String(seen) === String(target);
        expect(best(covering, (cube) => camera.nearness(cube))).toEqual(seen);
        expect(isInSight(topOf(target), cubes, camera)).toBe(isTarget);
        if (!isTarget) hidden++;
      }
    }
    expect(hidden).toBeGreaterThan(20);
  },
);
