/** Who is asked who is playing, and what becomes of the answer. */

import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import type { NewPlayer } from "../../src/features/home/new-players";
import { newDevice, openTab, pass, type Tab } from "./tab";

const ROOM = 5_000_000;
const fixture = (name: string) => readFileSync(`../tests/fixtures/${name}.json`, "utf-8");
const question = (tab: Tab) => tab.newPlayers(() => {});
const animals = (tab: Tab) => tab.people().map(({ animal }) => animal);

function answer(tab: Tab, choices: Partial<NewPlayer>): void {
  question(tab).choose(choices);
  question(tab).finish();
}

async function solveFirstStop(tab: Tab, players?: string): Promise<void> {
  await tab.start({ mode: "solo", journey: "1", ...(players && { players }) });
  await tab.advance();
  await tab.solve();
  tab.games.close();
}

async function importBackup(tab: Tab, text: string): Promise<void> {
  const file = new tab.Import(tab.games.ask);
  const opening = file.open(new Blob([text]));
  await pass(100);
  expect(await opening).toBeNull();
  expect(await file.confirm(() => true)).toMatchObject({ isChanged: true });
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2031, 3, 5) });
  newDevice(ROOM);
});

test.each([
  [{}, "kids", "easy"],
  [{ level: "expert" }, "expert", "hard"],
] as const)("somebody alone who picks %j meets a bot of their level", async (picks, level, bot) => {
  const tab = await openTab();
  answer(tab, picks);
  expect((await openTab()).isAsking()).toBe(false);
  const { players } = await tab.start({ mode: "table", ...tab.matchParameters() });
  expect(players).toMatchObject([{ person: "first" }, { bot }]);
  expect(tab.games.label?.parameters.level).toContain(level);
  expect(tab.lineUp()).toMatchObject([{ level }, { level }]);
});

test("a reload half-way keeps the answers, and Add another alone adds nobody", async () => {
  const before = await openTab();
  question(before).choose({ animal: "frog" });
  question(before).addAnother?.();
  question(before).choose({ name: "Papa", level: "hard" });
  const tab = await openTab();
  expect(tab.isAsking()).toBe(true);
  question(tab).addAnother?.();
  expect(question(tab)).toMatchObject({ newPlayer: null, addAnother: null });
  question(tab).finish();
  expect(tab.isAsking()).toBe(false);
  expect(tab.people()).toMatchObject([
    { animal: "frog", name: "", level: "kids" },
    { animal: "cat", name: "Papa", level: "hard" },
  ]);
});

test("every animal can be reached, and a full device is offered no more", async () => {
  const tab = await openTab();
  const pages = [0, 1, 2].map(() => {
    const { animals, showMoreAnimals } = question(tab);
    showMoreAnimals?.();
    return animals;
  });
  expect(pages.map((animals) => animals.length)).toEqual([5, 5, 5]);
  expect([...new Set(pages.flat())]).toEqual(tab.freeAnimals());
  for (let count = 0; count < 12; count++) {
    question(tab).choose({ level: "easy" });
    question(tab).addAnother?.();
  }
  expect(tab.people()).toHaveLength(11);
  question(tab).finish();
  expect(new Set(animals(tab)).size).toBe(12);
});

test("an answer in one window ends the question in another, and no animal is taken twice", async () => {
  const [one, other] = [await openTab(), await openTab()];
  question(other).choose({ animal: "fox" });
  answer(one, { animal: "fox" });
  await pass(0);
  expect(other.isAsking()).toBe(false);
  question(other).finish(); // a tap just before the window is redrawn
  expect(animals(other)).toEqual(["fox", "cat"]);
});

test("what a link has played goes to the first player, who is still asked", async () => {
  const linked = await openTab();
  await solveFirstStop(linked);
  linked.changePerson("first", { taught: true });
  const tab = await openTab();
  expect(tab.isAsking()).toBe(true);
  answer(tab, { animal: "owl" });
  expect(tab.people()).toMatchObject([{ id: "first", animal: "owl", taught: true }]);
  expect(await tab.recordsOf("first")).toMatchObject({ journey: { solved: 1 } });
});

test.each([
  [false, ["Ana"]],
  [true, ["", "Ana"]],
])("a link's named player joins only a visitor who has played (%s)", async (hasPlayed, names) => {
  const tab = await openTab();
  tab.games.records.want("first");
  await pass(0);
  if (hasPlayed) await solveFirstStop(tab);
  await solveFirstStop(tab, "Ana");
  expect(tab.people().map(({ name }) => name)).toEqual(names);
  expect(new Set(animals(tab)).size).toBe(names.length);
});

test.each(["game:", "records"])("a release's %s alone keep Cat and Bear unasked", async (kind) => {
  const released = Object.entries<string>(JSON.parse(fixture("storage-90cc490")));
  newDevice(ROOM, Object.fromEntries(released.filter(([key]) => key.startsWith(kind))));
  await solveFirstStop(await openTab()); // which rewrites the records in today's format
  const tab = await openTab();
  expect([tab.isAsking(), animals(tab)]).toEqual([false, ["cat", "bear"]]);
});

test.each([
  [false, ["owl", "lion", "rabbit"]],
  [true, ["cat", "owl", "lion", "rabbit"]],
])("an import answers, and keeps only a visitor who has played (%s)", async (hasPlayed, all) => {
  const tab = await openTab();
  if (hasPlayed) await solveFirstStop(tab);
  await importBackup(tab, fixture("backup-3"));
  expect([tab.isAsking(), animals(tab)]).toEqual([false, all]);
});

test("with no room in storage the answer holds for the visit", async () => {
  newDevice(0);
  const tab = await openTab();
  answer(tab, { animal: "fox" });
  expect([tab.isAsking(), animals(tab), tab.savingTrouble()]).toEqual([false, ["fox"], "full"]);
});

test("after the last player is removed it asks again, and the next inherits nothing", async () => {
  const tab = await openTab();
  answer(tab, { animal: "fox", name: "Mia" });
  const seats = [{ person: "gone" }, tab.newBot()];
  tab.changeSettings({ together: { ...tab.settings.together, seats } });
  tab.changePerson("first", { taught: true });
  tab.removePerson("first");
  expect(tab.isAsking()).toBe(true);
  answer(tab, { animal: "owl" });
  expect(tab.lineUp()).toMatchObject([{ animal: "owl", name: "", taught: false }, { bot: "easy" }]);
});
