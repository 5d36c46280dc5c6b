import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

/** Each has its own memory of who is there. */
async function tab() {
  vi.resetModules();
  return import("../../src/store/people");
}

test("two are there before anybody is added, and looking stores nothing", async () => {
  const { people, currentPerson } = await tab();
  expect(people().map(({ animal }) => animal)).toEqual(["cat", "bear"]);
  expect([currentPerson().id, localStorage.length]).toEqual(["first", 0]);
});

test("there is room for twelve, each with an animal of their own", async () => {
  const { addPerson, people } = await tab();
  for (let count = 0; count < 15; count++) addPerson({});
  expect(new Set(people().map(({ animal }) => animal)).size).toBe(12);
  expect(people()).toHaveLength(12);
});

test("two tabs undo none of each other's changes, and bring nobody back", async () => {
  const [one, other] = [await tab(), await tab()];
  other.people();
  one.changePerson("first", { name: "Mia" });
  one.removePerson("starter1");
  other.changePerson("first", { level: "kids" });
  other.changePerson("starter1", { name: "Ghost" });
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
  expect((await tab()).people()).toMatchObject([{ id: "x", name: "", seconds: 60 }]);
});

test.each([2, 4, 5])("settings of format %i open whole", async (format) => {
  const text = readFileSync(`../tests/fixtures/settings-${format}.json`, "utf-8");
  localStorage.setItem("ubongo:/ubongo/:settings", text);
  vi.resetModules();
  const { settings } = await import("../../src/store/settings");
  const stored = JSON.parse(text);
  const usual = {
    others: [{ bot: null, level: "easy", seconds: 60 }],
    watching: false,
    contest: "gems",
    twist: "none",
    grid: "squares",
  };
  const together = { ...usual, ...stored.together };
  expect({ format, ...settings }).toEqual({ ...stored, together });
});
