/** Two fingers that turn about each other. */

import { distance, type Point } from "../widgets/geometry";

/** Closer than this, in pixels, two contacts give no steady angle. */
const SMALLEST_SPAN = 16;
/** Fingers that only travel together wobble by less than this, in degrees. */
const DEAD_ANGLE = 12;
/** Fingers that turn a tile keep their distance. Past this stretch, they have parted. */
const STRETCH = { times: 1.5, pixels: 30 };

/** Measures how far two fingers have rotated about each other, in whole turns and a tilt. */
export class TwoFingerTurn {
  /** The clockwise degrees since the second finger came down. */
  private angle = 0;
  private heading: number;
  private readonly span: number;
  /** The whole steps of the angle that the tile has been turned by. */
  turns = 0;
  begun = false;

  /** `step` is the degrees of one turn. */
  constructor(
    first: Point,
    second: Point,
    private readonly step: number,
  ) {
    this.span = distance(first, second);
    this.heading = headingOf(first, second);
  }

  /** Returns the degrees of the angle that have not yet become whole turns. */
  get tilt(): number {
    return this.angle - this.step * this.turns;
  }

  /**
   * Adds the fingers' latest movement to the angle, and returns false if they have parted. The turn
   * counts as begun only if the caller says that it is `meant`.
   */
  follow(first: Point, second: Point, meant: boolean): boolean {
    const span = distance(first, second);
    if (span > STRETCH.times * this.span + STRETCH.pixels) return false;
    const heading = headingOf(first, second);
    const change = ((heading - this.heading + 540) % 360) - 180; // from -180 to 180
    this.heading = heading;
    if (Math.min(span, this.span) >= SMALLEST_SPAN) this.angle += change;
    this.begun ||= meant && Math.abs(this.angle) > DEAD_ANGLE;
    return true;
  }

  /**
   * Returns the whole turns that are now due, and counts them as made. Negative is anticlockwise.
   */
  takeTurns(): number {
    const due = Math.round(this.tilt / this.step);
    this.turns += due;
    return due;
  }
}

/** Returns the direction from one point to another, in degrees. */
function headingOf(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
