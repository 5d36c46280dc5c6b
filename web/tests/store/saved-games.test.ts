import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { write } from "../../src/platform/storage";
import type { Label } from "../../src/store/label";
import { addPerson, removePerson } from "../../src/store/people";
import {
  discardGamesOf,
  gamesOf,
  isUnfinished,
  savedGames,
  savedText,
} from "../../src/store/saved-games";
import { Slot } from "../../src/store/slot";
import { label, milestone } from "./labels";

const seeds = () => savedGames().map(({ parameters }) => parameters.seed);

test.each([
  [1, { stage: 3, solved: 2, clock: 7000, over: false, parameters: { players: "Anna,Өлзий" } }],
  [2, { stage: 5, over: true, recorded: milestone("over"), earned: [{ words: "records.new" }] }],
  [3, { stage: 5, solved: 5, over: true, worth: null }],
  [
    4,
    {
      stage: 4,
      solved: 3,
      worth: "begun",
      milestone: milestone("begun"),
      recorded: milestone("begun"),
    },
  ],
])("a label of format %i opens whole", (format, expected) => {
  write("game:old", readFileSync(`../tests/fixtures/label-${format}.json`, "utf-8"));
  expect(savedGames()).toMatchObject([expected]);
});

test("format 3's note that a challenge was seen before voids its verdict", () => {
  storeFormat3({ earned: [{ words: "no-record.challenge" }, { words: "verdict.rehearsed" }] });
  expect(savedGames()[0]?.earned.map((each) => each.voids_verdict)).toEqual([undefined, true]);
});

function storeFormat3(change: object): void {
  const stored = JSON.parse(readFileSync("../tests/fixtures/label-3.json", "utf-8"));
  write("game:old", JSON.stringify({ ...stored, ...change }));
}

test.each([
  [null, null],
  ["12", { reached: "12", new_twists: [] }],
  ["solved spare", { reached: "solved", new_twists: ["spare"] }],
  ["met islands spare", { reached: null, new_twists: ["islands", "spare"] }],
])("format 3's recorded milestone %j is read as fields", (recorded, expected) => {
  storeFormat3({ recorded });
  expect(savedGames()[0]?.recorded).toEqual(expected);
});

test("format 3's offer of an easier land still leads to its stop", () => {
  storeFormat3({
    earned: [
      { words: "journey.easier", count: 180 },
      { words: "par", count: 7 },
    ],
  });
  const offers = savedGames()[0]?.earned.map(({ offer }) => offer);
  expect(offers).toEqual([{ land: 5, stop: 180 }, undefined]);
});

test.each([
  [{}, ["first"]],
  [{ people: "mia,,ben" }, ["mia", "ben"]],
  [{ people: ",", owner: "mia" }, ["mia"]],
])("a game of format 3 with %j belongs to %j", (parameters, owners) => {
  storeFormat3({ parameters });
  expect(savedGames()[0]?.owners).toEqual(owners);
});

test("the game played last comes first, though the clock was set back", () => {
  vi.useFakeTimers({ now: 2e12 });
  new Slot().store(label("first"), "", "player");
  vi.setSystemTime(-5e9);
  new Slot().store(label("second"), "", "player");
  expect(seeds()).toEqual(["second", "first"]);
});

test("an idle tab writes nothing over another's progress, and its own moves make a copy", () => {
  const idle = new Slot();
  idle.store(label("x"), "round 1", "player");
  const shared = idle.id;
  new Slot(savedGames()[0]).store(label("x", { stage: 3 }), "round 3", "player");
  idle.store(label("x", { clock: 9 }), "round 1, paused", "clock");
  idle.store(label("x", { stage: 2 }), "round 1, out of sand", "time");
  expect(savedGames()).toMatchObject([{ id: shared, stage: 3 }]);

  idle.store(label("x"), "round 1, a move", "player");
  expect(savedGames().map(({ id }) => savedText(id))).toEqual(["round 3", "round 1, a move"]);
});

test("nobody's games push out another's, and only what was theirs alone goes with them", () => {
  const play = (seed: string, people: string) =>
    new Slot().store(label(seed, { owners: people.split(",") }), "", "player");
  for (const id of ["mia", "ben"]) addPerson({ id });
  play("hers", "mia");
  play("shared", "mia,ben");
  for (let game = 0; game < 25; game++) play(String(game), "ben");
  expect([gamesOf("mia").length, gamesOf("ben").length]).toEqual([2, 26]);
  discardGamesOf("ben");
  expect(seeds()).toEqual(["shared", "hers"]);
  removePerson("ben");
  discardGamesOf("mia");
  expect(seeds()).toEqual([]);
});

test("a tab that has been left behind is shown the way to the other's progress", () => {
  const idle = new Slot();
  idle.store(label("x"), "", "player");
  expect(idle.elsewhere).toBeNull();
  new Slot(savedGames()[0]).store(label("x", { stage: 3 }), "", "player");
  expect(idle.elsewhere).toMatchObject({ id: idle.id, stage: 3 });
});

test("merely opening a game takes it over from the tab in which its clock runs", () => {
  const running = new Slot();
  running.store(label("x", { clock: 21_000 }), "", "player");
  const [before] = savedGames();
  const opened = new Slot(before);
  opened.takeOver();
  running.store(label("x", { clock: 22_000 }), "", "clock");
  expect(running.elsewhere).toMatchObject({ clock: 21_000, updated: before?.updated });
  expect(opened.elsewhere).toBeNull();
});

test("a stop that is solved leaves no unfinished go of that player's at it", () => {
  const go = (seed: string, journey: string, people: string, recorded: Label["recorded"] = null) =>
    new Slot().store(
      label(seed, { parameters: { seed, journey }, owners: [people], recorded }),
      "",
      "player",
    );
  go("old", "5", "mia");
  go("other stop", "6", "mia");
  go("other player", "5", "ben");
  go("solved", "5", "mia", milestone("solved"));
  expect(seeds()).toEqual(["solved", "other player", "other stop"]);
  expect(savedGames().map(isUnfinished)).toEqual([false, true, true]);
});
