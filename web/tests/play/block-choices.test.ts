/** The menus ask the real engine only for games that it accepts. */

import { expect, test, vi } from "vitest";
import { GRIDS, TWISTS } from "../../src/engine/catalogue";
import type { Parameters, View } from "../../src/engine/view";
import {
  matchParameters,
  rematchParameters,
  TIMED_FORMS,
  timedChoice,
  timedParameters,
  withForm,
} from "../../src/play/line-up";
import { currentPerson } from "../../src/store/people";
import { changeSettings, readSettings } from "../../src/store/settings";
import { newEngine } from "../real-engine";

const handle = newEngine();

function problemWith(parameters: Parameters) {
  const family = { names: { first: "Cat" }, current: "first", records: {}, today: "2031-04-05" };
  return JSON.parse(handle(JSON.stringify({ op: "start", parameters, nonce: "n", ...family })))
    .problem;
}

test.each(GRIDS)(
  "every remembered choice on $name starts a game on that grid",
  ({ name: grid }) => {
    for (const { name: twist } of TWISTS) {
      changeSettings(readSettings({ together: { mode: "hotseat", grid, twist } }));
      const runs = TIMED_FORMS.map(({ name: form }) =>
        timedParameters({ ...currentPerson(), form, grid, twist }),
      );
      for (const parameters of [matchParameters(), ...runs]) {
        expect(problemWith(parameters), JSON.stringify(parameters)).toBeUndefined();
        expect(parameters.grid ?? "squares").toBe(grid);
      }
    }
  },
);

test("picking a game that blocks lack goes back to squares, and any other game keeps blocks", () => {
  const person = { ...currentPerson(), grid: "blocks" };
  for (const form of TIMED_FORMS) {
    const grid = form.name === "grow" ? "squares" : "blocks";
    expect(timedChoice({ ...person, ...withForm(person, form) })).toMatchObject({ form, grid });
  }
});

test.each([
  ["kids", "", "practice"],
  ["kids", "rush", "rush"],
  ["easy", "", "rush"],
] as const)(
  "a player at the level %s who has picked '%s' is offered %s",
  (level, form, offered) => {
    expect(timedChoice({ ...currentPerson(), level, form }).form.name).toBe(offered);
  },
);

test.each([
  ["", 820, 1180, "table"],
  ["", 390, 664, "hotseat"],
  ["table", 390, 664, "table"],
])("with the mode '%s' on %i by %i, a race is played again as %s", (mode, width, height, again) => {
  vi.stubGlobal("innerWidth", width);
  vi.stubGlobal("innerHeight", height);
  changeSettings(readSettings({ together: { mode } }));
  const players = [{ bot: null }, { bot: null }];
  const race = {
    kind: "match",
    device: null,
    grids: ["blocks"],
    players,
    again: { mode: "table" },
  };
  expect(rematchParameters(race as unknown as View).mode).toBe(again);
});
