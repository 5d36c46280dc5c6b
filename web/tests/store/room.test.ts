import { expect, test, vi } from "vitest";
import type { Label } from "../../src/store/label";
import { limitStorage } from "../small-storage";
import { label, milestone } from "./labels";

const FINISHED = {
  over: true,
  worth: "finished",
  milestone: milestone("over"),
  recorded: milestone("over"),
} as const;

async function device(characters = 5_000_000) {
  vi.useFakeTimers();
  vi.resetModules();
  const quota = limitStorage(characters);
  const storage = await import("../../src/platform/storage");
  const { savedGames } = await import("../../src/store/saved-games");
  const { Slot } = await import("../../src/store/slot");
  let open: string | null = null;
  storage.whenFull((await import("../../src/store/room")).roomMaker(() => open));
  return {
    ...storage,
    seeds: () => savedGames().map(({ parameters }) => parameters.seed),
    fillUp: () => Object.assign(quota, { characters: quota.used() }),
    play(seed: string, size: number, change: Partial<Label> = {}) {
      const slot = new Slot();
      open = slot.id;
      slot.store(label(seed, change), " ".repeat(size), "player");
    },
  };
}

test("no number of later games deletes a begun one, and those only looked at go by size", async () => {
  const { play, seeds } = await device();
  play("round 7", 25_000, { stage: 7 });
  for (let game = 0; game < 60; game++) play("begun", 1000);
  for (let game = 0; game < 60; game++) play("looked at", 1800, { worth: "untouched" });
  const count = (seed: string) => seeds().filter((each) => each === seed).length;
  expect(["round 7", "begun", "looked at"].map(count)).toEqual([1, 60, 20]);
});

test("finished games make room among themselves, unless the records lack them", async () => {
  const { play, seeds } = await device();
  play("unrecorded", 40_000, { ...FINISHED, recorded: null });
  for (const seed of "abcdef") play(seed, 40_000, FINISHED);
  expect(seeds()).toEqual([..."fedc", "unrecorded"]);
});

test("in full storage a result takes the room of what matters least", async () => {
  const { play, seeds, fillUp, write, savingTrouble } = await device();
  play("begun", 1000);
  play("class", 1000, { ...FINISHED, worth: "class" });
  play("finished", 1000, FINISHED);
  play("stop", 1000, { ...FINISHED, worth: "brief" });
  play("looked at", 1000, { worth: "untouched" });
  play("open", 1000, FINISHED);
  fillUp();
  const left = [500, 1800, 3100, 9000].map((size) => {
    write("records", " ".repeat(size));
    return seeds().join();
  });
  expect(left).toEqual([
    "open,stop,finished,class,begun",
    "open,finished,class,begun",
    "open,class,begun",
    "open,class,begun",
  ]);
  expect(savingTrouble()).toBeNull();
});

test("begun games can fill the storage, and fifty more results still fit", async () => {
  const { play, seeds, write, savingTrouble } = await device(60_000);
  for (let game = 0; game < 50; game++) play("begun", 1000);
  expect([savingTrouble(), seeds().length]).toEqual(["full", 50]);
  for (let result = 1; result <= 50; result++) write("records", " ".repeat(130 * result));
  expect(localStorage.getItem("ubongo:/ubongo/:records")).toHaveLength(6500);
});

test("storage that is blocked, and not full, costs no game", async () => {
  const { play, seeds, write, savingTrouble } = await device();
  play("finished", 10, FINISHED);
  play("open", 10);
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("", "SecurityError");
  });
  write("records", "new");
  expect([savingTrouble(), seeds()]).toEqual(["blocked", ["open", "finished"]]);
});
