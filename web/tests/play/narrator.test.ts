import { afterEach, expect, test, vi } from "vitest";
import type { EventView, View } from "../../src/engine/view";
import type { Person } from "../../src/store/people";
import { ANDROID_FIREFOX, FakeSpeech, IPHONE, LINUX_FIREFOX, useBrowser } from "../fake-speech";

const seat = (person: string, place: number | null = null) => ({
  name: "",
  person,
  bot: null,
  place,
});
const BOT = { ...seat(""), bot: "easy" };
const MATCH = {
  kind: "match",
  phase: "solving",
  players: [seat("first"), seat("second"), BOT],
  turn: [],
  sides: [],
  slow_bots: [],
  hints: [],
  seats: [{ grid: "squares" }],
};
const HINTED = { kind: "run", hint: { advice: "take" }, players: [seat("first")] };
const HANDOVER = { phase: "handover", turn: [1, 2] };
const solved = (seat: number) => ({ kind: "solved", seat });

afterEach(() => void Reflect.deleteProperty(document, "hidden"));

/** The cat is as given. The bear has speech off. */
async function device(cat: Partial<Person> = { level: "kids" }, userAgent = ANDROID_FIREFOX) {
  const speech = new FakeSpeech();
  const browser = useBrowser(userAgent);
  await import("../../src/text/beyond-home");
  (await import("../../src/store/people")).changePerson("first", cat);
  const { narrate } = await import("../../src/play/narrator");
  const game = { view: {} as View };
  /** Returns all that is being said, or waits to be. */
  const show = (view: object, ...events: object[]) => {
    game.view = { ...MATCH, ...view } as unknown as View;
    narrate(game, events as EventView[]);
    vi.runAllTimers();
    return speech.texts;
  };
  return { show, speech, browser };
}

test("turns and winners are spoken, each in place of the last", async () => {
  const { show } = await device();
  const placed = (...places: (number | null)[]) =>
    MATCH.players.map((each, at) => ({ ...each, place: places[at] }));
  expect(show(HANDOVER)).toEqual(["Bear, your turn!"]);
  expect(show({ phase: "results", players: placed(2, null, 1) })).toEqual([
    "Sleepy wins the round!",
  ]);
  expect(show({ phase: "results" })).toEqual(["Nobody finished this round."]);
  expect(show({ phase: "over", players: placed(1, 2, 3) })).toEqual(["Cat wins the match!"]);
  expect(show({ phase: "over", players: placed(1, 1, 3) })).toEqual([
    "Cat, Bear: you share the win!",
  ]);
  expect(show({ phase: "ready", is_race: true, turn: [0, 1] })).toEqual([]);
});

test("a team hears its hints, and never whose fault a round was", async () => {
  const { show } = await device();
  const hints = [{ by: 1, to: 0, hint: HINTED.hint }];
  expect(show({ hints }, { kind: "hinted" })).toEqual(["Use this tile next."]);
  const sides = [{ seats: [0, 1, 2] }, { seats: [], has_won: true }];
  expect(show({ phase: "results", sides, slow_bots: [] })).toEqual(["The hyena takes the ruby!"]);
});

test("a hint about blocks is spoken in their words", async () => {
  const { show } = await device();
  await import("../../src/text/blocks");
  const hint = { advice: "take", needs_flip: true };
  expect(show({ ...HINTED, hint, seats: [{ grid: "blocks" }] }, { kind: "hinted" })).toEqual([
    "Use this block next. It needs another side down.",
  ]);
});

test("a hint is spoken each time that it is given, and stops with a pause", async () => {
  const { show, speech } = await device();
  expect(show(HINTED, { kind: "hinted" })).toEqual(["Use this tile next."]);
  speech.finish();
  expect(show(HINTED, { kind: "placed" })).toEqual([]);
  expect(show(HINTED, { kind: "hinted" })).toEqual(["Use this tile next."]);
  expect(show({ ...HINTED, paused: true })).toEqual([]);
});

test.each([
  [{ level: "easy" }, 0],
  [{ level: "easy", speaks: true }, 1],
  [{ level: "kids", speaks: false }, 0],
] as const)("a choice counts for more than the level: %o", async (cat, sentences) => {
  expect((await device(cat)).show(HANDOVER)).toHaveLength(sentences);
});

test("a solve is called for any person on this device, and the next view lets it finish", async () => {
  const { show } = await device({});
  expect(show({}, solved(2))).toEqual([]);
  expect(show({ device: { own: 0 } }, solved(1))).toEqual([]);
  expect(show({}, solved(1))).toEqual(["Ubongo!"]);
  expect(show({ phase: "results" })).toEqual(["Ubongo!"]);
});

test("a guest is spoken to as the current player", async () => {
  const view = { phase: "results", device: { own: 1 }, players: [BOT, seat("")] };
  expect((await device()).show(view)).toHaveLength(1);
});

test("a typed name is never spoken, whether it is a player's, a guest's or from a link", async () => {
  const { show } = await device({ level: "kids", name: "Nele" });
  const players = [
    { ...seat("first", 1), name: "Nele" },
    { ...seat("", 1), name: "Ole", animal: "fox" },
    { ...seat("", 1), name: "Sam" },
    { ...seat("", 1), name: "Yara", animal: "owl", vacant: true },
  ];
  const all = "Cat, Fox, Bear, Owl";
  expect(show({ players, phase: "handover", turn: [0] })).toEqual(["Cat, your turn!"]);
  expect(show({ players, phase: "results" })).toEqual([`${all} wins the round!`]);
  expect(show({ players, phase: "over" })).toEqual([`${all}: you share the win!`]);
  const sides = [{ seats: [0] }, { seats: [1], has_won: true }];
  expect(show({ players, sides, phase: "results" })).toEqual(["Fox takes the ruby!"]);
  expect(show({ players, sides, phase: "over" })).toEqual(["Fox wins!"]);
});

test("Firefox on Linux is asked for voices only if a player has speech on", async () => {
  const { show, speech } = await device({}, LINUX_FIREFOX);
  dispatchEvent(new Event("pointerup"));
  show(HANDOVER);
  show({}, solved(0));
  expect(speech.getVoices).not.toHaveBeenCalled();
  expect((await device({ speaks: true }, LINUX_FIREFOX)).show({}, solved(0))).toEqual(["Ubongo!"]);
});

test.each(["pointerup", "click", "keydown"])("iOS speaks after a %s", async (type) => {
  const { show, browser } = await device({}, IPHONE);
  browser.userActivation.isActive = true;
  dispatchEvent(new Event(type));
  expect(show({}, solved(0))).toContain("Ubongo!");
});

test("it is silent when muted, out of sight, or in a browser that cannot speak", async () => {
  const { show } = await device();
  const { settings } = await import("../../src/store/settings");
  settings.muted = true;
  expect(show(HANDOVER, solved(0))).toEqual([]);
  settings.muted = false;
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  expect(show({}, solved(0))).toEqual([]);
  Reflect.deleteProperty(document, "hidden");
  vi.stubGlobal("speechSynthesis", undefined);
  expect(show(HANDOVER, solved(0))).toEqual([]);
  expect(show({})).toEqual([]);
});
