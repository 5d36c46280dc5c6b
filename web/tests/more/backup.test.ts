/** The page's part of an import. The engine's answers are scripted; its own tests cover them. */

import { expect, test, vi } from "vitest";
import type { Reply } from "../../src/engine/asking";
import { MAX_BACKUP } from "../../src/engine/catalogue";
import type { Request } from "../../src/engine/requests";
import type { ImportPreview } from "../../src/engine/view";
import { limitStorage } from "../small-storage";

const KEY = "ubongo:/ubongo/:";
const MIA = {
  id: "a",
  name: "Mia",
  animal: "owl",
  stops: 1,
  days: 0,
  bests: 0,
  matches: 0,
} as const;
const CHANGES = {
  "person:first": '{"format":1,"animal":"owl","name":"Mia","seconds":45}',
  records: "hers",
  draft: "a teacher's",
};

function answer(choice = "new"): Reply<"merge"> {
  const preview: ImportPreview = {
    arrivals: [
      {
        person: MIA,
        choice,
        animal: "owl",
        lookalike: null,
        has_room: true,
        is_crowded_out: false,
      },
    ],
    here: [],
    teaching: { puzzles: 1, without_room: 0, tables: 0, results: 0, class_game: false },
    box: { choices: false, outlines: 0, without_room: 0 },
  };
  const seats = [{ person: "a" }, { person: "left-out" }, { bot: "hard", seconds: 45 }];
  const settings = JSON.stringify({ format: 2, muted: true, together: { seats } });
  return { preview, changes: CHANGES, ids: { a: "first" }, settings };
}

async function previewed(engine: (request: Request) => Reply<"merge"> = () => answer()) {
  vi.resetModules();
  const { Import } = await import("../../src/features/more/backup");
  const { people } = await import("../../src/store/people");
  const { settings } = await import("../../src/store/settings");
  const file = new Import(async (request) => engine(request));
  const failure = await file.open(new Blob(["{}"]));
  return { file, failure, people, settings, confirm: () => file.confirm(() => true) };
}

test("a preview stores nothing, and neither does a confirmation that was walked away from", async () => {
  const { file } = await previewed();
  await file.choose({ a: "out" });
  await file.confirm(() => false);
  expect(localStorage.length).toBe(0);
});

test("all is stored and seen at once, with a limit of 45 s and no seat for who was left out", async () => {
  const { confirm, people, settings } = await previewed();
  expect(await confirm()).toEqual({ isChanged: true, gamesWithoutRoom: 0 });
  expect(people()).toMatchObject([{ name: "Mia", seconds: 45 }]);
  const seats = [{ person: "first" }, { bot: "hard", seconds: 45 }];
  for (const each of [settings, JSON.parse(localStorage.getItem(`${KEY}settings`) ?? "")]) {
    expect(each).toMatchObject({ muted: true, together: { seats } });
  }
});

test.each([...Object.keys(CHANGES), "settings"])(
  "with no room for %s nothing is stored, and it says so",
  async (refused) => {
    const stored = new Map([[`${KEY}records`, "ours"]]);
    vi.stubGlobal("localStorage", {
      getItem: (key: string) => stored.get(key) ?? null,
      removeItem: (key: string) => stored.delete(key),
      setItem(key: string, text: string) {
        if (key === KEY + refused) throw new DOMException("full", "QuotaExceededError");
        stored.set(key, text);
      },
    });
    const { confirm, people, settings } = await previewed();
    expect(await confirm()).toBe("no-room");
    expect([...stored]).toEqual([[`${KEY}records`, "ours"]]);
    expect([people()[0]?.name, settings.muted]).toEqual(["", false]);
  },
);

test("what another tab plays during the merge is merged too", async () => {
  const seen: unknown[] = [];
  const { confirm } = await previewed((request) => {
    if (request.op === "merge" && seen.push(request.stored.records) === 1) {
      localStorage.setItem(`${KEY}records`, "just played");
    }
    return answer();
  });
  await confirm();
  expect(seen).toEqual([undefined, "just played"]);
});

test("if another tab's change alters who joins whom, that is shown before it is done", async () => {
  const { confirm, file } = await previewed((request) =>
    answer("stored" in request && request.stored["person:other"] ? "other" : "new"),
  );
  localStorage.setItem(`${KEY}person:other`, '{"animal":"owl"}');
  expect([await confirm(), localStorage.length]).toEqual(["changed-elsewhere", 1]);
  expect(file.preview?.arrivals[0]?.choice).toBe("other");
  expect(await confirm()).toEqual({ isChanged: true, gamesWithoutRoom: 0 });
});

test("a file that kills the engine is not tried for ever, and a huge one not at all", async () => {
  const engine = vi.fn(() => ({}));
  const { file, failure } = await previewed(engine);
  expect(failure).toBe("interrupted");
  expect(await file.open(new Blob([" ".repeat(MAX_BACKUP + 1)]))).toMatchObject({
    code: "huge-backup",
  });
  expect(engine).toHaveBeenCalledOnce();
});

test("the time chooser offers a limit that somebody has, and an unusable one counts as unset", async () => {
  for (const [order, seconds] of [45, 4, 601, 7.5].entries()) {
    localStorage.setItem(`${KEY}person:p${order}`, JSON.stringify({ order, seconds }));
  }
  const { people } = await previewed();
  const { timeOptions } = await import("../../src/widgets/switches");
  expect(people().map(({ seconds }) => seconds)).toEqual([45, null, null, null]);
  expect(timeOptions().map(({ value }) => value)).toEqual([30, 45, 60, 90, 120, 0]);
});

test("a game that has no room stays in the file, and everything else is imported", async () => {
  limitStorage(2000);
  const game = (id: string, save: string) => ({ id, label: "{}", save, pupil: "" });
  const games = [game("big", " ".repeat(2000)), game("small", "moves")];
  const { confirm, people } = await previewed(() => ({ ...answer(), games }));
  expect(await confirm()).toEqual({ isChanged: true, gamesWithoutRoom: 1 });
  const stored = ["game:big", "save:small"].map((key) => localStorage.getItem(KEY + key));
  expect([people()[0]?.name, ...stored]).toEqual(["Mia", null, "moves"]);
});
