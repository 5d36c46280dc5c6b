import { html, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { TileMove } from "../engine/requests";
import type { Symbol as DieSymbol, HintView, SeatView } from "../engine/view";
import { keyName } from "../platform/focus";
import { settings } from "../platform/settings";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { icon } from "../widgets/icons";
import { press } from "../widgets/press";
import { card } from "./card";
import { coach } from "./coach";
import { type Box, inPixels, type Point, sizeOf } from "./geometry";
import { Gestures, type Touchable } from "./gestures";
import { ghost, ghostStyle, hinted } from "./ghost";
import { CHANGES, Keys } from "./keys";
import { flipSize, type Layout, layOut, swapped } from "./layout";
import { marks } from "./marks";
import { Piece } from "./piece";
import { tile, translation } from "./tile";

export interface SeatModel {
  view: SeatView;
  symbol: DieSymbol | null;
  /** Whether the player sits on the far side of the screen. */
  turned: boolean;
  playable: boolean;
  hint: HintView | null;
  /** Whether a hand acts out the hint. */
  coached: boolean;
  /** Shown over the tray once the puzzle is done with. */
  verdict: TemplateResult | "";
  report(move: TileMove, stamp: number): Promise<void>;
}

/** One player's card, tray and tiles. An element lasts for one puzzle. */
class Seat extends HTMLElement implements Touchable {
  pieces: Piece[] = [];
  layout!: Layout;
  private current!: SeatModel;
  private corner: Point = { x: 0, y: 0 };
  private readonly gestures = new Gestures(this);
  private readonly keys = new Keys(this);
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly onKey = (event: KeyboardEvent) => this.key(event);

  set model(model: SeatModel) {
    const isNews = model.view !== this.current?.view;
    this.current = model;
    if (!isNews) return;
    this.pieces = model.view.tiles.map((view, index) =>
      Object.assign(this.pieces[index] ?? new Piece(index, view, this), { view }),
    );
    if (!this.open) this.letGoOfAll();
    this.draw();
  }

  get facing(): number {
    return this.current.turned ? -1 : 1;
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

  report(move: TileMove, stamp: number): Promise<void> {
    return this.current.report(move, stamp);
  }

  locate({ type, clientX, clientY }: PointerEvent): Point {
    const { facing } = this;
    // Asking for the box forces a layout, so a drag makes do with the one from its start.
    if (type === "pointerdown") {
      const { left, top, right, bottom } = this.getBoundingClientRect();
      this.corner = facing < 0 ? { x: right, y: bottom } : { x: left, y: top };
    }
    return { x: facing * (clientX - this.corner.x), y: facing * (clientY - this.corner.y) };
  }

  follow(piece: Piece): void {
    const [shade, held] = this.querySelectorAll<HTMLElement>(`[data-held="${piece.index}"]`);
    if (shade && held) {
      Object.assign(shade.style, ghostStyle(piece));
      held.style.transform = translation(piece.centre);
    } else {
      this.draw();
    }
  }

  draw(): void {
    const { layout } = this;
    if (!layout) return;
    const { view, symbol, verdict, hint, coached } = this.current;
    const { open, gestures } = this;
    const chosen = open && !coached && gestures.chosen;
    // A new layout gets new elements, so that tiles are simply there and do not glide in.
    const content = html`
      ${guard([], () => card(view, symbol, layout))}
      ${this.pieces.map((piece) => this.traySlot(piece))}
      ${hint?.cells.length ? hinted(hint, view, layout) : ""}
      ${this.pieces.map((piece) => (piece.held ? ghost(piece, layout.cell) : ""))}
      ${this.pieces.map((piece) => tile(piece, layout.cell, { open, hinted: piece.index === hint?.tile }))}
      ${chosen ? marks(chosen, layout, (spot, stamp) => gestures.layChosen(spot, stamp)) : ""}
      ${coached ? coach(hint, this.pieces, layout) : ""}
      ${verdict && html`<div class="verdict" ${css(inPixels(layout.tray))}>${verdict}</div>`}`;
    render(keyed(layout, content), this);
  }

  /** Lays the seat out for its present size. Whatever is held goes back. */
  measure(): void {
    const size = { width: this.clientWidth, height: this.clientHeight };
    const before = this.layout?.seat;
    if (!size.width || (before?.width === size.width && before.height === size.height)) return;
    const { outline, tiles, sets } = this.current.view;
    const sides = tiles.flatMap(({ poses }) => poses.map(({ cells }) => sizeOf(cells).width));
    const reach = Math.max(4, ...sides);
    this.letGoOfAll();
    const layout = layOut(size, {
      outline: sizeOf(outline),
      tiles: tiles.length,
      reach,
      flips: this.playable,
      sets: sets.length > 0,
    });
    this.layout = settings.leftHanded ? swapped(layout) : layout;
    this.draw();
  }

  private letGoOfAll(): void {
    this.gestures.cancelAll();
    this.keys.cancel();
  }

  private traySlot(piece: Piece) {
    const { name, chiral } = piece.view;
    const box = this.layout.slots[piece.index] as Box;
    const flip = (event: Event) => this.gestures.tap(piece, "flipped", event.timeStamp);
    const label = t("flip", { tile: t("tile", { name }) });
    return html`<div class="slot ${piece === this.gestures.chosen ? "chosen" : ""}" data-slot=${piece.index} ${css({ ...inPixels(box), "--flip": `${flipSize(box)}px` })}>
      ${
        chiral && !piece.placed && this.open
          ? html`<button type="button" class="flip" tabindex="-1" data-flip=${name} aria-label=${label} ${press(flip)}>${icon("flip")}</button>`
          : ""
      }
    </div>`;
  }

  /** A tile that a pointer holds can be turned and flipped by key too. */
  private key(event: KeyboardEvent): void {
    const held = this.pieces.find((piece) => piece.held);
    const how = CHANGES[keyName(event)];
    if (held && how) this.gestures.change(held, how, event.timeStamp);
  }
}

customElements.define("ubongo-seat", Seat);

/** Gives new seats their layout now, so that the tiles are there when the page says so. */
export function measureSeats(): void {
  for (const seat of document.querySelectorAll<Seat>("ubongo-seat"))
    if (!seat.layout) seat.measure();
}

export function anyTileHeld(): boolean {
  return document.querySelector(".tile.held") !== null;
}
