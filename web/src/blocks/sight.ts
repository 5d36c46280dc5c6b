/** What the player can see of some cubes. */

import { best } from "../widgets/geometry";
import type { Camera } from "./camera";
import { type Cube, DIRECTIONS, dot, middleOf, moved, type Vector } from "./cubes";

/** Four points are sampled on each face. A cube with fewer than this many in sight is easily missed. */
const LEAST_SAMPLES = 3;

/** A picture of a block scores a point for each face in sight, and these further points. */
const POINTS = { forShowingEveryCube: 20, forEachFaceOfTheLeastSeenCube: 4 };

/** Returns whether no cube hides a point. A point on a cube's near face is in sight. */
export function isInSight(point: Vector, cubes: readonly Cube[], camera: Camera): boolean {
  const onScreen = camera.project(point);
  // A cube is in front of the point if it reaches past the point, towards the player, on every axis.
  const isInFront = (cube: Cube) =>
    moved(middleOf(cube), point, -1).every(
      (offset, axis) => offset * Math.sign(camera.near[axis] ?? 0) > -0.5,
    );
  return !cubes.some((cube) => isInFront(cube) && camera.covers(cube, onScreen));
}

/** Returns whether one cube hides any part of another. */
export function hides(front: Cube, back: Cube, camera: Camera): boolean {
  // Every cube is drawn as the same hexagon. So two cubes overlap on the screen if one of them
  // covers a point just past halfway to the other.
  const halfway = moved(middleOf(back), moved(front, back, -1), 0.51);
  return (
    camera.nearness(front) > camera.nearness(back) && camera.covers(back, camera.project(halfway))
  );
}

/** Returns whichever of a block's shapes shows the most of each of its cubes. */
export function clearest<Option>(
  options: Option[],
  shapeOf: (option: Option) => readonly Cube[],
  camera: Camera,
): Option {
  return best(options, (option) => clarity(shapeOf(option), camera)) as Option;
}

/** Scores how easily a block's picture is read. A tall picture loses points for the room it takes. */
function clarity(cubes: readonly Cube[], camera: Camera): number {
  const facesInSight = cubes.map((cube) => countFacesInSight(cube, cubes, camera));
  const allFaces = facesInSight.reduce((sum, count) => sum + count);
  const fewestFaces = Math.min(...facesInSight);
  const forEveryCube = fewestFaces > 0 ? POINTS.forShowingEveryCube : 0;
  const forLeastSeenCube = fewestFaces * POINTS.forEachFaceOfTheLeastSeenCube;
  return forEveryCube + forLeastSeenCube + allFaces - camera.box(cubes).height;
}

/** Returns the cubes of a block that its other cubes hide wholly or nearly. */
export function hiddenCubes(cubes: readonly Cube[], camera: Camera): Cube[] {
  const facing = DIRECTIONS.filter((normal) => camera.sees(normal));
  const samplesOn = (cube: Cube, normal: Vector) => {
    const middle = moved(middleOf(cube), normal, 0.5);
    const sideways = DIRECTIONS.filter((direction) => dot(direction, normal) === 0);
    return sideways.map((direction) => moved(middle, direction, 0.3));
  };
  return cubes.filter((cube) => {
    const samples = facing.flatMap((normal) => samplesOn(cube, normal));
    return samples.filter((point) => isInSight(point, cubes, camera)).length < LEAST_SAMPLES;
  });
}

/** Returns the number of a cube's faces whose middle none of these cubes hides. */
function countFacesInSight(cube: Cube, cubes: readonly Cube[], camera: Camera): number {
  const isSeen = (normal: Vector) =>
    camera.sees(normal) && isInSight(moved(middleOf(cube), normal, 0.5), cubes, camera);
  return DIRECTIONS.filter(isSeen).length;
}
