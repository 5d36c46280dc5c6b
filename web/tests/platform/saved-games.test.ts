import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import type { Label } from "../../src/platform/label";
import {
  discardGamesOf,
  gamesOf,
  Slot,
  savedGames,
  savedText,
} from "../../src/platform/saved-games";
import { write } from "../../src/platform/storage";

function label(seed: string, change: Partial<Label> = {}): Label {
  const usual = { link: "", clock: 0, stage: 1, over: false, replay: false, recorded: null };
  return { ...usual, earned: [], parameters: { seed }, ...change };
}

const seeds = () => savedGames().map(({ parameters }) => parameters.seed);

test.each([
  [1, { stage: 3, clock: 7000, over: false, parameters: { players: "Anna,Өлзий" } }],
  [2, { stage: 5, over: true, recorded: "over", earned: [{ words: "records.new" }] }],
])("a label of format %i opens whole", (format, expected) => {
  write("game:old", readFileSync(`../tests/fixtures/label-${format}.json`, "utf-8"));
  expect(savedGames()).toMatchObject([expected]);
});

test("the game played last comes first, though the clock was set back", () => {
  vi.useFakeTimers({ now: 2e12 });
  new Slot().store(label("first"), "", true);
  vi.setSystemTime(-5e9);
  new Slot().store(label("second"), "", true);
  expect(seeds()).toEqual(["second", "first"]);
});

test("an idle tab writes nothing over another's progress, and its own moves make a copy", () => {
  const idle = new Slot();
  idle.store(label("x"), "round 1", true);
  const shared = idle.id;
  new Slot(savedGames()[0]).store(label("x", { stage: 3 }), "round 3", true);
  idle.store(label("x", { clock: 9 }), "round 1, paused", false);
  expect(savedGames()).toMatchObject([{ id: shared, stage: 3 }]);

  idle.store(label("x"), "round 1, a move", true);
  expect(savedGames().map(({ id }) => savedText(id))).toEqual(["round 3", "round 1, a move"]);
});

test("finished games make room among themselves, and never evict an unfinished one", () => {
  new Slot().store(label("unfinished"), "", true);
  for (let game = 1; game <= 25; game++) {
    new Slot().store(label(String(game), { over: true }), "", true);
  }
  expect(seeds()).toEqual([...Array.from({ length: 15 }, (_, age) => `${25 - age}`), "unfinished"]);
  expect(localStorage.length).toBe(32);
});

test("nobody's games push out another's, and only what was theirs alone goes with them", () => {
  const play = (seed: string, people: string) =>
    new Slot().store(label(seed, { parameters: { seed, people } }), "", true);
  play("hers", "mia");
  play("shared", "mia,ben");
  for (let game = 0; game < 25; game++) play(String(game), "ben");
  expect([gamesOf("mia").length, gamesOf("ben").length]).toEqual([2, 21]);
  discardGamesOf("ben");
  expect(seeds()).toEqual(["shared", "hers"]);
});

test("a tab that has been left behind is shown the way to the other's progress", () => {
  const idle = new Slot();
  idle.store(label("x"), "", true);
  expect(idle.elsewhere).toBeNull();
  new Slot(savedGames()[0]).store(label("x", { stage: 3 }), "", true);
  expect(idle.elsewhere).toMatchObject({ id: idle.id, stage: 3 });
});
