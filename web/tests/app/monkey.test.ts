/**
 * Random touches, keys, resizes, hides and reloads by the hundred. The game must stay playable.
 * tests/browser/screens/test_monkey.py lets one loose on other games, with real touches.
 */

import { expect, test } from "vitest";
import type { Piece, Surface } from "../../src/board/piece";
import { contains, type Point } from "../../src/widgets/geometry";
import { SeededRandom } from "../seeded-random";
import { type Player, visit } from "./harness/player";

const ACTIONS = 100;
const SIZES = [
  [1180, 820],
  [820, 1180],
  [390, 780],
  [320, 568],
  [1024, 600],
];
const KEYS = ["Enter", " ", "r", "f", "h", "p", "Escape", "Backspace", "ArrowUp", "ArrowRight"];

class Monkey {
  /** The element on which each finger came down, and which gets that finger's events. */
  private readonly touching = new Map<number, { target: Element; seat?: number }>();
  private focused: Element | undefined;

  constructor(
    private readonly player: Player,
    private readonly random: SeededRandom,
  ) {}

  async act(): Promise<void> {
    const { player, random } = this;
    const [finger, roll] = [random.below(3), random.below(100)];
    if (roll < 72) this.touch(finger, roll < (this.touching.has(finger) ? 45 : 30));
    else if (roll < 88) await this.type(random.any(KEYS), random.any(player.all("main, .tile")));
    else if (roll < 97) for (const next of player.all("[data-action=next]")) await player.tap(next);
    else if (roll < 99) this.resize();
    else for (const hidden of [true, false]) player.page.setHidden(hidden);
    await player.device.clock.pass(random.below(400));
  }

  resize(): void {
    const [width, height] = this.random.any(SIZES);
    this.player.page.resize(width, height);
  }

  letGo(): void {
    for (const [pointerId, { target }] of this.touching) {
      this.player.touch(target, "pointercancel", { pointerId });
    }
    this.touching.clear();
    for (const tile of this.player.all(".tile")) this.player.page.fire(tile, "focusout");
  }

  /** Presses a key in an element. As in a browser, the element before it first loses the focus. */
  private async type(key: string, target: Element): Promise<void> {
    const { player, focused } = this;
    if (focused && focused !== target) player.page.fire(focused, "focusout");
    this.focused = target;
    await player.device.clock.pass(0);
    await player.key(key, {}, target);
  }

  /** Puts a finger down or moves it, and perhaps lifts it. */
  private touch(pointerId: number, lifts: boolean): void {
    const isDown = this.touching.has(pointerId);
    const contact = this.touching.get(pointerId) ?? this.pickTarget();
    const finger = { pointerId, ...this.pickPoint(contact.seat) };
    this.touching.set(pointerId, contact);
    this.player.touch(contact.target, isDown ? "pointermove" : "pointerdown", finger);
    if (!lifts) return;
    this.player.touch(contact.target, "pointerup", finger);
    this.touching.delete(pointerId);
  }

  /** Picks a board, or less often a button. */
  private pickTarget(): { target: Element; seat?: number } {
    const { player, random } = this;
    const seat = random.any(player.seats);
    if (seat && random.below(5)) return { target: player.board(seat), seat };
    return { target: random.any(player.all("main, main button")) };
  }

  /** Picks a point on a board: on a tile, or less often anywhere. */
  private pickPoint(seat?: number) {
    const { player, random } = this;
    if (!seat || !player.seats.includes(seat)) return {};
    const { pieces, layout, facing } = player.board(seat);
    const anywhere = { x: random.below(layout.seat.width), y: random.below(layout.seat.height) };
    const { x, y } =
      pieces.length && random.below(2) ? random.any(pieces).centreOfSquare(0) : anywhere;
    return { clientX: facing * x, clientY: facing * y };
  }
}

/** Checks that each board still draws all its tiles, that none is held, and none has strayed. */
function expectNoLostTile(player: Player): void {
  expect(player.count(".held")).toBe(0);
  for (const seat of player.seats) {
    const board = player.board(seat);
    if (board.matches(".rolling")) continue;
    const squares = board.pieces.flatMap((piece) => piece.pose.squares);
    expect(board.querySelectorAll("[data-tile]")).toHaveLength(board.pieces.length);
    // Blocks mark only the cubes that are in sight.
    if (board.matches("ubongo-seat"))
      expect(board.querySelectorAll("[data-square]")).toHaveLength(squares.length);
    expect(squares.length).toBeGreaterThanOrEqual(board.outline.length);
    const strays = board.pieces.filter((piece) => hasStrayed(piece, board));
    expect(strays.map(({ view }) => view.name)).toEqual([]);
  }
}

/**
 * Returns whether a tile has left its seat. A loose tile that is partly over the outline is drawn
 * where it lies, so it may stick out of a small seat, as long as a part of it can be grabbed.
 */
function hasStrayed(piece: Piece, { layout, outline }: Surface): boolean {
  const isInSeat = (point: Point) => contains({ x: 0, y: 0, ...layout.seat }, point);
  const centres = piece.pose.squares.map((_, square) => piece.centreOfSquare(square));
  const isOverOutline = piece.cells.some(([row, column]) =>
    outline.some((cell) => cell[0] === row && cell[1] === column),
  );
  if (piece.loose && isOverOutline) return ![piece.pointInSight, ...centres].some(isInSeat);
  return !centres.every(isInSeat);
}

test.each([
  "mode=hotseat&players=A,B,bot:easy&seconds=0",
  "mode=table&players=A,bot:hard&seconds=600",
  "mode=solo&puzzles=20&level=hard",
  "mode=solo&practice=3",
  "mode=solo&daily=2031-04-05",
  "mode=table&players=A,B&seconds=600&grid=hexagons",
  "mode=solo&puzzles=5&level=kids&grid=blocks",
  ...(process.env.UBONGO_WIDE ? ["mode=table&players=A,B&seconds=600&level=hard&grid=blocks"] : []),
])("a monkey cannot spoil %s", async (query) => {
  const address = `?${query}&seed=monkey`;
  const player = await visit(address);
  const monkey = new Monkey(player, new SeededRandom(query.length));
  for (let half = 0; half < 2; half++) {
    await player.advance();
    for (let action = 0; action < ACTIONS / 2; action++) await monkey.act();
    monkey.letGo();
    await player.rest();
    monkey.resize();
    expectNoLostTile(player);
    await player.open(address); // This leads back to the game, wherever the monkey has wandered.
  }
  expect(await player.advance()).toBe("solving");
  await player.solve(player.unsolvedSeats[0]);
  expect(player.text("[role=log]")).toContain("Ubongo!");
});
