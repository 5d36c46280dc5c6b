/** Fingers, pens and the mouse on one seat. Every pointer is followed by itself. */

import type { Cell } from "../engine/view";
import { clamp, contains, distance, type Point } from "./geometry";
import { spotAt } from "./marks";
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
  /** 1, or -1 for a seat on the far side, which is turned round. */
  readonly facing: number;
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
  isPalm: boolean;
  /** From the tile's middle to the point that is held, in cells. */
  grip: Point;
  lift: number;
}

export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  private lastWheel = 0;
  /** The tile that was tapped last. A tap on the field lays it there. */
  chosen: Piece | undefined;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("pointerdown", (event) => this.down(event));
    seat.addEventListener("pointermove", (event) => this.move(event));
    seat.addEventListener("pointerup", (event) => this.up(event));
    seat.addEventListener("pointercancel", (event) => this.cancel(event.pointerId));
    seat.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    seat.addEventListener("click", (event) => this.click(event));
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

  layChosen(spot: Cell | null, stamp: number): void {
    const { chosen } = this;
    this.chosen = undefined;
    chosen?.layAt(spot, stamp);
  }

  /** A tap on a tile, or on its flip button. */
  tap(piece: Piece, how: "turned" | "flipped", stamp: number): void {
    if (!piece.held) this.chosen = piece;
    this.change(piece, how, stamp);
  }

  private get drags(): Contact[] {
    return [...this.contacts.values()].filter((contact) => contact.moved && contact.piece);
  }

  private down(event: PointerEvent): void {
    const target = event.target as Element;
    if (!this.seat.open || event.button !== 0 || target.closest("button")) return;
    const point = this.seat.locate(event);
    const isPalm = event.width > PALM_WIDTH;
    const piece = isPalm ? undefined : this.pieceAt(target);
    // A hand that only rests on a tile gives way to a finger that comes for it.
    for (const other of this.contacts.values()) if (other.piece === piece) other.piece = undefined;
    const { cell } = this.seat.layout;
    this.contacts.set(event.pointerId, {
      piece,
      isPalm,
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
    this.chosen = undefined;
    piece.carry({ x: now.x - grip.x * cell, y: now.y - grip.y * cell - lift });
    this.seat.follow(piece);
  }

  /** A drag drops. A tap turns its tile, or the one that another finger holds, or is beside all. */
  private up(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    this.contacts.delete(event.pointerId);
    const { timeStamp } = event;
    const dragged = this.drags[0]?.piece;
    const isDeliberate = timeStamp - contact.since < QUICK_TAP_MS && !contact.isPalm;
    if (contact.moved) contact.piece?.drop(timeStamp);
    else if (contact.piece && !dragged) this.tap(contact.piece, "turned", timeStamp);
    else if (isDeliberate && dragged) this.change(dragged, "turned", timeStamp);
    else if (isDeliberate && !this.contacts.size) this.tapBeside(contact.now, timeStamp);
  }

  /** On the field it lays the chosen tile; on a placed tile's empty slot it calls that back. */
  private tapBeside(point: Point, stamp: number): void {
    const { layout, pieces } = this.seat;
    const spot = this.chosen && spotAt(this.chosen, point, layout);
    const calledBack = pieces[layout.slots.findIndex((slot) => contains(slot, point))];
    if (spot) {
      this.layChosen(spot, stamp);
    } else if (calledBack?.placed) {
      this.chosen = calledBack;
      calledBack.layAt(null, stamp);
    }
  }

  /** A screen reader's press, which comes with no pointer. */
  private click({ detail, target, timeStamp }: MouseEvent): void {
    const piece = this.pieceAt(target as Element);
    const onTile = (target as Element).closest(".tile");
    if (detail === 0 && piece && onTile && this.seat.open) this.tap(piece, "turned", timeStamp);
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
