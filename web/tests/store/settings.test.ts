import { expect, test } from "vitest";
import { members, read } from "../../src/platform/storage";
import { changeSettings, readSettings } from "../../src/store/settings";

test("settings that gain a member need a new format, a fixture, and a line here", () => {
  changeSettings(readSettings({}));
  const { format, together, ...rest } = members(read("settings"));
  expect([format, Object.keys(rest).join(" "), Object.keys(Object(together)).join(" ")]).toEqual([
    6,
    "current language muted",
    "mode contest scoring rounds balance twist grid seats others watching",
  ]);
});

test("only a family that has chosen nothing gets the quick match", () => {
  expect(readSettings({}).together).toMatchObject({ mode: "", rounds: 3, balance: true });
  const chosen = readSettings({ together: { mode: "hotseat", seats: [] } });
  expect(chosen.together).toMatchObject({ mode: "hotseat", rounds: 9, balance: false });
});
