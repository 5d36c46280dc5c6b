/** Fingers, pens and the mouse on one seat. Every pointer is followed by itself. */

import { clamp, distance, type Point } from "./geometry";
import type { Piece, Surface } from "./piece";

const SLOP = 8;
const QUICK_TAP_MS = 500;
const PALM_WIDTH = 70;
const WHEEL_REST_MS = 180;
/** How far above a finger a held tile floats: in cells, and at most in pixels. */
const LIFT = { cells: 0.8, pixels: 56 };

export interface Touchable extends Surface, HTMLElement {
  readonly pieces: Piece[];
  readonly open: boolean;
  /** A pointer's place in the seat's own pixels, whichever way the seat is turned. */
  locate(event: PointerEvent): Point;
  /** Shows a held tile's new place, as cheaply as it can. */
  follow(piece: Piece): void;
}

interface Contact {
  piece: Piece | undefined;
  start: Point;
  now: Point;
  since: number;
  moved: boolean;
  /** From the tile's middle to the point that is held, in cells. */
  grip: Point;
  lift: number;
}

export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  private lastWheel = 0;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("pointerdown", (event) => this.down(event));
    seat.addEventListener("pointermove", (event) => this.move(event));
    seat.addEventListener("pointerup", (event) => this.up(event));
    seat.addEventListener("pointercancel", (event) => this.cancel(event.pointerId));
    seat.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    seat.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  cancelAll(): void {
    for (const pointer of this.contacts.keys()) this.cancel(pointer);
  }

  /** Turns or flips a tile. One that is being dragged pivots about the finger. */
  change(piece: Piece, how: "turned" | "flipped", stamp: number): void {
    piece.change(how, stamp);
    const contact = this.drags.find((drag) => drag.piece === piece);
    if (!contact) return;
    const { x, y } = contact.grip;
    contact.grip = how === "turned" ? { x: -y, y: x } : { x: -x, y };
    this.carry(contact);
  }

  private get drags(): Contact[] {
    return [...this.contacts.values()].filter((contact) => contact.moved && contact.piece);
  }

  private down(event: PointerEvent): void {
    const target = event.target as Element;
    if (!this.seat.open || event.button !== 0 || target.closest("button")) return;
    const point = this.seat.locate(event);
    const piece = this.pieceAt(target);
    // A hand that only rests on a tile gives way to a finger that comes for it.
    for (const other of this.contacts.values()) if (other.piece === piece) other.piece = undefined;
    const { cell } = this.seat.layout;
    this.contacts.set(event.pointerId, {
      piece: event.width > PALM_WIDTH ? undefined : piece,
      start: point,
      now: point,
      since: event.timeStamp,
      moved: false,
      grip: piece ? gripOn(piece, point, cell) : point,
      lift: event.pointerType === "touch" ? Math.min(LIFT.cells * cell, LIFT.pixels) : 0,
    });
    this.seat.setPointerCapture(event.pointerId);
  }

  /** The free tile under a pointer. In the tray, its whole slot will do. */
  private pieceAt(target: Element): Piece | undefined {
    const hit = target.closest<HTMLElement>("[data-slot]");
    const piece = hit ? this.seat.pieces[Number(hit.dataset.slot)] : undefined;
    return piece?.held || (piece?.placed && !hit?.dataset.tile) ? undefined : piece;
  }

  private move(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    contact.now = this.seat.locate(event);
    contact.moved ||= distance(contact.start, contact.now) > SLOP;
    if (contact.moved) this.carry(contact);
  }

  private carry({ piece, now, grip, lift }: Contact): void {
    if (!piece) return;
    const { cell } = this.seat.layout;
    piece.carry({ x: now.x - grip.x * cell, y: now.y - grip.y * cell - lift });
    this.seat.follow(piece);
  }

  private up(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    this.contacts.delete(event.pointerId);
    const dragged = this.drags[0]?.piece;
    if (contact.moved) contact.piece?.drop(event.timeStamp);
    else if (!dragged) contact.piece?.change("turned", event.timeStamp);
    else if (event.timeStamp - contact.since < QUICK_TAP_MS && event.width <= PALM_WIDTH) {
      this.change(dragged, "turned", event.timeStamp);
    }
  }

  private cancel(pointer: number): void {
    const contact = this.contacts.get(pointer);
    this.contacts.delete(pointer);
    contact?.piece?.letGo();
  }

  private wheel(event: WheelEvent): void {
    const dragged = this.drags[0]?.piece;
    if (!dragged) return;
    event.preventDefault();
    if (event.timeStamp - this.lastWheel < WHEEL_REST_MS) return;
    this.lastWheel = event.timeStamp;
    this.change(dragged, "turned", event.timeStamp);
  }
}

function gripOn(piece: Piece, point: Point, cell: number): Point {
  const { centre, size, scale } = piece;
  return {
    x: clamp((point.x - centre.x) / (cell * scale), -size.width / 2, size.width / 2),
    y: clamp((point.y - centre.y) / (cell * scale), -size.height / 2, size.height / 2),
  };
}
