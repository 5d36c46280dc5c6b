/** Positions from the real engine, and a seat that takes real input but draws nothing. */

import { Block, type BlockSurface } from "../../src/blocks/block";
import { layOutBlocks, USUAL_REACH } from "../../src/blocks/layout";
import { Viewpoint } from "../../src/blocks/viewpoint";
import { Gestures, type Touchable } from "../../src/board/gestures";
import { Keys } from "../../src/board/keys";
import { listenToMouse } from "../../src/board/mouse";
import type { TileMove } from "../../src/engine/moves";
import type { SeatView } from "../../src/engine/view";
import type { Point } from "../../src/widgets/geometry";
import { newEngine } from "../real-engine";
import type { SeededRandom } from "../seeded-random";

export const PHONE = { width: 368, height: 570 };

/** A hard puzzle of blocks, played by the real engine. */
export class Game {
  board: SeatView;
  private readonly handle = newEngine();

  constructor(seed: string) {
    const parameters = { mode: "solo", grid: "blocks", level: "hard", puzzles: "5", seed };
    const player = { current: "p1", names: {}, records: {}, nonce: "n", today: "2026-01-01" };
    let view = this.ask({ op: "start", parameters, ...player });
    while (!view.running) view = this.ask({ op: "command", command: { do: "next" } });
    [this.board] = view.seats;
  }

  play(move: TileMove): void {
    [this.board] = this.ask({ op: "command", command: { ...move, seat: 0, at: 1 } }).seats;
  }

  /** Lays a block at any spot where it fits, if it has one. */
  layAnywhere(tile: number, random: SeededRandom): void {
    const lays = this.board.tiles[tile].poses.flatMap(({ spots }, pose) =>
      spots.map(([row, column]): TileMove => ({ do: "lay", tile, pose, row, column })),
    );
    if (lays.length) this.play(random.any(lays));
  }

  private ask(request: object) {
    const { view, problem } = JSON.parse(this.handle(JSON.stringify(request)));
    if (problem) throw new Error(JSON.stringify(problem));
    return view;
  }
}

/** Sends pointer and key events to a seat. */
export class Hand {
  constructor(private readonly seat: HTMLElement) {}

  send(kind: "down" | "move" | "up", { x, y }: Point, pointerId = 1): void {
    const details = { clientX: x, clientY: y, pointerId, width: 20, pointerType: "touch" };
    this.seat.dispatchEvent(new PointerEvent(`pointer${kind}`, details));
  }

  tap(point: Point, pointerId = 1): void {
    this.send("down", point, pointerId);
    this.send("up", point, pointerId);
  }

  /** Puts a finger down and moves it to a point, by a way that is too long for a tap. */
  carry(from: Point, to: Point): void {
    this.send("down", from);
    this.send("move", { x: from.x, y: from.y - 40 });
    this.send("move", to);
  }

  /** Presses a key while a block has the focus. */
  press({ index }: Block, key: string): void {
    const element = this.seat.querySelector(`[data-slot="${index}"]`);
    element.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
}

/** Returns a seat on a phone, whose moves are noted and never answered. */
export function bench(board: SeatView, quarters: number) {
  const { outline, tiles } = board;
  const contents = { outline, tiles: tiles.length, reach: USUAL_REACH, buttons: true, sets: true };
  const layout = layOutBlocks(PHONE, contents);
  const viewpoint = new Viewpoint(layout, outline, quarters);
  const moves: TileMove[] = [];
  const blocks: Block[] = [];
  const seat: Touchable & BlockSurface = Object.assign(document.createElement("div"), {
    layout,
    outline,
    viewpoint,
    pieces: blocks,
    playable: true,
    open: true,
    facing: 1,
    touched: undefined,
    innerHTML: tiles.map((_, index) => `<div data-slot="${index}"></div>`).join(""),
    locate: ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY }),
    report: (move: TileMove) => new Promise<void>(() => moves.push(move)),
    draw() {},
    follow() {},
    setPointerCapture() {},
  });
  const gestures = new Gestures(seat);
  new Keys(seat);
  listenToMouse(seat, gestures);
  /** Puts every block back as the board has it, but one block in this pose. */
  const reset = (tile = -1, pose = 0) => {
    const views = tiles.map((view, index) => (index === tile ? { ...view, pose } : view));
    blocks.splice(0, blocks.length, ...views.map((view, index) => new Block(index, view, seat)));
    moves.length = 0;
    gestures.forget();
    return blocks[tile];
  };
  reset();
  return { seat, layout, viewpoint, blocks, moves, gestures, reset, hand: new Hand(seat) };
}
