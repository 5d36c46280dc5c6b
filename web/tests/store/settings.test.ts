import { expect, test } from "vitest";
import { members, read } from "../../src/platform/storage";
import { changeSettings, readSettings } from "../../src/store/settings";

test("settings that gain a member need a new format, a fixture, and a line here", () => {
  changeSettings(readSettings({}));
  const { format, together, ...rest } = members(read("settings"));
  expect([format, Object.keys(rest).join(" "), Object.keys(Object(together)).join(" ")]).toEqual([
    5,
    "current language muted",
    "mode contest scoring rounds balance twist grid seats others watching",
  ]);
});
