import { expect, test, vi } from "vitest";
import type { Ask } from "../../src/engine/asking";
import { LocalTransport } from "../../src/play/transport";

const view = (is_searching: boolean) => ({ kind: "run", phase: "solving", is_searching });

/** Returns a game whose engine answers commands at once, and a slice only when the test says so. */
async function searchingGame() {
  const slices: ((reply: object) => void)[] = [];
  const ask = ({ op }: { op: string }) =>
    op === "search"
      ? new Promise((resolve) => slices.push(resolve))
      : Promise.resolve({ view: view(true), log: [] });
  const transport = new LocalTransport(ask as Ask, "header");
  const receiver = { isClosed: false, take: vi.fn(), refused: vi.fn() };
  const move = () => transport.send({ do: "hint", at: 0 }, "player", receiver);
  const answer = async (reply: object) => {
    slices.shift()?.(reply);
    await new Promise((resolve) => setTimeout(resolve));
  };
  await move();
  return { slices, transport, receiver, move, answer };
}

test("one slice is asked for at a time, until the search ends and its finding is saved", async () => {
  const { slices, transport, receiver, move, answer } = await searchingGame();
  await move();
  await answer({ step: null, is_searching: true });
  expect(slices).toHaveLength(1);
  await answer({ step: { view: view(false), log: ["found"], events: [] }, is_searching: false });
  expect([slices, transport.save]).toEqual([[], "header\nfound"]);
  expect(receiver.take).toHaveBeenLastCalledWith(view(false), [], "clock");
});

test("a game that is closed searches no further", async () => {
  const { slices, receiver, answer } = await searchingGame();
  receiver.isClosed = true;
  await answer({ step: null, is_searching: true });
  expect(slices).toEqual([]);
});
