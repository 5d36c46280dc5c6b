import { afterEach, beforeEach, describe, expect, test } from "vitest";
import type { View } from "../../src/engine/view";
import { isChildWatching } from "../../src/play/audience";
import { matchParameters, newBot, newGuest, presetChange } from "../../src/play/line-up";
import { addPerson, changePerson } from "../../src/store/people";
import { changeSettings, settings, type Together } from "../../src/store/settings";
import { duration, useWholeSeconds } from "../../src/text/text";

function choose(change: Partial<Together>): void {
  changeSettings({ together: { ...settings.together, ...change } });
}

describe("a new Kids player", () => {
  let child = "";

  beforeEach(() => {
    child = addPerson({ level: "kids" });
    const parent = addPerson({ level: "hard" });
    const kidsBot = { ...newBot(), level: "kids" as const };
    choose({ mode: "", grid: "squares", seats: [{ person: child }, { person: parent }, kidsBot] });
  });

  test.each([
    ["quick", "0,60,60", "1"],
    ["box", "60,60,60", undefined],
    ["team", "60,60,60", undefined],
  ])("in %s, the times are %s", (preset, seconds, helping) => {
    choose(presetChange(preset));
    const parameters = matchParameters();
    expect([parameters.seconds, parameters.helping]).toEqual([seconds, helping]);
  });

  test("keeps a time that a parent has chosen, even the usual one", () => {
    changePerson(child, { seconds: 60 });
    choose(presetChange("quick"));
    expect(matchParameters().seconds).toBe("60,60,60");
  });

  test.each([
    [null, "0,120,120"],
    [90, "180,120,120"],
    [400, "600,120,120"],
  ])("on blocks, with their own time at %s, the times are %s", (own, seconds) => {
    changePerson(child, { seconds: own });
    choose({ ...presetChange("quick"), grid: "blocks" });
    expect(matchParameters().seconds).toBe(seconds);
  });

  test("has no clock on a device of their own either", () => {
    const others = [{ ...newGuest(), level: "kids" as const }, newGuest()];
    choose({ ...presetChange("quick"), mode: "devices", watching: true, others });
    expect(matchParameters().seconds).toBe("0,60");
  });
});

describe("tenths of a second", () => {
  afterEach(() => useWholeSeconds(false));
  const players = [{ is_child: false }, { is_child: true }];

  test.each([
    ["a screen that a child shares", null, "12 s"],
    ["the child's own device", { own: 1 }, "12 s"],
    ["the parent's own device", { own: 0 }, "12.3 s"],
  ])("on %s", (_, device, text) => {
    useWholeSeconds(isChildWatching({ players, device } as View));
    expect(duration(12_345).replace(/\s/, " ")).toBe(text);
  });
});
