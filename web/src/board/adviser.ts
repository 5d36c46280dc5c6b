/** The animal that gives a hint. It floats over the seat, so a hint never moves the board. */

import { html, type TemplateResult } from "lit-html";
import type { HintView } from "../engine/view";
import { css } from "../widgets/css";
import { type Box, inPixels, inset, squareAround } from "../widgets/geometry";
import { icon } from "../widgets/icons";
import {
  type AdviserPlace,
  costOfHiding,
  type Obstacles,
  placeForAdviser,
  type Speech,
} from "./adviser-place";
import type { Touchable } from "./gestures";
import type { SeatLayout } from "./layout";
import type { Piece } from "./piece";

export interface Advice extends Speech {
  hint: HintView;
  /** The animal and its bubble. */
  content: TemplateResult;
}

/** Where a seat draws the cells of its outline and its buttons. */
export interface Landmarks {
  cells: Box[];
  buttons: Box[];
  /** What only repeats the board, and so is the first to be hidden. */
  copies?: Box[];
  /** The buttons that put another side of a tile down, which a hint may ask for. */
  sides?: Box[];
  /** The picture of each tile, if that is larger than its squares. */
  tiles?: Box[];
}

/** The bubble keeps this many pixels away from the outline and its border. */
const CLEARANCE = 10;
/**
 * A bubble that hides something is put away after this many milliseconds. A bubble with pictures of
 * the board stays until a touch, because the hint's marks do not repeat those pictures.
 */
const READING_MS = 4000;

/** Places and draws a hint's bubble in one seat, and puts it away again if it is in the way. */
export class Adviser {
  private shown: { subject: string; layout: SeatLayout; place: AdviserPlace } | undefined;
  private isPutAway = false;
  /** How often the hint had been asked for. Asking again brings the bubble back. */
  private asked = 0;
  private readingTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly seat: Touchable,
    private readonly landmarks: () => Landmarks,
  ) {
    seat.addEventListener("pointerdown", this.putAway);
    seat.addEventListener("keydown", this.putAway);
  }

  /** Hides the bubble if it is in the way. The hint's marks stay. */
  private readonly putAway = (): void => {
    if (!this.shown?.place.isInTheWay || this.isPutAway) return;
    this.isPutAway = true;
    this.seat.draw();
  };

  /** Draws the animal and its bubble, unless there is no hint or the player has put it away. */
  template(advice: Advice | null) {
    if (!advice) {
      this.shown = undefined;
      return "";
    }
    const place = this.placeFor(advice);
    if (this.isPutAway) return "";
    const { picture, font, animal, isRow, isInTheWay } = place;
    const sizes = { "--picture": `${picture}px`, "--animal": `${animal}px` };
    return html`<div class="adviser shelf ${isInTheWay ? "in-the-way" : ""}" ${css({ ...inPixels(place), ...sizes, "font-size": `${font}px`, "--flow": isRow ? "row" : "column" })}>
      ${advice.content}${isInTheWay ? html`<i class="seal" aria-hidden="true">${icon("close")}</i>` : ""}
    </div>`;
  }

  /** Returns the box that the bubble takes up, or null if no bubble is on show. */
  get box(): Box | null {
    return this.shown && !this.isPutAway ? this.shown.place : null;
  }

  /**
   * Returns where the bubble goes. It stays where it is until the hint or the layout changes, or a
   * tile is laid under it. A new or repeated hint brings back a bubble that was put away.
   */
  private placeFor(advice: Advice): AdviserPlace {
    const { layout, pieces } = this.seat;
    const { advice: step, tile, reason, asked, needs_flip } = advice.hint;
    const subject = JSON.stringify([step, tile, reason?.kind, reason?.cells, needs_flip]);
    const before = this.shown?.subject === subject ? this.shown : undefined;
    if (!before || asked > this.asked) {
      this.isPutAway = false;
      clearTimeout(this.readingTimer);
      if (!advice.hasBoards) this.readingTimer = setTimeout(this.putAway, READING_MS);
    }
    this.asked = asked;
    if (before?.layout === layout) {
      const { place } = before;
      const isDragging = pieces.some(({ held }) => held);
      if (isDragging || place.isInTheWay) return place;
      if (!costOfHiding(place, this.obstacles(advice.hint))) return place;
    }
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) || 16;
    const place = placeForAdviser(layout, advice, this.obstacles(advice.hint), rem);
    this.shown = { subject, layout, place };
    return place;
  }

  /** Returns the boxes that the bubble should not hide: the outline, the tiles and the buttons. */
  private obstacles({ tile, reason, needs_flip }: HintView): Obstacles {
    const { layout, pieces } = this.seat;
    const { cells, buttons, copies = [], sides = [], tiles } = this.landmarks();
    const isSubject = ({ index }: Piece) => index === tile || index === reason?.tile;
    const squares = (piece: Piece) =>
      piece.pose.squares.map((_, square) =>
        squareAround(piece.centreOfSquare(square), layout.cell * piece.scale),
      );
    const boxesOf = (piece: Piece) => tiles?.[piece.index] ?? squares(piece);
    const others = pieces.filter((piece) => !isSubject(piece)).flatMap(boxesOf);
    return {
      cells: cells.map((box) => inset(box, -CLEARANCE)),
      subjects: [...pieces.filter(isSubject).flatMap(boxesOf), ...(needs_flip ? sides : [])],
      others: [...others, ...buttons, ...sides],
      copies,
    };
  }
}
