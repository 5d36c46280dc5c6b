/** Two tabs share one storage. Neither may lose or overwrite what the other has played. */

import { beforeEach, expect, test, vi } from "vitest";
import { SeededRandom } from "../seeded-random";
import { solution } from "../solution";
import { newDevice, openTab, pass, type Tab } from "./tab";

const MATCH = { mode: "hotseat", players: "Ann", level: "kids", seconds: "600" };
const STEPS = process.env.UBONGO_WIDE ? 300 : 80;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2031, 3, 5) });
  newDevice(5_000_000);
});

/** Returns two tabs that show the first puzzle of the same saved match. */
async function twoTabsOnOneMatch(): Promise<[Tab, Tab]> {
  const [first, second] = [await openTab(), await openTab()];
  await first.start(MATCH);
  await first.advance();
  await second.games.resume(second.savedGames()[0]);
  await second.advance();
  return [first, second];
}

/** Returns for each tile of a tab's board whether the tile lies on the board. */
function laidTiles(tab: Tab): boolean[] {
  return tab.session().view.seats[0].tiles.map(({ lie }) => lie !== null);
}

test("tabs that make different moves in one game each keep a game of their own", async () => {
  const tabs = await twoTabsOnOneMatch();
  for (const [tile, tab] of tabs.entries()) {
    await tab.advance();
    const moves = solution(tab.session().view.seats[0]) ?? [];
    await tab.session().report(0, moves[tile], performance.now());
  }
  expect(tabs[0].games.id).not.toBe(tabs[1].games.id);

  const reloaded = await openTab();
  for (const [tile, tab] of tabs.entries()) {
    const [saved] = reloaded.savedGames().filter(({ id }) => id === tab.games.id);
    await reloaded.games.resume(saved);
    await reloaded.advance();
    expect(laidTiles(reloaded)).toEqual([tile === 0, tile === 1]);
  }
});

test("an idle tab that is closed last neither undoes the other's progress nor adds a game", async () => {
  const [idle, busy] = await twoTabsOnOneMatch();
  await busy.solve();
  await busy.advance();
  busy.games.close();
  await pass(5000);
  idle.games.close();
  expect(idle.savedGames().map(({ stage }) => stage)).toEqual([2]);
});

/** Plays stops of the journey at random in one tab. */
class Monkey {
  /** Who plays which stop in this tab, if a game is open. */
  game: { person: string; stop: number } | undefined;

  constructor(
    public tab: Tab,
    private readonly random: SeededRandom,
  ) {}

  async startAStop() {
    const person = this.random.any(this.tab.people()).id;
    const stop = 1 + this.random.below(25);
    this.tab.changeSettings({ current: person });
    await this.tab.start({ mode: "solo", journey: String(stop) });
    await this.tab.advance();
    this.game = { person, stop };
  }

  async reload() {
    const { id } = this.tab.games;
    this.leave();
    this.tab = await openTab();
    const saved = this.tab.savedGames().find((game) => game.id === id);
    if (!saved) return;
    await this.tab.games.resume(saved);
    await this.tab.advance();
  }

  leave() {
    this.tab.games.close();
  }

  /** Lays every tile at once, so that two monkeys can finish in the same moment. */
  async solve() {
    const session = this.tab.session();
    const moves = solution(session.view.seats[0]) ?? [];
    await Promise.all(moves.map((move) => session.report(0, move, performance.now())));
  }
}

/** Returns each solved stop in the stored records, as the player's id and the stop's number. */
async function recordedStops(tab: Tab): Promise<string[]> {
  const found: string[] = [];
  for (const { id } of tab.people()) {
    const { text } = await tab.recordsOf(id);
    const journey: string = JSON.parse(text || "{}").journey ?? "";
    for (const [, stop] of journey.matchAll(/(\d+)[esr]/g)) found.push(`${id} ${stop}`);
  }
  return found;
}

test("a monkey in each tab loses no result, and gives none to the wrong player", async () => {
  const random = new SeededRandom(20);
  const monkeys = [new Monkey(await openTab(), random), new Monkey(await openTab(), random)];
  const solved = new Set<string>();
  let racesForOneRecord = 0;

  async function finish(...finishers: Monkey[]) {
    await pass(1500);
    await Promise.all(finishers.map((monkey) => monkey.solve()));
    await pass(1000);
    for (const monkey of finishers) {
      solved.add(`${monkey.game?.person} ${monkey.game?.stop}`);
      monkey.leave();
    }
  }

  const isPlaying = (monkey: Monkey) => monkey.tab.games.session !== null;
  for (let step = 0; step < STEPS; step++) {
    const monkey = random.any(monkeys);
    const roll = random.below(10);
    if (!isPlaying(monkey)) await monkey.startAStop();
    else if (roll === 0) await monkey.reload();
    else if (roll === 1) monkey.leave();
    else if (roll === 2) await monkey.tab.solve(1);
    else if (roll < 5 || !monkeys.every(isPlaying)) await finish(monkey);
    else {
      if (monkeys[0].game?.person === monkeys[1].game?.person) racesForOneRecord++;
      await finish(...monkeys);
    }
  }

  expect(racesForOneRecord).toBeGreaterThan(0);
  expect((await recordedStops(monkeys[0].tab)).sort()).toEqual([...solved].sort());
  expect(monkeys.flatMap(({ tab }) => tab.faults.problems)).toEqual([]);
});
