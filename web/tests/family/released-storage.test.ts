/** What release 918beff left in a browser, after a morning's play by touch. */

import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { newDevice, openTab, pass } from "./tab";

const STORED = JSON.parse(readFileSync("../tests/fixtures/storage-918beff.json", "utf-8"));
const [MIA, BEAR] = ["p1c7x7cyy63xn9", "starter1"];

beforeEach(() => void vi.useFakeTimers({ now: new Date(2031, 3, 5) }));

test("every game opens where its label says, and the records are whole", async () => {
  newDevice(5_000_000, STORED);
  const tab = await openTab();
  expect(tab.savedGames()).toHaveLength(9);
  for (const game of tab.savedGames()) {
    const { stage, solved, over, clock } = JSON.parse(STORED[`game:${game.id}`]);
    expect(await tab.games.resume(game)).toBeUndefined();
    expect(tab.games.label).toMatchObject({ stage, solved, over, clock });
  }
  const rush = { form: "rush", best: 3 };
  expect(await tab.recordsOf(MIA)).toMatchObject({
    days: 1,
    journey: { solved: 2 },
    tables: [rush],
  });
});

test("the duel that was decided counts, and the bear has the records back that were put aside", async () => {
  newDevice(5_000_000, STORED);
  const tab = await openTab();
  expect(await tab.recordsOf(MIA)).toMatchObject({ matches: 1, wins: 1, unread: 0 });
  expect(await tab.recordsOf(BEAR)).toMatchObject({
    matches: 1,
    wins: 0,
    unread: 1,
    journey: { solved: 1 },
  });
  expect(tab.keysAfter("damaged-records:")).toEqual([]);
});

test("games that an older tab could not record count for the day on which they were played", async () => {
  const unrecorded = Object.entries<string>(STORED).map(([key, text]) => [
    key,
    text.replace(/"recorded":"\w+"/, '"recorded":null'),
  ]);
  newDevice(5_000_000, { ...Object.fromEntries(unrecorded), [`records:${MIA}`]: '{"format":8}' });
  const records = await (await openTab()).recordsOf(MIA);
  const { runs, days } = JSON.parse(STORED[`records:${MIA}`]);
  expect(JSON.parse(records.text)).toMatchObject({ runs, days, journey: "4r411:400410" });
});

test("a Rush that is opened in a second tab stops in the first, and has the same sand left", async () => {
  newDevice(5_000_000, STORED);
  const [one, other] = [await openTab(), await openTab()];
  const rush = () => one.savedGames().filter(({ parameters }) => parameters.rush === "easy")[0];
  await one.games.resume(rush());
  await one.advance();
  await pass(3000);
  await other.games.resume(rush());
  await pass(60_000);
  const [first, second] = [one, other].map((tab) => tab.session().view);
  expect([first.paused, second.paused, second.clock]).toEqual([true, true, first.clock]);
});
