/** A seat's buttons: flip a tile, take one back, take all back. */

import { html, type SVGTemplateResult, svg } from "lit-html";
import { timeOf } from "../platform/input";
import { tileName, wordsAbout } from "../text/describe";
import { t } from "../text/text";
import { contour } from "../widgets/contour";
import { css } from "../widgets/css";
import { type Box, best, inPixels, overlap, plus } from "../widgets/geometry";
import { icon } from "../widgets/icons";
import { press } from "../widgets/press";
import { viewBox } from "../widgets/shapes";
import { boxesOf, placeForClear, placeForFlip } from "./button-places";
import type { FlatPiece } from "./flat-piece";
import type { Gestures, Touchable } from "./gestures";
import { flipBox, type Layout, type SeatLayout } from "./layout";
import type { Piece } from "./piece";

/** The room that the words beside the clear button need, in pixels. */
const CAPTION_WIDTH = 190;

interface FlatTouchable extends Touchable<Layout> {
  readonly pieces: FlatPiece[];
}

/** Places and draws the buttons of a seat with flat tiles. */
export class Buttons {
  /** Where the flip button on the card is, and for which tile. */
  private flip: { piece: Piece; box: Box } | null = null;

  constructor(
    private readonly seat: FlatTouchable,
    private readonly gestures: Gestures,
    private readonly clear: (event: Event) => void,
  ) {}

  /**
   * Returns the tile on the board that gets a flip button: of those that look different when
   * flipped, the one touched last, or else the uppermost.
   */
  private get tileToFlip(): Piece | undefined {
    const { touched, pieces } = this.seat;
    if (touched?.held) return undefined;
    const lying = pieces.filter(({ spot, view }) => spot && view.chiral);
    return lying.find((piece) => piece === touched) ?? best(lying, ({ layer }) => layer);
  }

  /** Returns the box of a tile's flip button, on the card or in the tile's slot. */
  flipBoxOf(piece: Piece): Box {
    return this.flip?.piece === piece
      ? this.flip.box
      : flipBox(this.seat.layout.slots[piece.index] as Box);
  }

  /** Forgets where the flip button on the card was, after the layout has changed. */
  forget(): void {
    this.flip = null;
  }

  /**
   * Draws the seat's buttons. `bubble` is the box of a hint, which the flip button keeps away from.
   * `toFlip` is the index of a tile that the hint asks the player to flip.
   */
  template(bubble: Box | null, toFlip: number | null) {
    const { layout, outline, pieces } = this.seat;
    const taken = boxesOf([...outline, ...pieces.flatMap(({ cells }) => cells)], layout);
    const clear = placeForClear(layout, taken);
    this.placeFlip([...taken, clear], bubble);
    const caption = { ...clear, x: clear.x + clear.width, width: CAPTION_WIDTH };
    const others = [...taken, this.flip?.box ?? null, bubble].filter((box) => box !== null);
    const hasRoom =
      caption.x + caption.width < layout.room.x + layout.room.width &&
      !others.some((box) => overlap(box, caption));
    return html`
      ${pieces.map((piece) => (piece.spot ? this.vacantSlot(piece) : ""))}
      ${pieces.map((piece) => (!piece.spot || piece === this.flip?.piece ? this.flipButton(piece, piece.index === toFlip) : ""))}
      ${clearButton(clear, pieces, this.clear)}
      ${hasRoom && canClear(pieces) ? html`<span class="caption row" aria-hidden="true" ${css(inPixels(caption))}>${t("clear")}</span>` : ""}`;
  }

  /**
   * Finds a place for the flip button on the card, clear of where the flipped tile would lie too.
   */
  private placeFlip(taken: Box[], bubble: Box | null): void {
    const { layout } = this.seat;
    const piece = this.tileToFlip;
    const spot = piece?.spot;
    if (!piece || !spot) {
      this.flip = null;
      return;
    }
    const flipped = piece.view.poses[piece.pose.flipped]?.squares.map((each) => plus(spot, each));
    const avoided = [
      ...taken,
      ...boxesOf(flipped ?? [], layout),
      ...[layout.sets, bubble].filter((box) => box !== null),
    ];
    const before = this.flip?.piece === piece ? this.flip.box : undefined;
    this.flip = { piece, box: placeForFlip(boxesOf(piece.cells, layout), avoided, layout, before) };
  }

  /** Draws a tile's flip button, unless flipping would not change the tile. */
  private flipButton(piece: Piece, isCalledFor: boolean) {
    const { name, chiral, colour } = piece.view;
    if (!chiral) return "";
    const flip = (event: Event) => this.gestures.change(piece, "flip", timeOf(event));
    return html`<button type="button" class="flip centred ${isCalledFor ? "called-for" : ""}" tabindex="-1" data-flip=${name} aria-label=${t("flip", { tile: t("tile", { name }) })} ${css({ ...inPixels(this.flipBoxOf(piece)), "--tile": colour })} ${press(flip)}>${icon("flip")}</button>`;
  }

  private vacantSlot(piece: FlatPiece) {
    const shape = svg`<path d=${contour(piece.grid, piece.pose.squares, 0, 0.16)} />`;
    return takeBackButton(piece, shape, this.seat.layout, this.gestures);
  }
}

/** Returns whether there is a tile to send back to the tray, and no tile is held. */
export function canClear(pieces: Piece[]): boolean {
  return pieces.some(({ spot }) => spot) && !pieces.some(({ held }) => held);
}

export function clearButton(box: Box, pieces: Piece[], clear: (event: Event) => void) {
  const label = wordsAbout(pieces[0]?.pose.squares ?? [], "clear");
  return html`<button type="button" class="clear centred ${canClear(pieces) ? "" : "idle"}" data-action="clear" aria-label=${label} title=${label} ${css(inPixels(box))} ${press(clear)}>${icon("clear")}</button>`;
}

/**
 * Draws the mark that a laid tile leaves in its slot. It is a button for screen readers; a finger's
 * tap goes through it to the gestures.
 */
export function takeBackButton(
  piece: Piece,
  shape: SVGTemplateResult,
  { slots, trayCell }: SeatLayout,
  gestures: Gestures,
) {
  const { box, view } = piece;
  const takeBack = (event: Event) => gestures.lay(piece, null, timeOf(event));
  return html`<button type="button" class="vacant centred" tabindex="-1" aria-label=${t("take-back", { tile: tileName(view.name, piece.pose.squares) })} @click=${takeBack} ${css(inPixels(slots[piece.index] as Box))}>
    <svg viewBox=${viewBox(box)} width=${box.width * trayCell * 0.6} stroke=${view.colour} aria-hidden="true">${shape}</svg>
  </button>`;
}
