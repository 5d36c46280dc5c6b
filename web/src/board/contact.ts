import { contactWidth, isPalm, timeOf } from "../platform/input";
import { distance, type Point } from "../widgets/geometry";
import type { Piece } from "./piece";
import type { TwoFingerTurn } from "./two-finger-turn";

/** How far a tap may slip, in pixels. A flat finger rolls further, and big cells forgive more. */
const SLIP = { mouse: 5, touch: 12, ofWidth: 0.15, ofCell: 0.25 };
/** A contact that stays down longer than this is no tap. */
const LONGEST_TAP_MS = 800;

/** One finger, pen, palm or mouse button, from when it comes down. */
export class Contact {
  now: Point;
  readonly since: number;
  isPalm: boolean;
  moved = false;
  /** Whether the contact was part of another gesture, so that lifting it is no tap. */
  spent = false;
  /** The tile that the contact holds, or will hold as soon as it moves. */
  piece: Piece | undefined;
  /** A second finger that may turn that tile, and the tile that this finger came down on. */
  partner: { contact: Contact; turn: TwoFingerTurn; landedOn: Piece | undefined } | null = null;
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

  /** Records the new position, and whether the contact has moved too far to be a tap. */
  moveTo(point: Point): void {
    this.now = point;
    this.moved ||= distance(this.start, point) > this.slip;
  }

  /** Returns whether lifting the contact at this time would be a tap. */
  isTap(time: number): boolean {
    return !this.moved && !this.spent && !this.isPalm && time - this.since < LONGEST_TAP_MS;
  }
}
