import { expect, test, vi } from "vitest";
import {
  keysAfter,
  members,
  read,
  remove,
  whenStorageFails,
  write,
} from "../../src/platform/storage";

test("a text is kept under a key that names the site's folder", () => {
  expect(write("save", "text")).toBe(true);
  expect([read("save"), localStorage.getItem("ubongo:/ubongo/:save")]).toEqual(["text", "text"]);
  remove("save");
  expect(read("save")).toBeNull();
});

test("only this site's keys are listed", () => {
  localStorage.setItem("ubongo:/ubongo/inner/:game:theirs", "");
  for (const key of ["game:a", "game:b", "settings"]) write(key, "");
  expect(keysAfter("game:").sort()).toEqual(["a", "b"]);
});

test("storage that refuses throws nothing, and is reported once", () => {
  const refuse = () => {
    throw new Error("denied");
  };
  vi.stubGlobal("localStorage", new Proxy({}, { get: refuse, ownKeys: refuse }));
  const report = vi.fn();
  whenStorageFails(report);
  remove("save");
  expect([read("save"), keysAfter("")]).toEqual([null, []]);
  expect(report).not.toHaveBeenCalled();
  expect([write("save", "1"), write("save", "2")]).toEqual([false, false]);
  expect(report).toHaveBeenCalledOnce();
});

test("an object gives its members", () => {
  expect(members('{"sound": false}')).toEqual({ sound: false });
});

test.each([null, "", "{", "null", "7"])("%j gives none", (text) => {
  expect(members(text)).toEqual({});
});
