import { beforeEach, expect, test, vi } from "vitest";
import { Router } from "../../src/shell/router";
import { trailTo } from "../../src/shell/routes";

/** As in a browser, `go` arrives later: at `settle`. */
class History {
  entries = [{ state: null as unknown, address: "/ubongo/" }];
  index = 0;
  hasLeft = false;
  private due: number[] = [];

  get state() {
    return this.entries[this.index]?.state;
  }

  get length() {
    return this.entries.length;
  }

  get address() {
    return this.entries[this.index]?.address;
  }

  replaceState(state: unknown, _: string, address: string) {
    this.entries[this.index] = { state: structuredClone(state), address };
  }

  pushState(state: unknown, _: string, address: string) {
    this.entries.length = ++this.index;
    this.replaceState(state, "", address);
  }

  go(steps: number) {
    this.due.push(steps);
  }

  settle(...steps: number[]) {
    this.due.push(...steps);
    for (let step = this.due.shift(); step; step = this.due.shift()) {
      this.hasLeft ||= this.index + step < 0;
      if (!this.entries[this.index + step]) continue;
      this.index += step;
      popped({ state: this.state });
    }
  }
}

const GAME = { page: "game", id: "abc", link: "" } as const;
let browser: History;
let popped: (event: object) => void;
let touch: () => void;
let arrivals: boolean[];

function start(ownsHistory = true) {
  return new Router((leftPlay) => arrivals.push(leftPlay), ownsHistory);
}

beforeEach(() => {
  browser = new History();
  arrivals = [];
  vi.stubGlobal("history", browser);
  vi.spyOn(window, "addEventListener").mockImplementation((type, listener) => {
    if (type === "popstate") popped = listener as typeof popped;
    if (type === "pointerup") touch = listener as typeof touch;
  });
});

test.each([
  ["", "", { page: "menu" }],
  ["?lang=de", "#nonsense", { page: "menu" }],
  ["", "#records", { page: "records" }],
  ["", "#game=abc", GAME],
  ["?seed=1&utm=x&mode=solo", "", { page: "game", id: "", link: "mode=solo&seed=1" }],
  ["?mode=solo&journey=5).", "", { page: "game", id: "", link: "mode=solo&journey=5" }],
  ["?journey=5&mode=solo%2C", "", { page: "game", id: "", link: "mode=solo&journey=5" }],
  [
    "?mode=table&players=A,bot:easy).",
    "",
    { page: "game", id: "", link: "mode=table&players=A%2Cbot%3Aeasy" },
  ],
  ["?mode=table&players=A,B.", "", { page: "game", id: "", link: "mode=table&players=A%2CB." }],
  ["?mode=solo&seed=etc.", "", { page: "game", id: "", link: "mode=solo&seed=etc." }],
  ["", "#join).", { page: "join" }],
])("the address %s%s", (search, hash, place) => {
  expect(trailTo({ search, hash }).at(-1)).toEqual(place);
});

test("Back goes up one step, and Forward down again", () => {
  const router = start();
  router.open({ page: "rules" });
  router.open({ page: "lesson" });
  browser.settle(-1);
  expect([router.place.page, browser.address]).toEqual(["rules", "/ubongo/#rules"]);
  browser.settle(1);
  expect(router.place.page).toBe("lesson");
});

test("Back out of a running game stays in it, and says so", () => {
  const router = start();
  router.home(GAME);
  router.guard();
  browser.settle(-1);
  expect([router.place, arrivals]).toEqual([GAME, [false, true]]);
  browser.settle(-1);
  expect([router.place.page, browser.hasLeft]).toEqual(["menu", false]);
});

test("a guard that no touch stood behind gets another at the next, and Back may skip to either", () => {
  const router = start();
  router.home(GAME);
  router.guard();
  const before = browser.length;
  touch();
  touch();
  expect(browser.length).toBe(before + 1);
  browser.settle(-2);
  expect([router.place, arrivals.at(-1)]).toEqual([GAME, true]);
  router.guard();
  touch();
  expect(browser.length).toBe(before);
});

test("a move made while the browser is still on its way back is not undone", () => {
  const router = start();
  router.open({ page: "rules" });
  router.open({ page: "lesson" });
  router.home();
  router.open({ page: "settings" });
  browser.settle();
  expect([router.place.page, browser.address, browser.index]).toEqual([
    "settings",
    "/ubongo/#settings",
    1,
  ]);
});

test("a reload keeps the whole trail", () => {
  const router = start();
  router.open({ page: "rules" });
  router.open({ page: "lesson" });
  const reloaded = start();
  reloaded.up();
  browser.settle();
  expect([reloaded.place.page, browser.index]).toEqual(["rules", 1]);
});

test("a frame adds nothing to its host's history", () => {
  const router = start(false);
  router.home(GAME);
  router.guard();
  router.home();
  browser.settle();
  expect([browser.length, browser.hasLeft]).toEqual([1, false]);
});
