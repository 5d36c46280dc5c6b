/** A race is fair whatever the network does. Time is false here, and all else is the game's own. */

import { describe, expect, test } from "vitest";
import type { Lay, TileMove } from "../../src/engine/moves";
import type { MatchView, SeatView } from "../../src/engine/view";
import { LONGEST_ROLL_MS } from "../../src/features/devices/guest-game";
import { ROLL_MS } from "../../src/play/pacing";
import { solution } from "../solution";
import { Connection, over } from "./network";
import { type Guest, Host, pass, setUp, solve } from "./table";

async function table(parameters: Record<string, string> = {}, names = ["Ben", "Cy"]) {
  const guests = setUp(...names);
  const host = await new Host().start({ players: `Ada${",".repeat(names.length)}`, ...parameters });
  for (const guest of guests) await guest.join(host);
  return [host, ...guests] as [Host, Guest, Guest];
}

const cut = ({ line }: Guest, ms: number) => line.cut(ms);
const times = ({ players }: MatchView) => players.map(({ time }) => time);
const roll = (host: Host) => host.act("next", ROLL_MS + 20);

describe("a guest who is cut off", () => {
  test("is timed for all that they saw during the host's pause", async () => {
    const [host, ben] = await table({}, ["Ben"]);
    await roll(host);
    await pass(2000);
    cut(ben, 10_000);
    await host.act("pause", 7000);
    await host.act("next", 3500);
    await solve(ben.session);
    await pass(100);
    expect(times(host.view)[1]).toBeCloseTo(12_500, -3);
  });

  test("at the roll has the whole of their hourglass", async () => {
    const [host, ben] = await table({ seconds: "10" }, ["Ben"]);
    cut(ben, 8000);
    await host.act("next", 8200);
    expect(ben.session?.time.elapsed).toBeLessThan(300);
    await pass(9500);
    await solve(ben.session);
    await pass(100);
    expect(times(host.view)).toEqual([null, expect.closeTo(9700, -3)]);
  });

  test("sees their Ubongo at once, and it counts after the sand", async () => {
    const [host, ben] = await table({ seconds: "10" }, ["Ben"]);
    await roll(host);
    await pass(7000);
    cut(ben, 8000);
    await pass(1000);
    await solve(ben.session);
    expect(ben.view?.seats[0]?.status).toBe("solved");
    await pass(10_000);
    expect([host.view.phase, times(host.view)]).toEqual(["results", [null, 8000]]);
  });

  test("is told when the host had ended the turn before their solve came", async () => {
    const [host, ben] = await table({}, ["Ben"]);
    await roll(host);
    cut(ben, 8000);
    await solve(ben.session);
    await host.act("pause");
    await host.act("give-up", 9000);
    expect([times(host.view), ben.connection.game?.isShowingMissedSolve]).toEqual([
      [null, null],
      true,
    ]);
  });

  test("and reloads has their solve counted when they are back", async () => {
    const [host, ben] = await table({}, ["Ben"]);
    await roll(host);
    await pass(4000);
    cut(ben, 5000);
    await solve(ben.session);
    await ben.reload();
    expect([ben.connection.ending, ben.connection.hasUnconfirmedSolve]).toEqual(["used", true]);
    await host.act("pause", 25_000);
    await ben.join(host);
    expect([times(host.view), ben.connection.hasUnconfirmedSolve]).toEqual([[null, 4000], false]);
  });
});

describe("a guest who builds with blocks", () => {
  async function builder() {
    const [host, ben] = await table({ grid: "blocks", level: "hard" }, ["Ben"]);
    await roll(host);
    const moves = solution(ben.view?.seats[0] as SeatView) ?? [];
    const make = (move: TileMove) => void ben.session?.report(1, move, performance.now());
    return { host, ben, moves, make };
  }

  test("sees the same building during a cut as the host makes of the moves", async () => {
    const { host, ben, moves, make } = await builder();
    const spots = () => ben.view?.seats[0]?.tiles.map(({ lie }) => lie?.spot);
    cut(ben, 2000);
    moves.forEach(make);
    await pass(0);
    const foreseen = spots();
    expect(ben.view?.seats[0]?.status).toBe("solved");
    await pass(3000);
    expect([times(host.view)[1], ben.connection.hasUnconfirmedSolve]).toEqual([
      expect.any(Number),
      false,
    ]);
    expect(spots()).toEqual(foreseen);
  });

  test("drops and returns to the same building, and is not timed while the blocks load", async () => {
    const { host, ben, moves, make } = await builder();
    const spots = () => ben.view?.seats[0]?.tiles.map(({ lie }) => lie?.spot);
    moves.slice(0, -1).forEach(make);
    await pass(4000);
    const before = spots();
    await ben.reload();
    await host.act("pause");
    ben.delayCode(9000);
    await ben.join(host);
    await host.act("next", 5000);
    expect([host.view.running, ben.session?.time.running]).toEqual([true, false]);
    await pass(6000);
    expect(spots()).toEqual(before);
    make(moves.at(-1) as Lay);
    await pass(100);
    expect(times(host.view)[1]).toBeCloseTo(4000 + 2000, -3);
  });

  test("has their solve counted after a reload, though the host has a block in the way", async () => {
    const { host, ben, moves, make } = await builder();
    const [first, last] = [moves[0] as Lay, moves.at(-1) as Lay];
    make({ ...last, row: first.row, column: first.column });
    await pass(100);
    cut(ben, 5000);
    make({ do: "clear" });
    moves.forEach(make);
    await pass(0);
    await ben.reload();
    await host.act("pause", 25_000);
    await ben.join(host);
    expect(times(host.view)).toEqual([null, expect.any(Number)]);
  });
});

describe("a cut that ends the connection", () => {
  test.each([
    ["team", 18_000, true, [1, 1]],
    ["duel", 18_000, true, [0, 1]],
    ["gems", 18_000, true, [3, 4]],
    ["team", 25_000, false, [1, 1]],
  ])("loses no solve in %s after %i ms", async (contest, length, mayFail, scores) => {
    const [host, ben] = await table({ contest, scoring: "no-luck" }, ["Ben"]);
    await roll(host);
    ben.line.cut(length, mayFail);
    await pass(1000);
    await solve(ben.session);
    await pass(1000);
    await solve(host.session);
    await pass(length);
    expect([ben.connection.ending, host.view.phase]).toEqual(["lost", "solving"]);
    await host.act("pause", 60_000);
    await ben.join(host);
    await host.act("next", 2000);
    expect(host.view.players.map(({ score }) => score)).toEqual(scores);
  });

  test("holds the round for 20 seconds from when the others are done", async () => {
    const [host, ben] = await table({ contest: "team" }, ["Ben"]);
    await roll(host);
    cut(ben, 18_000);
    await pass(50_000);
    await solve(host.session);
    await pass(19_000);
    expect(host.view.phase).toBe("solving");
    await pass(1500);
    expect(host.view.phase).toBe("showing");
  });
});

describe("the last guest who is solving", () => {
  async function lastOne() {
    const [host, ben] = await table({}, ["Ben"]);
    await roll(host);
    await solve(host.session);
    await pass(3000);
    return [host, ben] as const;
  }

  test("can reload, be invited again and go on from their own time", async () => {
    const [host, ben] = await lastOne();
    await ben.reload();
    await pass(15_000);
    await host.act("pause", 60_000);
    await ben.join(host);
    await host.act("next", 1020);
    await solve(ben.session);
    await pass(100);
    expect(times(host.view)[1]).toBe(4000);
  });

  test("is waited for 20 seconds after a reload, and not at all after leaving", async () => {
    const [host, ben] = await lastOne();
    await ben.reload();
    await pass(19_000);
    expect(host.view.phase).toBe("solving");
    await pass(1500);
    expect(host.view.phase).toBe("showing");

    const [other, leaver] = await lastOne();
    leaver.connection.leave(false);
    await pass(100);
    expect(other.view.phase).toBe("showing");
  });
});

test("a guest records a duel at the deciding solve, and only once", async () => {
  const [host, ben] = await table({ contest: "duel" }, ["Ben"]);
  for (let round = 1; round <= 5; round++) {
    if (round > 1) await host.act("next");
    await roll(host);
    expect(ben.wins).toEqual([]);
    await solve(ben.session);
    await pass(2000);
  }
  expect([host.view.phase, ben.wins]).toEqual(["results", [true]]);
  await host.act("next");
  expect([host.view.phase, ben.wins]).toEqual(["over", [true]]);
});

describe("a seat", () => {
  const seats = (...guests: Guest[]) => guests.map(({ view }) => view?.device?.own);

  test("is its guest's again, though the other is connecting to it", async () => {
    const [host, ben, cy] = await table();
    await host.reload();
    await pass(1000);
    for (const guest of [cy, ben]) {
      cut(guest, guest === cy ? 3000 : 1000);
      await guest.join(host);
    }
    await pass(4000);
    expect(seats(ben, cy)).toEqual([1, 2]);
  });

  test("is its guest's again, though their last page still seems to be there", async () => {
    const [host, ben, cy] = await table();
    cut(cy, 5000);
    await cy.reload();
    ben.connection.leave(false);
    await pass(6000);
    for (const guest of [cy, ben]) await guest.join(host);
    expect(seats(ben, cy)).toEqual([1, 2]);
  });

  test("is its guest's again after a rematch that began without them", async () => {
    const [host, ben, cy] = await table();
    for (const guest of [ben, cy]) guest.connection.leave(false);
    await pass(1000);
    await host.start({}, "another");
    for (const guest of [cy, ben]) await guest.join(host);
    expect(seats(ben, cy)).toEqual([1, 2]);
  });

  test("is found by its name on a device that has kept nothing", async () => {
    const [host, ben, cy] = await table();
    await host.reload();
    await pass(1000);
    for (const store of [localStorage, sessionStorage]) store.clear();
    for (const guest of [cy, ben]) await guest.join(host);
    expect(seats(ben, cy)).toEqual([1, 2]);
  });

  test("that a bot has taken is not made up for with somebody else's", async () => {
    const [host, ben, cy] = await table();
    await host.reload();
    await pass(1000);
    await host.session.send({ do: "seat-bot", seat: 1 });
    for (const guest of [ben, cy]) await guest.join(host);
    expect([ben.connection.ending, ...seats(ben, cy)]).toEqual(["seat-taken", undefined, 2]);
  });
});

describe("pairing", () => {
  test.each([
    [false, null],
    [true, "expired"],
  ])("shows a new invitation when the old may be spoilt (for certain: %s)", async (sure, fault) => {
    const [ben] = setUp("Ben") as [Guest];
    const host = await new Host().start({});
    const old = await host.invitation();
    host.party.renewInvitation(sure);
    expect(await host.invitation()).not.toBe(old);
    expect(await host.party.admit(await ben.scan(old))).toBe(fault);
  });

  test("tells a guest whose connection fails, and their new reply gets in", async () => {
    const [ben] = setUp("Ben") as [Guest];
    const host = await new Host().start({});
    await ben.scan(await host.invitation());
    Connection.latest.fail();
    expect(ben.connection.delay).toBe("failed");
    over(ben.line, () => ben.connection.renewReply());
    await pass(0);
    await host.party.admit(`“${ben.connection.reply}”.`);
    await pass(100);
    expect([ben.connection.delay, ben.view?.device?.own]).toEqual([null, 1]);
  });
});

describe("with random cuts, pauses, rolls and reloads", () => {
  const [STEP, LIMIT] = [100, 15_000];
  const RACES = process.env.UBONGO_WIDE ? 16 : 4; // check.py --all sets it
  const met = new Set<string>();

  /** One guest at one puzzle. */
  interface Go {
    needs: number;
    isSolved: boolean;
    wasTold: boolean;
  }

  test.each(Array.from({ length: RACES }, (_, seed) => seed))("race %i is fair", async (seed) => {
    let state = (seed + 1) * 7919;
    const random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
    const every = (seconds: number) => random() < STEP / (1000 * seconds);
    const [host, ...guests] = await table({ seed: `${seed % 3}`, seconds: `${LIMIT / 1000}` });
    const goes = guests.map(() => new Map<number, Go>());
    const counted = new Map<number, (number | null)[]>();

    async function watch(guest: Guest, index: number) {
      const { view, session, connection, line } = guest;
      const own = goes[index] as Map<number, Go>;
      const last = [...own.values()].findLast(({ isSolved }) => isSolved);
      if (
        last &&
        (connection.ending ? connection.hasUnconfirmedSolve : connection.game?.isShowingMissedSolve)
      )
        last.wasTold = true;
      const [board] = view?.seats ?? [];
      if (!view?.device || !session || !board) return;
      expect([board.seat, view.players[board.seat]?.name]).toEqual([index + 1, guest.name]);
      const fresh = { needs: random() * LIMIT * 1.2, isSolved: false, wasTold: false };
      const go = own.get(view.device.go) ?? fresh;
      own.set(view.device.go, go);
      if (board.status !== "solving" || go.isSolved) return;
      const [first] = (every(5) && solution(board)) || [];
      if (first) void session.report(board.seat, first, performance.now());
      const { elapsed } = session.time;
      if (elapsed < go.needs || elapsed >= (view.alarm ?? Infinity)) return;
      await solve(session);
      expect(guest.view?.seats[0]?.status).toBe("solved");
      go.isSolved = true;
      if (line.isCut) met.add("a solve in a cut");
    }

    async function meddle(guest: Guest) {
      if (!guest.line.isCut && every(12)) cut(guest, random() ** 2 * 26_000);
      if (guest.session && every(60)) await guest.reload();
      const free = host.party.guestSeats("free");
      if (guest.connection.ending && !guest.line.isCut && free.length && every(4)) {
        const link = await host.invitation(free[Math.floor(random() * free.length)]);
        await host.party.admit(await guest.scan(link));
        met.add("a return");
      }
    }

    async function preside() {
      const { view, session } = host;
      if (view.phase === "showing" && view.device) counted.set(view.device.go, times(view));
      if (view.seats[0]?.status === "solving" && every(15)) await solve(session);
      else if (view.actions.includes("pause") && every(10)) session.act("pause");
      else if (view.actions.includes("give-up") && every(20)) session.act("give-up");
      else if (view.actions.includes("next") && every(2)) session.act("next");
      else if (every(150)) await host.reload();
    }

    while (host.view.phase !== "over") {
      await preside();
      for (const [index, guest] of guests.entries()) {
        await watch(guest, index);
        await meddle(guest);
      }
      await pass(STEP);
    }
    for (let step = 0; step < 300; step++) {
      for (const [index, guest] of guests.entries()) await watch(guest, index);
      await pass(STEP);
    }

    for (const [index, own] of goes.entries()) {
      for (const [go, { isSolved, wasTold }] of own) {
        const { solving = 0, rolling = 0 } = guests[index]?.seen.get(go) ?? {};
        expect(rolling, "the look before the clock").toBeLessThanOrEqual(LONGEST_ROLL_MS);
        const time = counted.get(go)?.[index + 1] ?? null;
        const wasBeaten = host.view.tie_break && go === host.view.device?.go;
        if (time !== null) expect(time, "its time").toBe(solving);
        else if (isSolved && !wasBeaten) expect(wasTold, "word of a lost solve").toBe(true);
        if (isSolved) met.add(time === null ? "a lost solve" : "a counted solve");
      }
    }
  });

  test("those races have met all that they are for", () => {
    const all = ["a counted solve", "a lost solve", "a return", "a solve in a cut"];
    expect([...met].sort()).toEqual(all);
  });
});
