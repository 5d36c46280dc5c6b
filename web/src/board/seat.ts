import { html, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { TileMove } from "../engine/moves";
import type { Cell, Symbol as DieSymbol, HintView, SeatView, TileView } from "../engine/view";
import { isFramed } from "../platform/host-page";
import { timeOf } from "../platform/input";
import { css } from "../widgets/css";
import { isUndo, keyName } from "../widgets/focus";
import { includes, inPixels, type Point, plus, type Size } from "../widgets/geometry";
import { gridNamed } from "../widgets/grid";
import { sound } from "../widgets/sound";
import { type Advice, Adviser } from "./adviser";
import { arrivals } from "./arrivals";
import { Buttons } from "./buttons";
import { card } from "./card";
import { coach, type Gesture } from "./coach";
import { Gestures, type Touchable } from "./gestures";
import { dashedAt, ghost, ghostStyle } from "./ghost";
import { hintMarks, tag } from "./hint-marks";
import { CHANGES, Keys } from "./keys";
import { type Layout, layOut, swapped, verdictBox, withRoomFor } from "./layout";
import { marks } from "./marks";
import { listenToMouse } from "./mouse";
import { Piece } from "./piece";
import { carriedStyle, tile } from "./tile";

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

/** One player's card, tray and tiles. An element lasts for one puzzle. */
class Seat extends HTMLElement implements Touchable {
  pieces: Piece[] = [];
  layout!: Layout;
  touched: Piece | undefined;
  private current!: SeatModel;
  private corner: Point = { x: 0, y: 0 };
  private readonly gestures = new Gestures(this);
  private readonly adviser = new Adviser(this);
  private readonly keys = new Keys(this);
  private readonly buttons = new Buttons(this, this.gestures, (event) => this.clear(event));
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly onKey = (event: KeyboardEvent) => this.handleKey(event);

  constructor() {
    super();
    listenToMouse(this, this.gestures);
  }

  /** Takes the seat's new model, and redraws if the view has changed. */
  set model(model: SeatModel) {
    const isNewView = model.view !== this.current?.view;
    this.current = model;
    if (!isNewView) return;
    this.pieces = model.view.tiles.map((view, index) =>
      Object.assign(this.pieces[index] ?? new Piece(index, view, this), { view }),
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

  /**
   * Moves a held tile and its ghost by their styles alone. It redraws only if the ghost's pose
   * changes.
   */
  follow(piece: Piece): void {
    const [ghostElement, held] = this.querySelectorAll<HTMLElement>(`[data-held="${piece.index}"]`);
    const { landing } = piece;
    if (held && ghostElement?.dataset.pose === String(landing.pose)) {
      Object.assign(ghostElement.style, ghostStyle(piece, landing));
      Object.assign(held.style, carriedStyle(piece));
    } else {
      this.draw();
    }
  }

  /** Draws the card, the tiles, any hint and the buttons, once the seat has a layout. */
  draw(): void {
    const { layout } = this;
    if (!layout) return;
    const { view, symbol, verdict, hint, gesture, advice } = this.current;
    const { open, gestures, buttons, pieces, outline } = this;
    const chosen = open && !gesture && gestures.chosen;
    const marked = hint?.reason?.cells ?? [];
    const leftOver = view.status === "solved" ? pieces.filter(({ spot }) => !spot) : [];
    const leftOverSlots = leftOver.map(({ index }) => index);
    // A new layout gets new elements, so that tiles are simply there and do not glide in.
    const content = html`
      ${guard([String(marked)], () => card(view, symbol, layout, marked))}
      ${this.adviser.template(open ? advice : null)}
      ${layout.slots.map((box, index) => html`<div class="slot ${index === gestures.chosen?.index ? "chosen" : ""}" ${css(inPixels(box))}></div>`)}
      ${hint?.cells.length ? dashedAt(hint.cells, view.tiles[hint.tile ?? 0]?.colour ?? "", layout) : ""}
      ${pieces.map((piece) => (piece.held ? ghost(piece, layout) : ""))}
      ${
        view.status === "rolling"
          ? arrivals(pieces, layout, view.sets, symbol)
          : pieces.map((piece) =>
              tile(piece, {
                cell: layout.cell,
                outline,
                open,
                hinted: piece.index === hint?.tile,
                marked: piece.index === (hint?.reason?.tile ?? hint?.tile),
              }),
            )
      }
      ${hint ? hintMarks(hint, pieces, layout) : ""}
      ${leftOver.map((piece) => tag(piece, layout, "sleep"))}
      ${chosen ? marks(chosen, layout, (spot, time) => gestures.lay(chosen, spot, time)) : ""}
      ${open ? buttons.template(this.adviser.box, hint?.needs_flip ? hint.tile : null) : ""}
      ${gesture ? coach(gesture, pieces, layout, (piece) => buttons.flipBoxOf(piece)) : ""}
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

  /** Works out the layout for a size and redraws, keeping the focus on the same tile. */
  private arrange(size: Size): void {
    const { outline, tiles, sets } = this.current.view;
    const grid = gridNamed(this.current.view.grid);
    const boxes = tiles.flatMap(({ poses }) => poses.map(({ squares }) => grid.box(squares)));
    const reach = Math.max(4, ...boxes.flatMap(({ width, height }) => [width, height]));
    const focused = this.querySelector<HTMLElement>(".tile:focus")?.dataset.slot;
    this.letGoOfAll();
    const layout = layOut(size, {
      grid,
      outline: grid.box(outline),
      tiles: tiles.length,
      reach,
      buttons: this.playable,
      neighbours: this.current.crowded ? this.sideOfMiddle() : null,
      sets: sets.length > 0,
    });
    const handed = this.current.leftHanded ? swapped(layout) : layout;
    const onOutline = tiles
      .map(cellsUnder)
      .filter((cells) => cells.some((cell) => includes(outline, cell)));
    this.layout = withRoomFor(
      handed,
      this.playable ? onOutline.map((cells) => grid.box(cells)) : [],
    );
    this.buttons.forget();
    this.draw();
    this.querySelector<HTMLElement>(`.tile[data-slot="${focused}"]`)?.focus();
  }

  /** Returns whether the middle of the screen is to this seat's player's left or right. */
  private sideOfMiddle(): "left" | "right" {
    const { left, right } = this.getBoundingClientRect();
    return this.facing * (left + right - innerWidth) > 0 ? "left" : "right";
  }

  private letGoOfAll(): void {
    this.gestures.cancelAll();
    this.keys.cancel();
  }

  /**
   * Sends all tiles back to the tray, unless one is held or the press may be a neighbour's sleeve.
   */
  private clear(event: Event): void {
    const isMeant = !this.current.crowded || this.gestures.isCleanTap(event);
    if (!isMeant || this.pieces.some(({ held }) => held) || !this.pieces.some(({ spot }) => spot))
      return;
    sound("clear");
    this.gestures.forget();
    const answer = this.report({ do: "clear" }, timeOf(event));
    for (const piece of this.pieces) piece.expectInTray(answer);
    this.draw();
  }

  /** Handles the keys that need no focused tile: undo, and turning or flipping a held tile. */
  private handleKey(event: KeyboardEvent): void {
    const held = this.pieces.find((piece) => piece.held);
    const how = CHANGES[keyName(event)];
    const { mayUndo, crowded } = this.current;
    const isMine = mayUndo && this.open && (!crowded || this.contains(document.activeElement));
    if (isMine && !held && isUndo(event)) {
      event.preventDefault();
      sound("pick-up");
      this.gestures.forget();
      void this.report({ do: "undo" }, timeOf(event));
    }
    if (held && how) this.gestures.change(held, how, timeOf(event));
  }
}

customElements.define("ubongo-seat", Seat);

/** Returns the cells that a tile lies on, or none if it is in the tray. */
function cellsUnder({ lie, poses, pose }: TileView): Cell[] {
  return lie ? (poses[pose]?.squares ?? []).map((square) => plus(lie.spot, square)) : [];
}

/** Lays out all seats now, so that the tiles exist by the time the page announces the phase. */
export function measureSeats(): void {
  // Measuring forces a layout, which a drag cannot afford.
  const isDragging = anyTileHeld();
  for (const seat of document.querySelectorAll<Seat>("ubongo-seat")) {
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
