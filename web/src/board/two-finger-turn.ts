/** Two fingers that turn about each other. */

import { distance, type Point } from "../widgets/geometry";

/** Closer than this, in pixels, two contacts give no steady angle. */
const SMALLEST_SPAN = 16;
/** Fingers that only travel together wobble by less than this, in degrees. */
const DEAD_ANGLE = 12;
/** Fingers that twist keep their distance. Past this much of it, one is going somewhere else. */
const STRETCH = { times: 1.5, pixels: 30 };

export class TwoFingerTurn {
  /** Clockwise in degrees, since the second finger came down. */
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

  /** What is left of the angle beyond those steps. */
  get tilt(): number {
    return this.angle - this.step * this.turns;
  }

  /** Says whether the fingers still belong together. It begins only once it is `meant`. */
  follow(first: Point, second: Point, meant: boolean): boolean {
    const span = distance(first, second);
    if (span > STRETCH.times * this.span + STRETCH.pixels) return false;
    const heading = headingOf(first, second);
    const step = ((heading - this.heading + 540) % 360) - 180;
    this.heading = heading;
    if (Math.min(span, this.span) >= SMALLEST_SPAN) this.angle += step;
    this.begun ||= meant && Math.abs(this.angle) > DEAD_ANGLE;
    return true;
  }

  /** The turns that are now due; negative ones are anticlockwise. */
  takeTurns(): number {
    const due = Math.round(this.tilt / this.step);
    this.turns += due;
    return due;
  }
}

function headingOf(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}
