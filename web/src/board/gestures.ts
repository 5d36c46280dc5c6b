/** Fingers, pens and the mouse's left button on one seat. Every pointer is followed by itself. */

import type { Cell } from "../engine/view";
import { isFramed } from "../platform/host-page";
import { isPalm, timeOf } from "../platform/input";
import { contains, distance, type Point } from "../widgets/geometry";
import { isEcho } from "../widgets/shield";
import { Contact } from "./contact";
import type { SeatLayout } from "./layout";
import { type Change, type Piece, pieceUnder, type Surface } from "./piece";
import { TwoFingerTurn } from "./two-finger-turn";

/** Contacts that come down within this time of each other are one hand's. */
const TOGETHER_MS = 300;
/** How far apart the fingers of one hand are, in pixels. */
const HAND_SPAN = 200;
/** A pointer that has moved less than this since its last turn still means the same tile. */
const SAME_PLACE = 12;

/** What the handlers of input need of a seat. */
export interface Touchable<Places extends SeatLayout = SeatLayout>
  extends Surface<Places>,
    HTMLElement {
  /** Whether the seat takes input now. */
  readonly open: boolean;
  /** 1, or -1 for a seat on the far side, which is turned round. */
  readonly facing: number;
  /** Returns a pointer's position in the seat's own pixels, whichever way the seat is turned. */
  locate(event: MouseEvent): Point;
  /** Shows a held tile's new place, as cheaply as it can. */
  follow(piece: Piece): void;
}

/** Turns the pointer events on one seat into drags, taps and two-finger turns of its tiles. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  /** The tile that was last turned by a tap or the mouse, and the point that it was turned from. */
  private lastAim: { piece: Piece; point: Point } | null = null;
  /** The waiting tile that was tapped last. A tap on the outline lays it there. */
  chosen: Piece | undefined;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("pointerdown", (event) => this.onPointerDown(event));
    seat.addEventListener("pointermove", (event) => this.onPointerMove(event));
    seat.addEventListener("pointerup", (event) => this.onPointerUp(event));
    seat.addEventListener("pointercancel", (event) => this.cancel(event.pointerId));
    seat.addEventListener("click", (event) => this.onClick(event));
    // An embed lets a swipe scroll its host's page, unless a finger has come down on a tile.
    const preventScroll = (event: Event) =>
      event.cancelable && this.allContacts.some(({ piece }) => piece) && event.preventDefault();
    if (isFramed) seat.addEventListener("touchstart", preventScroll, { passive: false });
  }

  /** Drops every contact, so that held tiles fall back to where they were. */
  cancelAll(): void {
    for (const pointer of this.contacts.keys()) this.cancel(pointer);
  }

  /** Turns or flips a tile. One that is being dragged pivots about the finger. */
  change(piece: Piece, how: Change, time: number, about?: Point): void {
    const holder = this.allContacts.find((contact) => contact.piece === piece && piece.held);
    if (!piece.held) this.chosen = piece.spot ? undefined : piece;
    this.lastAim = about ? { piece, point: about } : null;
    piece.change(how, time, about);
    if (holder) this.carry(holder);
  }

  /**
   * Returns the tile that was last turned from this point, even if the turn swung it away from
   * there.
   */
  aimedAt(point: Point): Piece | undefined {
    const { lastAim } = this;
    return lastAim && distance(lastAim.point, point) < SAME_PLACE ? lastAim.piece : undefined;
  }

  /**
   * Lays a tile at a spot on the board. A null spot sends it to the tray, where it stays chosen.
   */
  lay(piece: Piece, spot: Cell | null, time: number): void {
    this.forget();
    if (!spot) this.chosen = piece;
    piece.layAt(spot, time);
  }

  /** Forgets the chosen tile, and the tile that was last turned. */
  forget(): void {
    this.chosen = undefined;
    this.lastAim = null;
  }

  /**
   * Returns whether a press on a button was one finger's short tap, with no other contact near it.
   * This tells a finger from a neighbour's sleeve.
   */
  isCleanTap(event: Event): boolean {
    const pressing = this.contacts.get((event as PointerEvent).pointerId);
    if (!pressing) return true;
    const isNear = (other: Contact) =>
      other !== pressing && distance(other.now, pressing.now) < HAND_SPAN;
    return pressing.isTap(timeOf(event)) && !this.allContacts.some(isNear);
  }

  private get allContacts(): Contact[] {
    return [...this.contacts.values()];
  }

  /** Starts to follow a new contact, and gives it a tile unless it is a palm or on a button. */
  private onPointerDown(event: PointerEvent): void {
    const onButton = (event.target as Element).closest("button") !== null;
    if (!this.seat.open || event.button !== 0 || (onButton && event.pointerType !== "touch"))
      return;
    const contact = new Contact(this.seat.locate(event), event, onButton, this.seat.layout.cell);
    // A touch on a hint's bubble only puts the bubble away. Like an echo, it may still drag.
    contact.spent = isEcho(event) || (event.target as Element).closest(".adviser") !== null;
    if (!onButton) this.seat.setPointerCapture(event.pointerId);
    if (!onButton && !contact.isPalm) this.assign(contact);
    for (const other of this.allContacts) {
      // What lands beside a finger on a button is part of the same sleeve.
      if (!(onButton || other.onButton) || distance(other.now, contact.now) >= HAND_SPAN) continue;
      if (onButton) contact.spent = true;
      if (other.onButton) other.spent = true;
    }
    this.contacts.set(event.pointerId, contact);
  }

  /**
   * Lets a new finger take the tile under it, or pairs it with a finger that has a tile, for a
   * turn.
   */
  private assign(contact: Contact): void {
    const { pieces, layout } = this.seat;
    const { start } = contact;
    const hit = pieceUnder(start, pieces);
    const inSlot = pieces[layout.slots.findIndex((slot) => contains(slot, start))];
    const waitingInSlot = inSlot?.spot || inSlot?.held ? undefined : inSlot;
    const piece = hit ?? this.aimedAt(start) ?? waitingInSlot;
    const isOneHand = (other: Contact, isBusy = false) =>
      distance(other.now, start) < HAND_SPAN &&
      (isBusy || contact.since - other.since < TOGETHER_MS);
    const holder = this.allContacts.findLast((other) => {
      if (!other.piece || other.partner?.turn.begun) return false;
      if (other.piece === piece) return true;
      if (!piece) return other.piece.held || isOneHand(other, true);
      const isOnWaitingTile = hit && !hit.spot;
      return !isOnWaitingTile && isOneHand(other, other.piece.held);
    });
    if (holder) {
      pair(holder, contact, hit);
    } else if (piece && !piece.held) {
      this.take(piece, contact);
      const thumb = this.allContacts.find(
        (other) => !(other.piece || other.isPalm || other.onButton) && isOneHand(other),
      );
      if (thumb) pair(contact, thumb, undefined);
    }
  }

  /**
   * Gives a tile to a contact, and records where on the tile it grips. The tile does not move yet.
   */
  private take(piece: Piece, contact: Contact): void {
    contact.piece = piece;
    piece.grip(contact.start);
    if (!piece.spot) return;
    this.seat.touched = piece;
    this.seat.draw();
  }

  /** Moves or turns the tile that a contact holds. A contact that grows into a palm lets go. */
  private onPointerMove(event: PointerEvent): void {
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
    if (holder.partner) this.followTwoFingers(holder, timeOf(event));
    for (const each of new Set([holder, contact])) {
      if (each.moved || each.piece?.held || each.partner?.turn.begun) this.carry(each);
    }
  }

  /** Turns a tile as two fingers rotate about each other, or ends their pairing if they part. */
  private followTwoFingers(holder: Contact, time: number): void {
    const { piece, partner } = holder;
    if (!piece || !partner) return;
    const { contact: second, turn, landedOn } = partner;
    const isOnSameTile = landedOn === piece;
    const areTogether = turn.follow(holder.now, second.now, second.moved || isOnSameTile);
    if (areTogether) {
      if (!turn.begun) return;
      holder.spent = true;
      second.spent = true;
      if (!piece.held) this.carry(holder);
      this.turnBy(turn.takeTurns(), piece, time);
      return;
    }
    const isTileFree = isOnSameTile ? !holder.moved : landedOn && !landedOn.held;
    if (second.moved && isTileFree) {
      // This was no turn: the second finger is pulling away the tile that it came down on.
      this.turnBy(-turn.turns, piece, time);
      this.endTurn(holder);
      holder.spent = true;
      if (!holder.moved) piece.letGo();
      if (isOnSameTile) holder.piece = undefined;
      if (landedOn) this.take(landedOn, second);
    } else {
      this.endTurn(holder);
    }
  }

  /** Turns a tile by this many steps, anticlockwise if the number is negative. */
  private turnBy(turns: number, piece: Piece, time: number): void {
    const how = turns > 0 ? "turn" : "turn-back";
    for (let left = Math.abs(turns); left; left--) this.change(piece, how, time);
  }

  /** Unpairs a holder from its second finger. A tile that they were turning straightens. */
  private endTurn(holder: Contact): void {
    const turn = holder.partner?.turn;
    holder.partner = null;
    if (!turn?.begun) return;
    this.carry(holder);
    this.seat.draw();
  }

  /** Moves a contact's tile so that the gripped point is under the finger, tilted during a turn. */
  private carry({ piece, now, partner }: Contact): void {
    if (!piece) return;
    const tilt = partner?.turn.begun ? partner.turn.tilt : null;
    const hasTurnBegunOrEnded = (tilt === null) !== (piece.tilt === null);
    this.forget();
    piece.dragTo(now, tilt);
    if (hasTurnBegunOrEnded) this.seat.draw();
    else this.seat.follow(piece);
  }

  /** Drops a dragged tile, or handles a tap, which turns a tile or else goes to `tapBeside`. */
  private onPointerUp(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    const time = timeOf(event);
    const holder = this.holderWith(contact);
    const { piece, partner } = contact;
    const isTap = contact.isTap(time) && !contact.onButton;
    const dragged = this.allContacts.find((other) => other.piece?.held)?.piece;
    const marked = isTap && piece && this.chosen?.spotMarkedAt(contact.start);
    this.contacts.delete(event.pointerId);
    if (piece?.held) {
      piece.drop(time);
    } else if (isTap && dragged) {
      this.change(dragged, "turn", time);
    } else if (marked && this.chosen) {
      this.lay(this.chosen, marked, time);
    } else if (isTap && piece) {
      this.tapOn(piece, contact.start, time);
    } else if (isTap && holder?.piece && holder.partner?.landedOn === holder.piece) {
      holder.spent = true;
      this.change(holder.piece, "turn", time, contact.start);
    } else if (isTap && this.allContacts.every((other) => other.isPalm)) {
      this.tapBeside(contact.start, time);
    }
    if (partner) partner.contact.spent = true;
    if (holder) this.endTurn(holder);
  }

  /** Turns a tapped tile, unless the tap only chooses the tile. */
  private tapOn(piece: Piece, point: Point, time: number): void {
    if (piece !== this.chosen && piece.chooseByTap(point)) {
      this.forget();
      this.chosen = piece;
      this.seat.draw();
    } else {
      this.change(piece, "turn", time, point);
    }
  }

  /**
   * Handles a tap that hit no tile. On the outline it lays the chosen tile, and on an empty slot it
   * calls that slot's tile back.
   */
  private tapBeside(point: Point, time: number): void {
    const { layout, pieces } = this.seat;
    const { chosen } = this;
    const lie = chosen?.lieOver(point);
    const calledBack = pieces[layout.slots.findIndex((slot) => contains(slot, point))];
    if (chosen && lie) {
      this.forget();
      chosen.put(lie, time);
    } else if (calledBack?.spot) {
      this.lay(calledBack, null, time);
    }
  }

  /** Turns a tile that a screen reader has pressed. Such a click comes with no pointer events. */
  private onClick(event: MouseEvent): void {
    const tile = (event.target as Element).closest<HTMLElement>(".tile");
    const piece = this.seat.pieces[Number(tile?.dataset.slot)];
    if (event.detail === 0 && piece && this.seat.open) this.change(piece, "turn", timeOf(event));
  }

  /** Stops following a pointer, and lets its tile fall back to where it was. */
  private cancel(pointer: number): void {
    const contact = this.contacts.get(pointer);
    const holder = contact && this.holderWith(contact);
    this.contacts.delete(pointer);
    if (holder) this.endTurn(holder);
    contact?.piece?.letGo();
  }

  /** Returns the contact whose second finger this is, if any. */
  private holderWith(second: Contact): Contact | undefined {
    return this.allContacts.find(({ partner }) => partner?.contact === second);
  }
}

/** Makes a contact the holder's second finger. `hit` is the tile that it came down on. */
function pair(holder: Contact, contact: Contact, hit: Piece | undefined): void {
  const step = (holder.piece as Piece).degrees;
  const landedOn = holder.piece?.isUnder(contact.now) ? holder.piece : hit;
  holder.partner = { contact, landedOn, turn: new TwoFingerTurn(holder.now, contact.now, step) };
}
