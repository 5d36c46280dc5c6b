import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

/** Each has its own memory of who is there. */
async function tab() {
  vi.resetModules();
  return import("../../src/store/people");
}

test("a visitor stands in until somebody is added, and looking stores nothing", async () => {
  const { people, hasPlayers } = await tab();
  expect(people()).toMatchObject([{ id: "first", animal: "cat" }]);
  expect([hasPlayers(), localStorage.length]).toEqual([false, 0]);
});

test("a visitor who edits their profile has said who is playing", async () => {
  const { changePerson, hasPlayers } = await tab();
  changePerson("first", { left_handed: true });
  expect(hasPlayers()).toBe(false);
  changePerson("first", { name: "Mia" });
  expect((await tab()).people()).toMatchObject([{ name: "Mia", left_handed: true }]);
  expect(hasPlayers()).toBe(true);
});

test("there is room for twelve, each with an animal of their own", async () => {
  const { addPerson, people } = await tab();
  for (let count = 0; count < 15; count++) addPerson({});
  expect(new Set(people().map(({ animal }) => animal)).size).toBe(12);
  expect(people()).toHaveLength(12);
});

test("two tabs undo none of each other's changes, and bring nobody back", async () => {
  const [one, other] = [await tab(), await tab()];
  const [, second = ""] = [one.addPerson({}), one.addPerson({})];
  other.people();
  one.changePerson("first", { name: "Mia" });
  one.removePerson(second);
  other.changePerson("first", { level: "kids" });
  other.changePerson(second, { name: "Ghost" });
  expect((await tab()).people()).toMatchObject([{ name: "Mia", level: "kids" }]);
});

test("a person from a newer release keeps their format and what this release cannot read", async () => {
  const newer = { format: 99, animal: "zebra", level: "master", token: "t", hat: "red" };
  localStorage.setItem("ubongo:/ubongo/:person:x", JSON.stringify(newer));
  (await tab()).changePerson("x", { name: "Mia" });
  const stored = JSON.parse(localStorage.getItem("ubongo:/ubongo/:person:x") ?? "");
  expect(stored).toMatchObject({ ...newer, name: "Mia" });
});

test("a damaged person is still somebody", async () => {
  localStorage.setItem("ubongo:/ubongo/:person:x", '{"animal":"dragon","name":7,"seconds":"x"');
  expect((await tab()).people()).toMatchObject([{ id: "x", name: "", seconds: null }]);
});

test.each([2, 4, 5, 6])("settings of format %i open whole", async (format) => {
  const text = readFileSync(`../tests/fixtures/settings-${format}.json`, "utf-8");
  localStorage.setItem("ubongo:/ubongo/:settings", text);
  vi.resetModules();
  const { settings } = await import("../../src/store/settings");
  const stored = JSON.parse(text);
  const usual = {
    others: [{ bot: null, level: "easy", seconds: null }],
    watching: false,
    contest: "gems",
    twist: "none",
    grid: "squares",
  };
  const together = { ...usual, ...stored.together };
  expect({ format, ...settings }).toEqual({ ...stored, together });
});
