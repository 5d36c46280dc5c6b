import { contactWidth, isPalm, timeOf } from "../platform/input";
import { distance, type Point } from "../widgets/geometry";
import type { Piece } from "./piece";
import type { TwoFingerTurn } from "./two-finger-turn";

/** How far a tap may slip, in pixels. A flat finger rolls further, and big cells forgive more. */
const SLIP = { mouse: 5, touch: 12, ofWidth: 0.15, ofCell: 0.25 };
/** What stays down longer than this is resting, or thinking. */
const LONGEST_TAP_MS = 800;

/** One finger, pen, palm or mouse button, from when it comes down. */
export class Contact {
  now: Point;
  readonly since: number;
  isPalm: boolean;
  moved = false;
  /** It has done its work with another finger, and lifting it is no tap. */
  spent = false;
  /** The tile that it holds, or will hold as soon as it moves. */
  piece: Piece | undefined;
  /** From that tile's middle to the point that is held, in cells. */
  grip: Point = { x: 0, y: 0 };
  /** A second finger that may twist that tile, and the tile that it came down on. */
  partner: { contact: Contact; twist: TwoFingerTurn; on: Piece | undefined } | null = null;
  private readonly slip: number;

  constructor(
    readonly start: Point,
    event: PointerEvent,
    readonly onButton: boolean,
    cell: number,
  ) {
    this.now = start;
    this.since = timeOf(event);
    this.isPalm = isPalm(event);
    const finger = Math.max(SLIP.touch, SLIP.ofWidth * contactWidth(event), SLIP.ofCell * cell);
    this.slip = event.pointerType === "mouse" ? SLIP.mouse : finger;
  }

  moveTo(point: Point): void {
    this.now = point;
    this.moved ||= distance(this.start, point) > this.slip;
  }

  isTap(time: number): boolean {
    return !this.moved && !this.spent && !this.isPalm && time - this.since < LONGEST_TAP_MS;
  }
}
