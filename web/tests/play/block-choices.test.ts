/** The menus ask the real engine only for games that it accepts. */

import { expect, test } from "vitest";
import { GRIDS, TWISTS } from "../../src/engine/catalogue";
import type { Parameters } from "../../src/engine/view";
import {
  matchParameters,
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
