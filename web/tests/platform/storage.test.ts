import { beforeEach, expect, test, vi } from "vitest";

type Module = typeof import("../../src/platform/storage");
let { savingTrouble, keysAfter, members, read, remove, replace, write } = {} as Module;

// It remembers what it could not store, so each test gets one of its own.
beforeEach(async () => {
  vi.resetModules();
  ({ savingTrouble, keysAfter, members, read, remove, replace, write } = await import(
    "../../src/platform/storage"
  ));
});

test("a text is kept under a key that names the site's folder", () => {
  write("save", "text");
  expect([read("save"), localStorage.getItem("ubongo:/ubongo/:save")]).toEqual(["text", "text"]);
  remove("save");
  expect(read("save")).toBeNull();
});

test("only this site's keys are listed", () => {
  localStorage.setItem("ubongo:/ubongo/inner/:game:theirs", "");
  for (const key of ["game:a", "game:b", "settings"]) write(key, "");
  expect(keysAfter("game:").sort()).toEqual(["a", "b"]);
});

test("storage that refuses throws nothing, and the page keeps the text", () => {
  const refuse = () => {
    throw new Error("denied");
  };
  vi.stubGlobal("localStorage", new Proxy({}, { get: refuse, ownKeys: refuse }));
  remove("save");
  expect([read("save"), keysAfter(""), savingTrouble()]).toEqual([null, [], null]);
  write("save", "1");
  expect([read("save"), keysAfter(""), savingTrouble()]).toEqual(["1", ["save"], "blocked"]);
});

test("a label waits for its save, and both are stored once there is room", () => {
  const stored = new Map<string, string>();
  let room = 3;
  const setItem = (key: string, text: string) => {
    if (text.length > room) throw new DOMException("full", "QuotaExceededError");
    stored.set(key.slice(-4), text);
  };
  vi.stubGlobal("localStorage", { setItem });
  write("save", "a long save");
  write("game", "new", "save");
  write("else", "x");
  expect([[...stored.keys()], savingTrouble()]).toEqual([["else"], "full"]);
  room = 100;
  write("else", "y");
  expect([stored.get("save"), stored.get("game"), savingTrouble()]).toEqual([
    "a long save",
    "new",
    null,
  ]);
});

test("room that is freed is used though nothing more is written", async () => {
  vi.useFakeTimers();
  const setItem = vi.fn().mockImplementationOnce(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  vi.stubGlobal("localStorage", { setItem });
  write("records", "won");
  expect(savingTrouble()).toBe("full");
  await vi.runAllTimersAsync();
  expect([savingTrouble(), setItem.mock.calls.length]).toEqual([null, 2]);
});

test("a text is replaced once, also by a tab whose storage lags", async () => {
  const held = new Set<string>();
  const request = async (name: string, _: object, work: (lock: unknown) => Promise<void>) => {
    if (held.has(name)) return work(null);
    await work(held.add(name));
    held.delete(name);
  };
  vi.stubGlobal("navigator", { locks: { request } });
  expect(await replace("records", "", "one")).toBe(true);
  remove("records"); // as the other tab still sees it
  expect(await replace("records", "", "other")).toBe(false);
  write("records", "one");
  expect([await replace("records", "one", "both"), read("records")]).toEqual([true, "both"]);
});

test("an object gives its members", () => {
  expect(members('{"sound": false}')).toEqual({ sound: false });
});

test.each([null, "", "{", "null", "7"])("%j gives none", (text) => {
  expect(members(text)).toEqual({});
});
