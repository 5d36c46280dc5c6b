import { html, render, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { TileMove } from "../engine/moves";
import type { Cell, Symbol as DieSymbol, HintView, SeatView, TileView } from "../engine/view";
import { isFramed } from "../platform/host-page";
import { timeOf } from "../platform/input";
import { css } from "../widgets/css";
import { isUndo, keyName } from "../widgets/focus";
import { type Box, inPixels, type Point, type Size } from "../widgets/geometry";
import { sound } from "../widgets/sound";
import { type Advice, Adviser, type Landmarks } from "./adviser";
import { canClear } from "./buttons";
import { coach, type Gesture } from "./coach";
import { Gestures, type Touchable } from "./gestures";
import { tag } from "./hint-marks";
import { CHANGES, Keys } from "./keys";
import { type SeatLayout, verdictBox } from "./layout";
import { marks } from "./marks";
import { listenToMouse } from "./mouse";
import type { Piece } from "./piece";

/** All that a seat is told: its board, who plays it, and where to report moves. */
export interface SeatModel {
  view: SeatView;
  symbol: DieSymbol | null;
  /** Whether the player sits on the far side of the screen. */
  turned: boolean;
  /** Whether other people play on the same screen. */
  crowded: boolean;
  playable: boolean;
  mayUndo: boolean;
  leftHanded: boolean;
  hint: HintView | null;
  /** What the lesson's hand acts out. Null in a game. */
  gesture: Gesture | null;
  /** Who gives the hints, and what they say. */
  advice: Advice | null;
  /** Shown over the tray: the die, or how the puzzle went. */
  verdict: TemplateResult | "";
  report(move: TileMove, time: number): Promise<void>;
}

/**
 * One player's card, tray and tiles. An element lasts for one puzzle. This class takes the input and
 * draws what all seats have, and a subclass lays out and draws flat tiles or blocks.
 */
export abstract class Seat<Places extends SeatLayout, Tile extends Piece>
  extends HTMLElement
  implements Touchable<Places>
{
  pieces: Tile[] = [];
  layout!: Places;
  touched: Piece | undefined;
  protected current!: SeatModel;
  private corner: Point = { x: 0, y: 0 };
  protected readonly gestures = new Gestures(this);
  protected readonly adviser: Adviser = new Adviser(this, () => this.landmarks());
  private readonly keys = new Keys(this);
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly onKey = (event: KeyboardEvent) => this.handleKey(event);

  constructor() {
    super();
    listenToMouse(this, this.gestures);
  }

  abstract follow(piece: Piece): void;
  protected abstract newPiece(index: number, view: TileView): Tile;
  /** Returns the layout for a size. */
  protected abstract layOut(size: Size): Places;
  protected abstract landmarks(): Landmarks;
  /** Returns where to draw the dot that marks a spot at which a tile fits. */
  protected abstract markBox(piece: Piece, spot: Cell): Box;
  /** Returns the box of the button that the lesson's hand presses for a flip. */
  protected abstract flipBox(gesture: Gesture): Box;
  /** Draws the card and the outline on it. */
  protected abstract drawCard(): unknown;
  /** Draws the tiles, with their ghosts and with the marks of a hint or of the lesson. */
  protected abstract drawTiles(): unknown;
  protected abstract drawButtons(): unknown;

  /** Takes the seat's new model, and redraws if the view has changed. */
  set model(model: SeatModel) {
    const isNewView = model.view !== this.current?.view;
    this.current = model;
    if (!isNewView) return;
    this.pieces = model.view.tiles.map((view, index) =>
      Object.assign(this.pieces[index] ?? this.newPiece(index, view), { view }),
    );
    if (!this.open) this.letGoOfAll();
    this.draw();
  }

  get facing(): number {
    return this.current.turned ? -1 : 1;
  }

  get outline(): Cell[] {
    return this.current.view.outline;
  }

  get playable(): boolean {
    return this.current.playable;
  }

  get open(): boolean {
    return this.playable && this.current.view.status === "solving";
  }

  connectedCallback(): void {
    this.resizes.observe(this);
    addEventListener("keydown", this.onKey);
  }

  disconnectedCallback(): void {
    this.resizes.disconnect();
    removeEventListener("keydown", this.onKey);
  }

  report(move: TileMove, time: number): Promise<void> {
    return this.current.report(move, time);
  }

  /** Returns a pointer's position in the seat's own pixels, whichever way the seat is turned. */
  locate({ type, clientX, clientY }: MouseEvent): Point {
    const { facing } = this;
    // Asking for the box forces a layout, so a drag makes do with the one from its start.
    if (type !== "pointermove") {
      const { left, top, right, bottom } = this.getBoundingClientRect();
      this.corner = facing < 0 ? { x: right, y: bottom } : { x: left, y: top };
    }
    return { x: facing * (clientX - this.corner.x), y: facing * (clientY - this.corner.y) };
  }

  /** Draws the card, the tiles, any hint and the buttons, once the seat has a layout. */
  draw(): void {
    const { layout } = this;
    if (!layout) return;
    const { view, verdict, gesture, advice } = this.current;
    const { open, gestures, pieces, chosen, activePiece } = this;
    const leftOver = view.status === "solved" ? pieces.filter(({ spot }) => !spot) : [];
    const leftOverSlots = leftOver.map(({ index }) => index);
    // A new layout gets new elements, so that tiles are simply there and do not glide in.
    const content = html`
      ${this.drawCard()}
      ${this.adviser.template(open ? advice : null)}
      ${layout.slots.map((box, index) => html`<div class="slot ${index === activePiece?.index ? "chosen" : ""}" ${css(inPixels(box))}></div>`)}
      ${this.drawTiles()}
      ${leftOver.map((piece) => tag(piece, layout, "sleep"))}
      ${
        chosen
          ? marks(
              chosen,
              (spot) => this.markBox(chosen, spot),
              (spot, time) => gestures.lay(chosen, spot, time),
            )
          : ""
      }
      ${open ? this.drawButtons() : ""}
      ${gesture ? coach(gesture, pieces, layout, this.flipBox(gesture)) : ""}
      ${verdict && html`<div class="verdict column" ${css(inPixels(verdictBox(layout, leftOverSlots)))}>${verdict}</div>`}`;
    render(keyed(layout, content), this);
  }

  /** Lays the seat out again if its size has changed. Held tiles then fall back. */
  measure(): void {
    const size = { width: this.clientWidth, height: this.clientHeight };
    const before = this.layout?.seat;
    if (!size.width || (before?.width === size.width && before.height === size.height)) return;
    this.arrange(size);
  }

  /** Returns the waiting tile whose spots are marked for a tap, if any. */
  protected get chosen(): Tile | undefined {
    const isOffered = this.open && !this.current.gesture;
    return isOffered ? this.pieces.find((piece) => piece === this.gestures.chosen) : undefined;
  }

  /** Returns the cells on which a hint or the lesson wants a tile, and that tile's colour. */
  protected get goal(): { cells: Cell[]; colour: string } | null {
    const { view, hint, gesture } = this.current;
    const cells = gesture && gesture.motion !== "lift" ? gesture.place : (hint?.cells ?? []);
    const tile = view.tiles[(gesture ?? hint)?.tile ?? 0];
    return cells.length && tile ? { cells, colour: tile.colour } : null;
  }

  /** Returns the tile whose slot is lit. */
  protected get activePiece(): Piece | undefined {
    return this.gestures.chosen;
  }

  /** Works out the layout for a size and redraws, keeping the focus on the same tile. */
  private arrange(size: Size): void {
    const focused = this.querySelector<HTMLElement>(".tile:focus")?.dataset.slot;
    this.letGoOfAll();
    this.layout = this.layOut(size);
    this.draw();
    this.querySelector<HTMLElement>(`.tile[data-slot="${focused}"]`)?.focus();
  }

  /** Returns whether the middle of the screen is to this seat's player's left or right. */
  protected sideOfMiddle(): "left" | "right" {
    const { left, right } = this.getBoundingClientRect();
    return this.facing * (left + right - innerWidth) > 0 ? "left" : "right";
  }

  /** Returns whether keys that need no focused tile are meant for this seat. */
  protected get hasKeyboard(): boolean {
    return this.open && (!this.current.crowded || this.contains(document.activeElement));
  }

  private letGoOfAll(): void {
    this.gestures.cancelAll();
    this.keys.cancel();
  }

  /**
   * Sends all tiles back to the tray, unless one is held or the press may be a neighbour's sleeve.
   */
  protected clear(event: Event): void {
    const isMeant = !this.current.crowded || this.gestures.isCleanTap(event);
    if (!isMeant || !canClear(this.pieces)) return;
    sound("clear");
    this.gestures.forget();
    const answer = this.report({ do: "clear" }, timeOf(event));
    for (const piece of this.pieces) piece.expectInTray(answer);
    this.draw();
  }

  /** Handles the keys that need no focused tile: undo, and turning or flipping a held tile. */
  protected handleKey(event: KeyboardEvent): void {
    const held = this.pieces.find((piece) => piece.held);
    const how = CHANGES[keyName(event)];
    if (this.current.mayUndo && this.hasKeyboard && !held && isUndo(event)) {
      event.preventDefault();
      sound("pick-up");
      this.gestures.forget();
      void this.report({ do: "undo" }, timeOf(event));
    }
    if (held && how) this.gestures.change(held, how, timeOf(event));
  }
}

/** Lays out all seats now, so that the tiles exist by the time the page announces the phase. */
export function measureSeats(): void {
  // Measuring forces a layout, which a drag cannot afford.
  const isDragging = anyTileHeld();
  for (const seat of document.querySelectorAll<Seat<SeatLayout, Piece>>(
    "ubongo-seat, ubongo-block-seat",
  )) {
    if (!seat.layout || !isDragging) seat.measure();
  }
}

// A stray finger must not scroll the host's page from under a tile that is being carried.
if (isFramed) {
  const preventScroll = (event: Event) =>
    event.cancelable && anyTileHeld() && event.preventDefault();
  document.addEventListener("touchmove", preventScroll, { passive: false });
}

export function anyTileHeld(): boolean {
  return document.querySelector(".tile.held") !== null;
}
