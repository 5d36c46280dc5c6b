import { html, render, svg, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import type { TileMove } from "../engine/requests";
import type { Symbol as DieSymbol, HintView, SeatView } from "../engine/view";
import { t } from "../text/text";
import { css } from "../widgets/css";
import { icon } from "../widgets/icons";
import { press } from "../widgets/press";
import { card } from "./card";
import { contour } from "./contour";
import { type Box, inPixels, type Point, sizeOf } from "./geometry";
import { Gestures, type Touchable } from "./gestures";
import { flipSize, type Layout, layOut } from "./layout";
import { Piece } from "./piece";
import { tile, translation } from "./tile";

export interface SeatModel {
  view: SeatView;
  symbol: DieSymbol | null;
  /** Whether the player sits on the far side of the screen. */
  turned: boolean;
  playable: boolean;
  hint: HintView | null;
  /** Shown over the tray once the puzzle is done with. */
  verdict: TemplateResult | "";
  report(move: TileMove, stamp: number): Promise<void>;
}

/** One player's card, tray and tiles. An element lasts for one puzzle. */
class Seat extends HTMLElement implements Touchable {
  pieces: Piece[] = [];
  layout!: Layout;
  private current!: SeatModel;
  private drawnLandings = "";
  private readonly gestures = new Gestures(this);
  private readonly resizes = new ResizeObserver(() => this.measure());
  private readonly onKey = (event: KeyboardEvent) => this.key(event);

  set model(model: SeatModel) {
    this.current = model;
    this.pieces = model.view.tiles.map((view, index) =>
      Object.assign(this.pieces[index] ?? new Piece(index, view, this), { view }),
    );
    if (!this.open) this.gestures.cancelAll();
    this.draw();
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

  locate({ clientX, clientY }: PointerEvent): Point {
    const { left, top, right, bottom } = this.getBoundingClientRect();
    return this.current.turned
      ? { x: right - clientX, y: bottom - clientY }
      : { x: clientX - left, y: clientY - top };
  }

  follow(piece: Piece): void {
    if (this.landings !== this.drawnLandings) {
      this.draw();
      return;
    }
    const element = this.querySelector<HTMLElement>(`.tile[data-slot="${piece.index}"]`);
    element?.style.setProperty("translate", translation(piece.centre));
  }

  draw(): void {
    const { layout } = this;
    if (!layout) return;
    const { view, symbol, verdict, hint } = this.current;
    this.drawnLandings = this.landings;
    // A new layout gets new elements, so that tiles are simply there and do not glide in.
    const content = html`
      ${guard([], () => card(view, symbol, layout))}
      ${this.pieces.map((piece) => this.traySlot(piece))}
      ${this.ghosts()}
      ${this.pieces.map((piece) => tile(piece, layout.cell, piece.index === hint?.tile))}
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
    this.gestures.cancelAll();
    this.layout = layOut(size, {
      outline: sizeOf(outline),
      tiles: tiles.length,
      reach,
      flips: this.playable,
      sets: sets.length > 0,
    });
    this.draw();
  }

  private get landings(): string {
    return this.pieces.map((piece) => piece.held && String(piece.landing)).join(";");
  }

  private traySlot(piece: Piece) {
    const { name, chiral } = piece.view;
    const box = this.layout.slots[piece.index] as Box;
    const flip = (event: Event) => this.gestures.change(piece, "flipped", event.timeStamp);
    const label = t("flip", { tile: t("tile", { name }) });
    return html`<div class="slot" data-slot=${piece.index} ${css({ ...inPixels(box), "--flip": `${flipSize(box)}px` })}>
      ${
        chiral && !piece.placed && this.open
          ? html`<button type="button" class="flip" data-flip=${name} aria-label=${label} ${press(flip)}>${icon("flip")}</button>`
          : ""
      }
    </div>`;
  }

  private ghosts() {
    const { view, hint } = this.current;
    const { width, height } = sizeOf(view.outline);
    return html`<svg class="ghosts" viewBox="0 0 ${width} ${height}" aria-hidden="true" ${css(inPixels(this.layout.field))}>
      ${hint?.cells.length ? svg`<path class="ghost hinted" d=${contour(hint.cells, 0.06, 0.14)} fill=${view.tiles[hint.tile ?? 0]?.colour} />` : ""}
      ${this.pieces.map(({ landing, pose, view }) =>
        landing
          ? svg`<path class="ghost" d=${contour(pose.cells, 0.06, 0.14)} fill=${view.colour} transform="translate(${landing[1]} ${landing[0]})" />`
          : "",
      )}
    </svg>`;
  }

  private key(event: KeyboardEvent): void {
    const held = this.pieces.find((piece) => piece.held);
    const how = ({ KeyR: "turned", KeyF: "flipped" } as const)[event.code];
    if (held && how) this.gestures.change(held, how, event.timeStamp);
  }
}

customElements.define("ubongo-seat", Seat);

/** Gives new seats their layout now, so that the tiles are there when the page says so. */
export function measureSeats(): void {
  for (const seat of document.querySelectorAll<Seat>("ubongo-seat")) seat.measure();
}

export function anyTileHeld(): boolean {
  return document.querySelector(".tile.held") !== null;
}
