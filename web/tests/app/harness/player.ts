/** Plays games in a simulated tab. Seats count from 1, as in the public attributes. */

import type { Touchable } from "../../../src/board/gestures";
import type { Lay, TileMove } from "../../../src/engine/moves";
import { Device, type DeviceOptions } from "./device";
import { Tab } from "./tab";

/** How long the player thinks before laying tiles. */
const THINKING_MS = 1000;

/** Switches on a new device, and opens an address on it. */
export async function visit(address = "", options: DeviceOptions = {}): Promise<Player> {
  return openTab(new Device(options), address);
}

/** Opens an address in a new tab of a device. */
export async function openTab(device: Device, address = ""): Promise<Player> {
  const player = new Player(device);
  await player.open(address);
  return player;
}

export class Player extends Tab {
  get round(): number {
    return Number(this.document.documentElement.dataset.round);
  }

  /** Returns the numbers of the seats whose boards are on the screen. */
  get seats(): number[] {
    return this.attributes("[data-seat]", "data-seat").map(Number);
  }

  /** Returns the seats of the people who are still solving, in ascending order. */
  get unsolvedSeats(): number[] {
    return this.seats.filter((seat) => this.board(seat).open).sort();
  }

  /** Returns the name of the grid on the screen, which is told by the corners of a cell. */
  get grid(): string | undefined {
    const corners =
      (this.attributes("[data-cell]", "points")[0].match(/[-\d.]+/g)?.length ?? 0) / 2;
    return { 3: "triangles", 4: "squares", 6: "hexagons" }[corners];
  }

  /** Returns the score that the page shows for each seat. */
  get scores(): Record<number, number> {
    const totals = this.all("[data-player][data-score]");
    return Object.fromEntries(totals.map(({ dataset }) => [dataset.player, Number(dataset.score)]));
  }

  get timer(): string {
    return this.text("[role=timer]");
  }

  /** Returns a seat's board, or else the first on the screen. */
  board(seat = this.seats[0]): Touchable {
    return this.find<Touchable>(`[data-seat="${seat}"]`);
  }

  /** Returns the names of a seat's tiles, or of those that match a selector. */
  tiles(seat = this.seats[0], only = ""): string[] {
    return this.attributes(`[data-seat="${seat}"] [data-tile]${only}`, "data-tile");
  }

  /** Returns the names of the tiles that lie inside a seat's outline. */
  placed(seat = this.seats[0]): string[] {
    return this.tiles(seat, "[data-placed]");
  }

  /** Returns "placed", "loose" or "waiting" for each of a seat's tiles. */
  states(seat = this.seats[0]): string[] {
    const tiles = this.all(`[data-seat="${seat}"] [data-tile]`);
    return tiles.map(
      (tile) =>
        ["placed", "loose"].find((state) => tile.hasAttribute(`data-${state}`)) ?? "waiting",
    );
  }

  /** Returns how the screen describes a seat's outline and each of its tiles. */
  position(seat = this.seats[0]): string[] {
    return this.names(`[data-seat="${seat}"], [data-seat="${seat}"] [data-tile]`);
  }

  /** Presses a button that starts a game, and skips the lesson that each newcomer gets first. */
  async start(name: string): Promise<void> {
    await this.press(name);
    await this.skipLessons();
  }

  async skipLessons(): Promise<void> {
    while (this.page.window.location.hash === "#lesson") await this.press("Skip");
  }

  /** Goes from the home screen to all the options of a match of this kind. */
  async openOptions(kind = "Quick"): Promise<void> {
    await this.press(kind);
    await this.press(this.find(".all-options"));
  }

  /** Goes Back as far as the home screen. */
  async leave(): Promise<void> {
    await this.backTo(".home");
  }

  /** Presses the waiting screen's button. */
  async next(): Promise<void> {
    await this.press(this.find("[data-action=next]"));
  }

  /** Presses through the waiting screens, and returns the phase that follows. */
  async advance(): Promise<string | undefined> {
    await this.rest();
    for (let steps = 0; this.phase === "waiting"; steps++) {
      if (steps > 50) this.fail("The game does not go on");
      await this.next();
    }
    return this.phase;
  }

  /** Returns the moves that solve a seat's puzzle. */
  plan(seat = this.seats[0]): Lay[] {
    return this.page.worker.solvingMoves(seat - 1);
  }

  /** Makes moves on a seat's board, as its gestures would. No time passes. */
  async move(moves: TileMove[], seat = this.seats[0]): Promise<void> {
    const board = this.board(seat);
    for (const move of moves) void board.report(move, this.device.clock.now);
    await this.device.clock.pass(0);
  }

  /** Thinks for a second, fills a seat's outline, and waits until the page has come to rest. */
  async solve(seat = this.seats[0]): Promise<void> {
    if (this.phase !== "solving") this.fail(`There is nothing to solve in the phase ${this.phase}`);
    await this.device.clock.pass(THINKING_MS);
    const takingBack: TileMove[] = this.tiles(seat, ":is([data-placed], [data-loose])").length
      ? [{ do: "clear" }]
      : [];
    await this.move([...takingBack, ...this.plan(seat)], seat);
    await this.rest();
  }

  /** Solves every board in the order of the seats until the game is over, and counts the boards. */
  async playToTheEnd(): Promise<number> {
    let solved = 0;
    for (; (await this.advance()) === "solving"; solved++) {
      await this.solve(this.unsolvedSeats[0]);
    }
    if (this.phase !== "over") this.fail("The game has not ended");
    return solved;
  }
}
