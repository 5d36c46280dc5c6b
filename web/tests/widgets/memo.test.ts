import { expect, test, vi } from "vitest";
import { Memo } from "../../src/widgets/memo";

test("work is done once for each key, even if its result is false", () => {
  const memo = new Memo<boolean>(5);
  const [no, yes] = [vi.fn(() => false), vi.fn(() => true)];
  expect([memo.get("a", no), memo.get("b", yes), memo.get("a", no)]).toEqual([false, true, false]);
  expect(no).toHaveBeenCalledOnce();
});

test("results are forgotten at the limit", () => {
  const memo = new Memo<string>(2);
  for (const key of ["a", "b", "c"]) memo.get(key, () => "old");
  expect([memo.get("c", () => "new"), memo.get("a", () => "new")]).toEqual(["old", "new"]);
});
