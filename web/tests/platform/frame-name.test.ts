import { expect, test } from "vitest";
import { isSameFrame } from "../../src/platform/frame-name";

test.each([
  ["/lesson#0", "/lesson?fbclid=abc#0"],
  ["/lesson?fbclid=abc#0", "/lesson?fbclid=xyz&utm_source=mail#0"],
  ["/view?id=7&lang=de#a", "/view?lang=de&from=home&id=7#a"],
  ["", ""],
])("%j is %j", (a, b) => {
  expect([isSameFrame(a, b), isSameFrame(b, a)]).toEqual([true, true]);
});

test.each([
  ["/lesson#0", "/lesson#1"],
  ["/lesson#0", "/other#0"],
  ["/view?id=7#a", "/view?id=8#a"],
  ["/?p=7#a", "/?page_id=7#a"],
  ["https://a.example/#0 ?mode=solo", "https://a.example/#0 ?mode=solo&level=hard"],
  ["", "/#0"],
])("%j is not %j", (a, b) => {
  expect([isSameFrame(a, b), isSameFrame(b, a)]).toEqual([false, false]);
});
