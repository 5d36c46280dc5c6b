/** A seat played by keyboard. The focused tile is carried over the field a cell at a time. */

import type { Cell } from "../engine/view";
import { keyName } from "../platform/focus";
import { say } from "../platform/speech";
import { cellsText, coveredBy, tileText } from "../text/describe";
import { t } from "../text/text";
import { clamp } from "./geometry";
import type { Touchable } from "./gestures";
import type { Piece } from "./piece";

const STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const CHANGES: Record<string, "turned" | "flipped"> = { R: "turned", F: "flipped" };

export class Keys {
  /** The tile that the keyboard holds, and where. */
  private carried: { piece: Piece; spot: Cell } | null = null;

  constructor(private readonly seat: Touchable) {
    seat.addEventListener("keydown", (event) => this.down(event));
    seat.addEventListener("focusout", () => queueMicrotask(() => this.cancel()));
  }

  cancel(): void {
    const piece = this.carried?.piece;
    this.carried = null;
    piece?.letGo();
  }

  private down(event: KeyboardEvent): void {
    const piece = this.seat.pieces[Number((event.target as HTMLElement).dataset.slot)];
    if (!piece || !this.seat.open || (piece.held && !this.carried)) return;
    if (!this.act(piece, keyName(event), event.timeStamp)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Says whether the key meant anything. */
  private act(piece: Piece, key: string, stamp: number): boolean {
    const spot = this.carried?.spot;
    const [step, change] = [STEPS[key], CHANGES[key]];
    if (change) {
      piece.change(change, stamp);
      if (spot) this.carry(piece, spot);
      else say(tileText(piece.view.name, piece.pose.cells, piece.lie.spot));
    } else if (step && spot) {
      const { facing } = this.seat;
      this.carry(piece, [spot[0] + facing * step[0], spot[1] + facing * step[1]]);
    } else if (step || key === "Enter" || key === " ") {
      if (spot) this.putDown(piece, stamp);
      else this.carry(piece, piece.lie.spot ?? [0, 0]);
    } else if (key === "Backspace" || key === "Delete") {
      this.cancel();
      piece.layAt(null, stamp);
    } else if (key === "Escape" && spot) {
      this.cancel();
    } else {
      return false;
    }
    return true;
  }

  private carry(piece: Piece, [row, column]: Cell): void {
    const { field, cell } = this.seat.layout;
    const spot: Cell = [
      clamp(row, 0, field.height / cell - piece.size.height),
      clamp(column, 0, field.width / cell - piece.size.width),
    ];
    this.carried = { piece, spot };
    piece.carry(piece.centreAt(spot));
    this.seat.draw();
    say(
      `${cellsText(coveredBy(piece.pose.cells, spot))}.`,
      piece.landing !== null && t("say.fits"),
    );
  }

  private putDown(piece: Piece, stamp: number): void {
    if (!piece.landing) {
      piece.askWhyNot(stamp);
      return;
    }
    this.carried = null;
    piece.drop(stamp);
    this.seat.querySelector<HTMLElement>(".tile:not([data-placed])")?.focus();
  }
}
