/** A seat played by keyboard. The focused tile is carried over the board a cell at a time. */

import type { Cell } from "../engine/view";
import { timeOf } from "../platform/input";
import { say } from "../platform/speech";
import { tileText, wordsAbout } from "../text/describe";
import { keyName } from "../widgets/focus";
import { includes, plus } from "../widgets/geometry";
import type { Touchable } from "./gestures";
import type { Change, Piece } from "./piece";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const CHANGES: Record<string, Change> = { R: "turn", F: "flip" };

/** Lets the keyboard pick up, move, turn and lay the focused tile of one seat. */
export class Keys {
  /** The tile that the keyboard holds, and where. */
  private carried: { piece: Piece; spot: Cell } | null = null;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("keydown", (event) => this.onKeyDown(event));
    seat.addEventListener("focusout", () => queueMicrotask(() => this.cancel()));
  }

  /** Lets the carried tile fall back to where it was. */
  cancel(): void {
    const piece = this.carried?.piece;
    this.carried = null;
    piece?.letGo();
  }

  /** Applies a key to the focused tile, unless a pointer holds a tile. */
  private onKeyDown(event: KeyboardEvent): void {
    const piece = this.seat.pieces[Number((event.target as HTMLElement).dataset.slot)];
    if (!piece || !this.seat.open) return;
    if (!this.carried && this.seat.pieces.some(({ held }) => held)) return; // keys go to that one
    if (!this.act(piece, keyName(event), timeOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Does what a key means for a tile, and returns whether the key meant anything. */
  private act(piece: Piece, key: string, time: number): boolean {
    const spot = this.carried?.spot;
    const [arrow, change] = [ARROWS[key], CHANGES[key]];
    if (change) {
      piece.change(change, time);
      if (spot) this.carry(piece, spot);
      else if (!piece.spot) say(tileText(piece.view.name, piece.pose.squares));
    } else if (arrow && spot) {
      const { facing } = this.seat;
      this.carry(piece, piece.spotBeside(spot, [facing * arrow[0], facing * arrow[1]]));
    } else if (arrow || key === "Enter" || key === " ") {
      if (spot) this.putDown(piece, spot, time);
      else this.carry(piece, piece.spot ?? [0, 0]);
    } else if (key === "Backspace" || key === "Delete") {
      this.cancel();
      piece.layAt(null, time);
    } else if (key === "Escape" && spot) {
      this.cancel();
    } else {
      return false;
    }
    return true;
  }

  /** Holds a tile over a spot, at most just beside the outline, and tells a screen reader where. */
  private carry(piece: Piece, wanted: Cell): void {
    const { outline } = this.seat;
    const { pose } = piece;
    const spot = piece.holdOver(wanted);
    this.carried = { piece, spot };
    this.seat.draw();
    const cells = pose.squares.map((square) => plus(spot, square));
    say(
      tileText(piece.view.name, cells, outline),
      includes(pose.spots, spot) && wordsAbout(cells, "say.fits"),
    );
  }

  /** Lays the carried tile. If it fits, the focus moves on to a tile that is not yet placed. */
  private putDown(piece: Piece, spot: Cell, time: number): void {
    this.carried = null;
    piece.layAt(spot, time);
    if (piece.placed) this.seat.querySelector<HTMLElement>(".tile:not([data-placed])")?.focus();
  }
}
