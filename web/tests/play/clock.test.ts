import { beforeEach, expect, test, vi } from "vitest";
import { Clock } from "../../src/play/clock";

let now: number;
let clock: Clock;

beforeEach(() => {
  now = 1000;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  clock = new Clock();
  clock.start(200);
  now = 1500.9;
});

test("it runs on from its reading, in whole milliseconds", () => {
  expect([clock.running, clock.read()]).toEqual([true, 700]);
});

test("an event is read at its own time, unless that is before the start", () => {
  expect([clock.read(1100), clock.read(999)]).toEqual([300, 700]);
});

test("time that passes while it is stopped does not count", () => {
  clock.stop();
  now = 9000;
  expect([clock.running, clock.read(), clock.read(8000)]).toEqual([false, 700, 700]);
  clock.start(clock.read());
  now = 9050;
  expect(clock.read()).toBe(750);
});

test("it can be stopped at the engine's reading", () => {
  clock.stop(650);
  expect(clock.read()).toBe(650);
});
