import { beforeEach, expect, test, vi } from "vitest";
import type { View } from "../../src/engine/view";
import { write } from "../../src/platform/storage";
import { wayTo } from "../../src/play/cards";
import { excuseSolvers, markAsTaught, newcomersAt, subjectOfGame } from "../../src/play/newcomers";
import type { Context } from "../../src/shell/context";
import { leaveLesson, openCard, openLesson } from "../../src/shell/launch";
import { Router } from "../../src/shell/router";
import type { PageRoute } from "../../src/shell/routes";
import { addPerson, changePerson, currentPerson, recordsKey } from "../../src/store/people";
import { Slot } from "../../src/store/slot";
import { label } from "../store/labels";

let context: Context;

beforeEach(() => {
  history.replaceState(null, "", "/ubongo/");
  changePerson(currentPerson().id, { name: "Ann" });
  context = { router: new Router(() => {}, false), startGame: vi.fn() } as unknown as Context;
});

const matchOf = (...ids: string[]) => wayTo("choice", { players: "A,B,C,D", people: ids.join() });

test("a card leads all its newcomers through the lesson without asking the engine", () => {
  const [bob, cem] = [addPerson({}), addPerson({})];
  const way = matchOf(bob, "", addPerson({ taught: true }), cem);
  openCard(context, way);
  expect(context.router.place).toMatchObject({ page: "lesson", pupils: [bob, cem] });
  leaveLesson(context, context.router.place as PageRoute);
  expect(context.router.place).toMatchObject({ page: "game", way, waits: true });
});

test.each(
  Object.entries({
    "has had it": (id: string) => changePerson(id, { taught: true }),
    "has results": (id: string) => write(recordsKey(id), "{}"),
    "has begun a game": (id: string) =>
      new Slot().store(label("x", { owners: [id], stage: 1 }), "save", "player"),
  }),
)("nobody is sent to the lesson who %s", (_, play) => {
  play(currentPerson().id);
  openCard(context, wayTo("today"));
  expect(context.router.place.page).toBe("game");
});

test("a guest's page stays open below the lesson, which returns to it", () => {
  const { router } = context;
  const guest = { page: "guest", at: "code" } as const;
  router.open(guest);
  openLesson(context, "tiles", [currentPerson()]);
  expect(router.placeBelowLesson).toBe(guest);
  leaveLesson(context, router.place as PageRoute);
  expect(router.place).toBe(guest);
});

test("a game offers the lesson for people on this device, and not for bots or other devices", () => {
  const bob = addPerson({ name: "Bob" });
  const players = [{ person: bob }, { bot: "easy" }, { person: "" }];
  const names = (device: object | null, ...seats: number[]) =>
    newcomersAt({ players, device, grids: ["squares"] } as View, seats).map(({ name }) => name);
  expect(names(null, 0, 1)).toEqual(["Bob"]);
  expect(names(null, 0, 1, 2)).toEqual(["Bob", "Ann"]);
  expect(names({ own: 2 }, 0, 1, 2)).toEqual(["Ann"]);
});

/** Taps the card of a solo game on this grid, and returns the subject of its lesson, if it has one. */
function lessonBefore(grid: string) {
  openCard(context, wayTo("choice", { mode: "solo", grid }));
  return (context.router.place as PageRoute).subject;
}

test("whoever knows flat tiles is taught blocks once, and is not taught tiles afterwards", () => {
  const { id } = currentPerson();
  write(recordsKey(id), "{}");
  new Slot().store(label("x", { owners: [id], stage: 1 }), "save", "player");
  expect(lessonBefore("blocks")).toBe("blocks");
  markAsTaught(currentPerson(), "blocks");
  expect([lessonBefore("blocks"), lessonBefore("squares")]).toEqual([undefined, undefined]);
});

test.each([
  [{ grid: " Blocks" }, "blocks"],
  [{ puzzle: "BQ5-BV3-BT4_xx.xx_blocks_spare" }, "blocks"],
  [{ puzzle: "I2-L3_xxx.xxo", players: "blocks" }, "tiles"],
])("a link with %o is offered the lesson on %s", (parameters, subject) => {
  expect(subjectOfGame(parameters)).toBe(subject);
});

test("whoever began with blocks is still taught flat tiles", () => {
  markAsTaught(currentPerson(), "blocks");
  write(recordsKey(currentPerson().id), "{}");
  expect(lessonBefore("squares")).toBe("tiles");
});

test.each([
  ["blocks", "solved", undefined],
  ["blocks", "solving", "blocks"],
  ["squares", "solved", "blocks"],
])("after a puzzle on %s that is %s, the lesson due is %s", (grid, status, due) => {
  const seats = [{ seat: 0, grid, status }];
  excuseSolvers({ players: [{}], device: null, grids: [grid], seats } as unknown as View);
  expect(lessonBefore("blocks")).toBe(due);
});
