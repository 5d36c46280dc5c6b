/** The movements that CSS cannot make, because each frame shows cubes from another angle. */

import type { Cell } from "../engine/view";
import { prefersReducedMotion } from "../platform/motion";
import type { Block } from "./block";
import type { Camera } from "./camera";
import { moved, rotatedAbout, type Vector } from "./cubes";

/** A block tumbles or glides for this long. It matches the transition of a tile in board.css. */
const MOVE_MS = 150;

/** A rotation that takes the lattice to itself. */
interface Rotation {
  axis: Vector;
  degrees: number;
}

/** A movement of fixed length, which does not happen at all if the player prefers less motion. */
export class Motion {
  private start = -Infinity;

  constructor(private readonly milliseconds: number) {}

  begin(): void {
    if (!prefersReducedMotion()) this.start = performance.now();
  }

  get isRunning(): boolean {
    return this.left > 0;
  }

  /** Returns the share of the way that is still to go. It falls from 1 to 0, gently at both ends. */
  get left(): number {
    const time = Math.min(1, (performance.now() - this.start) / this.milliseconds);
    return 1 - time * time * (3 - 2 * time);
  }
}

/** Follows one block, and notices when it has to tumble into a new pose or glide to a new spot. */
export class Tumble {
  readonly motion = new Motion(MOVE_MS);
  private rotation: Rotation | undefined;
  private seen: { pose: number; spot: string };

  constructor(private readonly block: Block) {
    this.seen = { pose: block.poseNumber, spot: String(block.spot) };
  }

  /** Starts the motion if the block's pose or spot has changed since the last call. */
  catchUp(): void {
    const { block, seen } = this;
    const now = { pose: block.poseNumber, spot: String(block.spot) };
    this.seen = now;
    // Two fingers turn a block by themselves, and a finger moves it by itself.
    const hasTurned = now.pose !== seen.pose && block.tilt === null;
    if (!hasTurned && (now.spot === seen.spot || block.held)) return;
    this.rotation = rotationBetween(block.poseView(seen.pose).squares, block.pose.squares);
    this.motion.begin();
  }

  /** Returns the camera that shows the block's new pose as far as the block has tumbled by now. */
  cameraFrom(camera: Camera): Camera {
    const { rotation, motion } = this;
    if (!rotation || !motion.isRunning) return camera;
    return camera.swung(rotation.axis, rotation.degrees * motion.left);
  }
}

const STEPS = [-1, 0, 1];
/** The angles of a cube's symmetries about an axis through a face, an edge and a corner. */
const ANGLES = [[], [0, 90, 180], [180], [120]];
const ROTATIONS: Rotation[] = STEPS.flatMap((row) =>
  STEPS.flatMap((column) =>
    STEPS.flatMap((layer) => {
      const axis: Vector = [row, column, layer];
      return (ANGLES[axis.filter(Boolean).length] ?? []).map((degrees) => ({ axis, degrees }));
    }),
  ),
).sort((a, b) => a.degrees - b.degrees);

/** Returns the smallest rotation that takes each cube of one pose to the same cube of another. */
export function rotationBetween(before: Cell[], after: Cell[]): Rotation | undefined {
  const fromFirst = (cubes: Cell[]) => cubes.map((cube) => moved(cube, cubes[0] as Cell, -1));
  const [from, to] = [fromFirst(before), fromFirst(after)];
  return ROTATIONS.find(({ axis, degrees }) =>
    from.every((cube, index) => {
      const miss = moved(rotatedAbout(axis, degrees, cube), to[index] as Vector, -1);
      return Math.hypot(...miss) < 0.01;
    }),
  );
}
