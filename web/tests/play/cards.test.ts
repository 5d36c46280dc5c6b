import { beforeEach, expect, test, vi } from "vitest";
import type { Ask, RequestFor } from "../../src/engine/asking";
import { write } from "../../src/platform/storage";
import { Cards, soloWay } from "../../src/play/cards";
import { changePerson, currentPerson, recordsKey } from "../../src/store/people";
import { Slot } from "../../src/store/slot";
import { label } from "../store/labels";

const WAY = soloWay("journey");
const settle = () => vi.advanceTimersByTimeAsync(0);

/** An engine that answers only when told to, with the number of the question as its card. */
function slowEngine(recorded: Promise<unknown> = Promise.resolve()) {
  const questions: { request: RequestFor<"card">; reply(reply: object): void }[] = [];
  const ask = ((request: RequestFor<"card">) =>
    new Promise((reply) => questions.push({ request, reply }))) as Ask;
  const cards = new Cards({ ask, recorded: () => recorded, refresh: () => {} });
  const answer = async (number: number) => {
    await settle();
    questions[number]?.reply({ card: { parameters: { answer: String(number) } } });
    await settle();
  };
  return { cards, questions, answer };
}

function playInAnotherTab(): void {
  new Slot().store(label("x", { parameters: { mode: "solo" } }), "save", "player");
}

const CHANGES = Object.entries({
  "the level changes": () => changePerson(currentPerson().id, { level: "kids" }),
  "the records change": () => write(recordsKey(currentPerson().id), "{}"),
  "another tab plays": playInAnotherTab,
  "midnight passes": () => vi.setSystemTime(new Date(2031, 3, 6, 0, 0, 1)),
});

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2031, 3, 5, 23, 59) });
  changePerson(currentPerson().id, { level: "easy" });
});

test.each(CHANGES)("a tap asks again if %s before the engine answers", async (_, change) => {
  const { cards, answer } = slowEngine();
  const target = cards.target(WAY);
  await settle();
  change();
  await answer(0);
  await answer(1);
  expect((await target).parameters).toEqual({ answer: "1" });
});

test.each(CHANGES)("a card says nothing until the next answer once %s", async (_, change) => {
  const { cards, questions, answer } = slowEngine();
  cards.want(WAY);
  await answer(0);
  cards.want(WAY);
  expect([cards.shown(WAY)?.parameters, questions.length]).toEqual([{ answer: "0" }, 1]);
  change();
  cards.want(WAY);
  expect(cards.shown(WAY)).toBeUndefined();
  await answer(1);
  expect(cards.shown(WAY)?.parameters).toEqual({ answer: "1" });
});

test("an answer that has been overtaken is never shown", async () => {
  const { cards, answer } = slowEngine();
  cards.want(WAY);
  playInAnotherTab();
  cards.want(WAY);
  await answer(0);
  expect(cards.shown(WAY)).toBeUndefined();
});

test("a tap waits for a result that is being recorded, and outlives a dead worker", async () => {
  let finishRecording = () => {};
  const recording = new Promise<void>((resolve) => {
    finishRecording = resolve;
  });
  const { cards, questions, answer } = slowEngine(recording);
  const target = cards.target(WAY);
  await settle();
  expect(questions).toEqual([]);
  finishRecording();
  await settle();
  questions[0]?.reply({});
  await answer(1);
  expect((await target).parameters).toEqual({ answer: "1" });
});
