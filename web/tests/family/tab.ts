/** A tab of the game without its screens: the page's own modules round the real engine. */

import { vi } from "vitest";
import type { Parameters, Problem } from "../../src/engine/view";
import type { Context } from "../../src/shell/context";
import { newEngine } from "../real-engine";
import { limitStorage } from "../small-storage";
import { solution } from "../solution";

/** Lets false time pass. */
export const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);
export type Tab = Awaited<ReturnType<typeof openTab>>;

const KEY = "ubongo:/ubongo/:";
const storageListeners = new Set<(event: { key: string }) => void>();

/** Closes every tab at once, as a flat battery does. */
export function switchOff(): void {
  storageListeners.clear();
  // Clearing the timers also winds the false clock back to its start, so the time is set again.
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
}

/** Closes every tab, and starts again with storage that holds `quota` characters. */
export function newDevice(quota: number, stored: Record<string, string> = {}): void {
  switchOff();
  limitStorage(quota, (key) => {
    for (const listener of storageListeners) queueMicrotask(() => listener({ key }));
  });
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(KEY + key, text);
}

/** Opens a tab, and waits until it has done all that a start does. */
export async function openTab() {
  const handle = newEngine();
  const faults = { neverRecords: false, problems: [] as Problem[] };
  class Engine {
    async ask(request: { op: string }) {
      if (faults.neverRecords && request.op === "record") await new Promise(() => {});
      return JSON.parse(handle(JSON.stringify(request)));
    }
  }
  vi.resetModules();
  vi.doMock("../../src/engine/client", () => ({ Engine, EngineLost: class {} }));
  const listen = (type: string, listener: never) =>
    type === "storage" && storageListeners.add(listener);
  vi.stubGlobal("addEventListener", listen);
  const modules = {
    ...(await import("../../src/platform/storage")),
    ...(await import("../../src/store/people")),
    ...(await import("../../src/store/settings")),
    ...(await import("../../src/store/saved-games")),
    ...(await import("../../src/play/games")),
    ...(await import("../../src/play/cards")),
    ...(await import("../../src/play/line-up")),
    ...(await import("../../src/features/home/new-players")),
    ...(await import("../../src/features/more/backup")),
    ...(await import("../../src/features/safekeeping")),
  };
  // A move can come too late, as when a duel is already lost. The page shows no message for that.
  const refused = (problem: Problem) => problem.code === "not-now" || faults.problems.push(problem);
  const games = new modules.Games({ refresh() {}, happened() {}, ticked() {}, refused });
  const recorded = () => games.records.recording;
  const cards = new modules.Cards({ ask: games.ask, recorded, refresh() {} });
  games.status = { state: "ready" };
  const home = { router: { place: { page: "menu" } }, notices: { add() {} } };
  const refresh = () => modules.watch({ ...home, games, refresh } as unknown as Context);
  refresh();
  await pass(0);

  const session = () => {
    if (!games.session) throw new Error("No game is open.");
    return games.session;
  };
  return {
    ...modules,
    games,
    cards,
    faults,
    session,

    async start(parameters: Parameters) {
      await games.start(parameters);
      return session().view;
    },

    /** Goes on to the next puzzle, and returns whether there is one. */
    async advance() {
      while (!session().view.running && session().view.phase !== "over") {
        session().act("next");
        await pass(session().isPassing ? 500 : 0);
      }
      return session().view.running;
    },

    /** Lays the tiles of the first board on show, or only so many of them. */
    async solve(tiles?: number) {
      await pass(1500);
      const [board] = session().view.seats;
      for (const move of solution(board)?.slice(0, tiles) ?? []) {
        await session().report(board.seat, move, performance.now());
      }
      await pass(0);
    },

    async recordsOf(person: string) {
      const records = modules.read(modules.recordsKey(person)) ?? "";
      const request = { op: "records", records, today: "2031-04-30", level: "kids" } as const;
      const { records: view } = await games.ask(request);
      return { ...view, text: records };
    },
  };
}
