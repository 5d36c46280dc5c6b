/**
 * A family plays at random for a month, with reloads, two tabs, little storage, one damaged entry
 * and a move to a new device. No result may go missing, and every card must open what it shows.
 * The rare situations also have days of their own, so that every seed meets each of them.
 */

import { expect, test, vi } from "vitest";
import type { CardView, Way } from "../../src/engine/view";
import { today } from "../../src/platform/calendar";
import { SeededRandom } from "../seeded-random";
import { newDevice, openTab, pass, switchOff, type Tab } from "./tab";

const NAMES = ["Ada", "Ben", "Cy"];
const QUOTA = 70_000;
const BAD_RUN = '{"form":"marathon","day":"2031-02-30"}';
const SEEDS = process.env.UBONGO_WIDE ? [1, 2, 3, 4] : [1];

/** What one player has seen themselves achieve. */
class Ledger {
  stops = new Set<number>();
  days = new Set<string>();
  matches = new Set<string>();
  runs = new Set<string>();
}

/** Three players who share a device, and decide at random what to do. */
class Family extends SeededRandom {
  readonly ledgers = new Map(NAMES.map((name) => [name, new Ledger()]));
  /** The games in which somebody has moved and can go on, by their parameter `game`. */
  readonly begun = new Set<string>();
  /** What has happened at least once, so that the test can show that it tried everything. */
  readonly met = new Set<string>();
  tabs: Tab[] = [];
  /** Who tapped which card last. Somebody often comes back to it, perhaps in the other tab. */
  private last: [string, Way] | undefined;

  async restart() {
    switchOff();
    this.tabs = [await openTab()];
  }

  async visit() {
    if (this.tabs.length === 1 && this.below(2) === 0) this.tabs.push(await openTab());
    const tab = this.any(this.tabs);
    const [name, way] =
      this.last && this.below(3) === 0 ? this.last : [this.any(NAMES), this.anyWay(tab)];
    this.last = [name, way];
    tab.changeSettings({ current: idOf(tab, name) });
    if (this.below(8) === 0)
      tab.changePerson(idOf(tab, name), { level: this.any(["kids", "easy"]) });
    if (!(await this.open(tab, way))) return;
    const isCutOff = this.below(6) === 0 && !tab.savingTrouble();
    for (let puzzles = this.below(7); puzzles > 0 && (await tab.advance()); puzzles--) {
      tab.faults.neverRecords = isCutOff && puzzles === 1;
      await this.solve(tab, this.below(8) === 0 && puzzles === 1 ? 1 : undefined);
    }
    if (!tab.faults.neverRecords && this.below(2)) await tab.advance();
    await this.takeStock(tab);
    expect(tab.faults.problems).toEqual([]);
    if (tab.faults.neverRecords || this.below(6) === 0) await this.restart();
    else if (this.below(2)) tab.games.close();
  }

  /** Begins Today in one tab, and finishes it in a second tab that is killed before recording. */
  async playTodayInTwoTabs(name: string) {
    await this.restart();
    this.tabs.push(await openTab());
    const [first, second] = this.tabs;
    first.changeSettings({ current: idOf(first, name) });
    expect(await this.open(first, first.wayTo("today"))).toBe(true);
    await first.advance();
    await this.solve(first);
    await first.advance();
    expect(await this.open(second, second.wayTo("today"))).toBe(true);
    while (!second.faults.neverRecords && (await second.advance())) {
      const { view } = second.session();
      second.faults.neverRecords = view.players[0].score + 1 === view.goal;
      await this.solve(second);
    }
    await this.restart();
  }

  /** Begins one run after another until the storage is full, and then makes room. */
  async fillTheStorage() {
    await this.restart();
    const [tab] = this.tabs;
    while (!tab.savingTrouble()) {
      await tab.start({ mode: "solo", puzzles: "5", level: "kids" });
      await tab.advance();
      await tab.solve();
      this.note(tab);
    }
    await this.makeRoom(tab);
  }

  /** Taps Today once more for whoever has done it. */
  async lookAtTheDay(day: string) {
    const [tab] = this.tabs;
    for (const name of NAMES.filter((each) => this.ledgers.get(each)?.days.has(day))) {
      tab.changeSettings({ current: idOf(tab, name) });
      if (await this.open(tab, tab.wayTo("today"))) expect(tab.session().view.phase).toBe("over");
    }
  }

  private anyWay(tab: Tab): Way {
    const solo = (asked: object) => tab.wayTo("choice", { mode: "solo", ...asked });
    const pair = this.any([NAMES.slice(0, 2), NAMES.slice(1)]);
    const seats = { players: pair.join(), people: pair.map((name) => idOf(tab, name)).join() };
    const match = { mode: "hotseat", level: "kids", rounds: "3", ...seats };
    return this.any([
      tab.soloWay("journey"),
      tab.soloWay("journey"),
      tab.wayTo("today"),
      tab.wayTo("today"),
      tab.wayTo("other", match),
      solo({ menu_form: "practice", twist: this.any(["none", "one-side"]) }),
      solo({ puzzles: "5", level: "kids" }),
      tab.wayTo("choice", { ...match, contest: this.any(["gems", "team", "duel"]) }),
    ]);
  }

  /** Taps a card, and returns whether that has opened a game. */
  private async open(tab: Tab, way: Way) {
    tab.games.close();
    tab.cards.want(way);
    await pass(0);
    const card = tab.cards.shown(way) as CardView;
    const { saved, page, parameters } = await tab.cards.target(way);
    if (saved) expect(await tab.games.resume(saved)).toBeUndefined();
    else if (parameters && !page) await tab.start(parameters);
    else return false;
    await pass(0);
    expectToMatch(card, tab);
    this.met.add(`a ${card.status} card`);
    for (const other of this.tabs.filter((each) => each !== tab && each.games.id === saved?.id)) {
      expect(other.session().view.running).toBe(false);
      this.met.add("one game in two tabs");
    }
    return true;
  }

  /** Lays the tiles of the puzzle on show, or only so many of them, and takes stock. */
  private async solve(tab: Tab, tiles?: number) {
    await tab.solve(tiles);
    await this.takeStock(tab);
    if (tab.faults.neverRecords) this.met.add("a tab killed before recording");
  }

  /** Notes what a tab shows, makes room if the tab asks for that, and looks at the other tab. */
  private async takeStock(tab: Tab) {
    this.note(tab);
    await this.makeRoom(tab);
    this.noteWhatTimeHasDone();
  }

  /** Looks at every tab, because a game that is left open can end when its time runs out. */
  private noteWhatTimeHasDone() {
    for (const tab of this.tabs.filter(({ games }) => games.session)) {
      if (tab.session().view.phase === "over") this.note(tab);
      else this.noteResults(tab);
    }
  }

  /** Writes down whether a tab's game can go on, and its results. */
  private note(tab: Tab) {
    const { game } = tab.games.label?.parameters ?? {};
    if (tab.session().view.worth === "begun") this.begun.add(game);
    else this.begun.delete(game);
    this.noteResults(tab);
  }

  /** Writes down what the screen shows to have been achieved. */
  private noteResults(tab: Tab) {
    const { view } = tab.session();
    const { game, daily, puzzles } = tab.games.label?.parameters ?? {};
    for (const { person, score } of view.players) {
      const ledger = this.ledgers.get(tab.personWith(person)?.name ?? "") as Ledger;
      if (view.kind === "match") {
        if (view.milestone?.reached === "over") ledger.matches.add(game);
      } else if (view.place && score) ledger.stops.add(view.place.stop);
      else if (daily && score === view.goal) ledger.days.add(daily);
      else if (puzzles && score === view.goal) ledger.runs.add(game);
    }
  }

  /** Does what the warning says: throws the oldest unfinished games away. */
  private async makeRoom(tab: Tab) {
    while (tab.savingTrouble()) {
      this.met.add("full storage");
      const oldest = tab.savedGames().findLast(({ id, over }) => !over && id !== tab.games.id);
      if (!oldest) throw new Error("There is nothing left to throw away.");
      this.begun.delete(oldest.parameters.game);
      tab.discard(oldest.id);
      await pass(1000);
    }
  }

  async damageAnEntry() {
    const [tab] = this.tabs;
    const key = tab.recordsKey(idOf(tab, NAMES[0]));
    const records = JSON.parse(tab.read(key) ?? '{"format":8,"runs":[]}');
    records.runs.push(JSON.parse(BAD_RUN));
    tab.write(key, JSON.stringify(records));
    await this.makeRoom(tab);
    this.noteWhatTimeHasDone();
  }

  async moveToANewDevice() {
    const { text = "" } = await this.tabs[0].askForBackup(this.tabs[0].games.ask);
    newDevice(QUOTA);
    this.last = undefined;
    await this.restart();
    const file = new this.tabs[0].Import(this.tabs[0].games.ask);
    const opening = file.open(new Blob([text]));
    await pass(100);
    expect(await opening).toBeNull();
    expect(await file.confirm(() => true)).toEqual({ isChanged: true, gamesWithoutRoom: 0 });
  }

  async expectNothingToBeMissing() {
    const [tab] = this.tabs;
    for (const [name, ledger] of this.ledgers) {
      const { journey, days, matches, text } = await tab.recordsOf(idOf(tab, name));
      const runs = [...ledger.runs].filter((game) => text.includes(`"game":"${game}"`));
      expect([name, journey?.solved, days, matches, runs.length]).toEqual([
        name,
        ...[ledger.stops, ledger.days, ledger.matches, ledger.runs].map(({ size }) => size),
      ]);
    }
    const stored = tab.savedGames().map(({ parameters }) => parameters.game);
    expect(stored).toEqual(expect.arrayContaining([...this.begun]));
  }
}

function idOf(tab: Tab, name: string): string {
  return tab.people().find((person) => person.name === name)?.id ?? "";
}

function expectToMatch(card: CardView, tab: Tab) {
  const { view } = tab.session();
  const { solved, parameters } = tab.games.label ?? {};
  expect([view.stage, solved]).toEqual([card.stage, card.solved]);
  expect(view.phase === "over").toBe(card.status === "done" && card.game !== null);
  if (card.tier) expect(parameters?.tier ?? "usual").toBe(card.tier);
  if (card.stop) expect(view).toMatchObject({ place: { stop: card.stop } });
  if (card.rung) expect(view).toMatchObject({ rung: card.rung });
}

test.each(SEEDS)("a family's month, from seed %i", async (seed) => {
  const family = new Family(seed);
  vi.useFakeTimers({ now: new Date(2031, 3, 1) });
  vi.spyOn(crypto, "getRandomValues").mockImplementation((words) =>
    (words as Uint32Array).map(() => family.below(2 ** 32)),
  );
  newDevice(QUOTA);
  await family.restart();
  for (const name of NAMES) family.tabs[0].addPerson({ name, level: "kids" });
  for (let day = 1; day <= 30; day++) {
    vi.setSystemTime(new Date(2031, 3, day, 9));
    if (day === 8) await family.damageAnEntry();
    if (day === 15) await family.playTodayInTwoTabs(NAMES[2]);
    if (day === 22) await family.moveToANewDevice();
    if (day === 28) await family.fillTheStorage();
    for (let visit = 0; visit < 4; visit++) await family.visit();
    if (family.below(2)) await family.restart();
    await family.expectNothingToBeMissing();
    expect(today()).toBe(`2031-04-${String(day).padStart(2, "0")}`);
    await family.lookAtTheDay(today());
  }
  const [tab] = family.tabs;
  expect((await tab.recordsOf(idOf(tab, NAMES[0]))).text).toContain(BAD_RUN);
  expect([...family.met].sort()).toEqual([
    "a begun card",
    "a done card",
    "a new card",
    "a tab killed before recording",
    "full storage",
    "one game in two tabs",
  ]);
});
