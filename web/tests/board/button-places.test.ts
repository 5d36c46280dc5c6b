import { expect, test } from "vitest";
import { boxesOf, placeForClear, placeForFlip } from "../../src/board/button-places";
import type { Cell } from "../../src/engine/view";
import { centreOf, distance, overlap } from "../../src/widgets/geometry";
import { LAYOUT, OUTLINE } from "./samples";

const outline = boxesOf(OUTLINE, LAYOUT);

test("the clear button keeps its corner until a tile lies there", () => {
  const across = { ...LAYOUT.clear, x: 440 };
  expect(placeForClear(LAYOUT, outline)).toEqual(LAYOUT.clear);
  expect(placeForClear(LAYOUT, [LAYOUT.clear])).toEqual(across);
  expect(placeForClear(LAYOUT, [LAYOUT.clear, across])).toEqual({ ...LAYOUT.clear, y: 10 });
});

test("wherever a tile lies, its flip button is near, on the card and covers nothing", () => {
  for (let row = -2; row <= 7; row++) {
    for (let column = -2; column <= 7; column++) {
      const [square] = boxesOf([[row, column]], LAYOUT);
      const taken = [square, ...outline, LAYOUT.clear];
      const button = placeForFlip([square], taken, LAYOUT);
      expect(taken.filter((box) => overlap(box, button))).toEqual([]);
      expect(overlap(button, LAYOUT.card)).toBe(50 * 50);
      expect(distance(centreOf(button), centreOf(square))).toBeLessThanOrEqual(100);
    }
  }
});

test("the flip button stays for another press, unless it is covered or left behind", () => {
  const before = { x: 303, y: 107, width: 50, height: 50 };
  const place = (cell: Cell) => {
    const tile = boxesOf([cell], LAYOUT);
    return placeForFlip(tile, [...tile, ...outline], LAYOUT, before);
  };
  expect(place([0, 2])).toBe(before);
  expect(place([0, 4])).not.toEqual(before);
  expect(place([2, 0])).not.toEqual(before);
});
