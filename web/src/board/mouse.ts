/** The wheel turns and the right button flips: the tile that is held, or else the one pointed at. */

import { timeOf } from "../platform/input";
import type { Gestures, Touchable } from "./gestures";
import { type Change, pieceUnder } from "./piece";

const RIGHT_BUTTON = 2;
/** A wheel's notches are this large, and all alike. */
const NOTCH = 50;
/** A touchpad sends a stream of small steps instead. It makes one turn, unless it goes on. */
const STREAM = { gapMs: 80, turnMs: 500, step: 10 };

/** Lets the wheel turn a seat's tiles, and the right button flip them. */
export function listenToMouse(seat: Touchable, gestures: Gestures): void {
  const isNewTurn = wheelFilter();

  /**
   * Turns or flips the tile that is held or pointed at, and returns whether there is such a tile.
   */
  function change(event: MouseEvent, how: Change | null): boolean {
    const point = seat.locate(event);
    const held = seat.pieces.find((piece) => piece.held);
    const piece = held ?? gestures.aimedAt(point) ?? pieceUnder(point, seat.pieces);
    if (!piece || !seat.open) return false;
    if (how) gestures.change(piece, how, timeOf(event), point);
    return true;
  }

  /** Turns a tile by the wheel, and keeps the page from scrolling while over a tile. */
  function wheel(event: WheelEvent): void {
    if (event.ctrlKey || !event.deltaY) return; // the first is a pinch to zoom
    const way = event.deltaY > 0 ? "turn" : "turn-back";
    if (change(event, isNewTurn(event.deltaY, timeOf(event)) ? way : null)) event.preventDefault();
  }

  seat.addEventListener("wheel", wheel, { passive: false });
  // Unlike "pointerdown", this also comes while the left button is down.
  seat.addEventListener(
    "mousedown",
    (event) => event.button === RIGHT_BUTTON && change(event, "flip"),
  );
  seat.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Returns a function that says whether a wheel event should turn a tile. Each notch of a wheel
 * does, but a touchpad's stream of events turns it only once in a while.
 */
export function wheelFilter(): (delta: number, time: number) => boolean {
  let last = { delta: 0, time: -Infinity, turned: -Infinity };
  return (delta, time) => {
    const isNotch = Math.abs(delta) >= NOTCH && delta === last.delta;
    const isNewStream = time - last.time > STREAM.gapMs || delta * last.delta < 0;
    const goesOn = time - last.turned > STREAM.turnMs && Math.abs(delta) >= STREAM.step;
    const turns = isNotch || isNewStream || goesOn;
    last = { delta, time, turned: turns ? time : last.turned };
    return turns;
  };
}
