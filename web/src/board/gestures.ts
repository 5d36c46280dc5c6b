/** Fingers, pens and the mouse's left button on one seat. Every pointer is followed by itself. */

import type { Cell } from "../engine/view";
import { isFramed } from "../platform/host-page";
import { isPalm, timeOf } from "../platform/input";
import { clamp, contains, distance, includes, type Point, rotated } from "../widgets/geometry";
import { isEcho } from "../widgets/shield";
import { Contact } from "./contact";
import { cellAt } from "./landing";
import { type Change, type Piece, pieceUnder, type Surface } from "./piece";
import { TwoFingerTurn } from "./two-finger-turn";

/** Contacts that come down within this time of each other are one hand's. */
const TOGETHER_MS = 300;
/** How far apart the fingers of one hand are, in pixels. */
const HAND_SPAN = 200;
/** A pointer that has moved less than this since its last turn still means the same tile. */
const SAME_PLACE = 12;

export interface Touchable extends Surface, HTMLElement {
  readonly open: boolean;
  /** 1, or -1 for a seat on the far side, which is turned round. */
  readonly facing: number;
  /** A pointer's place in the seat's own pixels, whichever way the seat is turned. */
  locate(event: MouseEvent): Point;
  /** Shows a held tile's new place, as cheaply as it can. */
  follow(piece: Piece): void;
}

export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  private lastAim: { piece: Piece; point: Point } | null = null;
  /** The waiting tile that was tapped last. A tap on the outline lays it there. */
  chosen: Piece | undefined;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("pointerdown", (event) => this.down(event));
    seat.addEventListener("pointermove", (event) => this.move(event));
    seat.addEventListener("pointerup", (event) => this.up(event));
    seat.addEventListener("pointercancel", (event) => this.cancel(event.pointerId));
    seat.addEventListener("click", (event) => this.click(event));
    // An embed lets a swipe scroll its host's page, unless a finger has come down on a tile.
    const keep = (event: Event) =>
      event.cancelable && this.all.some(({ piece }) => piece) && event.preventDefault();
    if (isFramed) seat.addEventListener("touchstart", keep, { passive: false });
  }

  cancelAll(): void {
    for (const pointer of this.contacts.keys()) this.cancel(pointer);
  }

  /** Turns or flips a tile. One that is being dragged pivots about the finger. */
  change(piece: Piece, how: Change, time: number, about?: Point): void {
    const holder = this.all.find((contact) => contact.piece === piece && piece.held);
    if (!piece.held) this.chosen = piece.spot ? undefined : piece;
    this.lastAim = about ? { piece, point: about } : null;
    const before = piece.balance;
    piece.change(how, time, about);
    if (!holder) return;
    const { balance, grid } = piece;
    const [x, y] = [holder.grip.x - before.x, holder.grip.y - before.y];
    const degrees = how === "turn" ? grid.degrees : -grid.degrees;
    const arm = how === "flip" ? { x: -x, y } : rotated({ x, y }, degrees);
    holder.grip = { x: balance.x + arm.x, y: balance.y + arm.y };
    this.carry(holder);
  }

  /** The tile last turned from this point, though that may have swung it away from under there. */
  aimedAt(point: Point): Piece | undefined {
    const { lastAim } = this;
    return lastAim && distance(lastAim.point, point) < SAME_PLACE ? lastAim.piece : undefined;
  }

  /** Lays a tile on the board, or calls it back and leaves it chosen. */
  lay(piece: Piece, spot: Cell | null, time: number): void {
    this.forget();
    if (!spot) this.chosen = piece;
    piece.layAt(spot, time);
  }

  forget(): void {
    this.chosen = undefined;
    this.lastAim = null;
  }

  /** Whether a press on a button is one finger's clean tap. A sleeve slides, lingers or spreads. */
  isCleanTap(event: Event): boolean {
    const own = this.contacts.get((event as PointerEvent).pointerId);
    if (!own) return true;
    const isNear = (other: Contact) => other !== own && distance(other.now, own.now) < HAND_SPAN;
    return own.isTap(timeOf(event)) && !this.all.some(isNear);
  }

  private get all(): Contact[] {
    return [...this.contacts.values()];
  }

  private down(event: PointerEvent): void {
    const onButton = (event.target as Element).closest("button") !== null;
    if (!this.seat.open || event.button !== 0 || (onButton && event.pointerType !== "touch"))
      return;
    const contact = new Contact(this.seat.locate(event), event, onButton, this.seat.layout.cell);
    // A touch on a hint's bubble only puts the bubble away. Like an echo, it may still drag.
    contact.spent = isEcho(event) || (event.target as Element).closest(".adviser") !== null;
    if (!onButton) this.seat.setPointerCapture(event.pointerId);
    if (!onButton && !contact.isPalm) this.assign(contact);
    for (const other of this.all) {
      // What lands beside a finger on a button is part of the same sleeve.
      if (!(onButton || other.onButton) || distance(other.now, contact.now) >= HAND_SPAN) continue;
      (onButton ? contact : other).spent = true;
      if (other.onButton) other.spent = true;
    }
    this.contacts.set(event.pointerId, contact);
  }

  /** A new finger takes a tile of its own, or else joins one that has a tile. */
  private assign(contact: Contact): void {
    const { pieces, layout } = this.seat;
    const { start } = contact;
    const hit = pieceUnder(start, pieces);
    const inSlot = pieces[layout.slots.findIndex((slot) => contains(slot, start))];
    const piece = hit ?? this.aimedAt(start) ?? (inSlot?.spot || inSlot?.held ? undefined : inSlot);
    const isOneHand = (other: Contact, isBusy = false) =>
      distance(other.now, start) < HAND_SPAN &&
      (isBusy || contact.since - other.since < TOGETHER_MS);
    const holder = this.all.findLast((other) => {
      if (!other.piece || other.partner?.twist.begun) return false;
      if (other.piece === piece) return true;
      if (!piece) return other.piece.held || isOneHand(other, true);
      return !(hit && !hit.spot) && isOneHand(other, other.piece.held);
    });
    if (holder) {
      pair(holder, contact, hit);
    } else if (piece && !piece.held) {
      this.take(piece, contact);
      const thumb = this.all.find(
        (other) => !(other.piece || other.isPalm || other.onButton) && isOneHand(other),
      );
      if (thumb) pair(contact, thumb, undefined);
    }
  }

  private take(piece: Piece, contact: Contact): void {
    const { centre, box, scale } = piece;
    const side = this.seat.layout.cell * scale;
    const { x, y } = contact.start;
    contact.piece = piece;
    contact.grip = {
      x: clamp((x - centre.x) / side, -box.width / 2, box.width / 2),
      y: clamp((y - centre.y) / side, -box.height / 2, box.height / 2),
    };
    if (!piece.spot) return;
    this.seat.touched = piece;
    this.seat.draw();
  }

  private move(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    contact.moveTo(this.seat.locate(event));
    // A hand touches down with its edge first, and only then grows wide.
    if (isPalm(event) && !contact.piece?.held) {
      this.cancel(event.pointerId);
      contact.isPalm = true;
      contact.piece = undefined;
      this.contacts.set(event.pointerId, contact);
    }
    const holder = this.holderWith(contact) ?? contact;
    if (holder.partner) this.twist(holder, timeOf(event));
    for (const each of new Set([holder, contact])) {
      if (each.moved || each.piece?.held || each.partner?.twist.begun) this.carry(each);
    }
  }

  private twist(holder: Contact, time: number): void {
    const { piece, partner } = holder;
    if (!piece || !partner) return;
    const { contact, twist, on } = partner;
    if (twist.follow(holder.now, contact.now, contact.moved || on === piece)) {
      if (!twist.begun) return;
      holder.spent = contact.spent = true;
      if (!piece.held) this.carry(holder);
      this.turnBy(twist.takeTurns(), piece, time);
    } else if (contact.moved && (on === piece ? !holder.moved : on && !on.held)) {
      // It was no twist: the second finger is pulling away the tile that it came down on.
      this.turnBy(-twist.turns, piece, time);
      this.settle(holder);
      holder.spent = true;
      if (!holder.moved) piece.letGo();
      if (on === piece) holder.piece = undefined;
      if (on) this.take(on, contact);
    } else {
      this.settle(holder);
    }
  }

  private turnBy(turns: number, piece: Piece, time: number): void {
    const how = turns > 0 ? "turn" : "turn-back";
    for (let left = Math.abs(turns); left; left--) this.change(piece, how, time);
  }

  /** Ends a twist. The tile straightens about its middle. */
  private settle(holder: Contact): void {
    const twist = holder.partner?.twist;
    holder.partner = null;
    if (!twist?.begun) return;
    holder.grip = rotated(holder.grip, twist.tilt);
    this.carry(holder);
    this.seat.draw();
  }

  private carry({ piece, now, grip, partner }: Contact): void {
    if (!piece) return;
    const { cell } = this.seat.layout;
    const tilt = partner?.twist.begun ? partner.twist.tilt : null;
    const { x, y } = rotated(grip, tilt ?? 0);
    const isNews = (tilt === null) !== (piece.tilt === null);
    this.forget();
    piece.carry({ x: now.x - x * cell, y: now.y - y * cell }, tilt);
    if (isNews) this.seat.draw();
    else this.seat.follow(piece);
  }

  private up(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    const time = timeOf(event);
    const holder = this.holderWith(contact);
    const { piece, partner } = contact;
    const isTap = contact.isTap(time) && !contact.onButton;
    const dragged = this.all.find((other) => other.piece?.held)?.piece;
    this.contacts.delete(event.pointerId);
    if (piece?.held) {
      piece.drop(time);
    } else if (isTap && dragged) {
      this.change(dragged, "turn", time);
    } else if (isTap && piece) {
      this.change(piece, "turn", time, contact.start);
    } else if (isTap && holder?.piece && holder.partner?.on === holder.piece) {
      holder.spent = true;
      this.change(holder.piece, "turn", time, contact.start);
    } else if (isTap && this.all.every((other) => other.isPalm)) {
      this.tapBeside(contact.start, time);
    }
    if (partner) partner.contact.spent = true;
    if (holder) this.settle(holder);
  }

  /** On the outline it lays the chosen tile; on a tile's empty slot it calls that back. */
  private tapBeside(point: Point, time: number): void {
    const { layout, pieces, outline } = this.seat;
    const { chosen } = this;
    const cell = cellAt(point, layout);
    const calledBack = pieces[layout.slots.findIndex((slot) => contains(slot, point))];
    if (chosen && includes(outline, cell)) {
      this.forget();
      chosen.layOver(cell, time);
    } else if (calledBack?.spot) {
      this.lay(calledBack, null, time);
    }
  }

  /** A screen reader's press, which comes with no pointer. */
  private click(event: MouseEvent): void {
    const tile = (event.target as Element).closest<HTMLElement>(".tile");
    const piece = this.seat.pieces[Number(tile?.dataset.slot)];
    if (event.detail === 0 && piece && this.seat.open) this.change(piece, "turn", timeOf(event));
  }

  private cancel(pointer: number): void {
    const contact = this.contacts.get(pointer);
    const holder = contact && this.holderWith(contact);
    this.contacts.delete(pointer);
    if (holder) this.settle(holder);
    contact?.piece?.letGo();
  }

  private holderWith(second: Contact): Contact | undefined {
    return this.all.find(({ partner }) => partner?.contact === second);
  }
}

function pair(holder: Contact, contact: Contact, hit: Piece | undefined): void {
  const step = (holder.piece as Piece).grid.degrees;
  const on = holder.piece?.isUnder(contact.now) ? holder.piece : hit;
  holder.partner = { contact, on, twist: new TwoFingerTurn(holder.now, contact.now, step) };
}
