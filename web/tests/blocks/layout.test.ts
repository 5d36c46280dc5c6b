import { describe, expect, test } from "vitest";
import { cameraAt } from "../../src/blocks/camera";
import { middleOf } from "../../src/blocks/cubes";
import { layOutBlocks, leftHanded, sideBoxes, USUAL_REACH } from "../../src/blocks/layout";
import { Viewpoint } from "../../src/blocks/viewpoint";
import type { Cell } from "../../src/engine/view";
import { type Box, overlap, squareAround } from "../../src/widgets/geometry";
import { cells } from "../board/samples";

/** The seats of one player at five sizes of screen, and of one among four on a tablet. */
const SEATS = [
  { width: 1134, height: 674, cell: 60 },
  { width: 774, height: 1030, cell: 60 },
  { width: 368, height: 560, cell: 40 },
  { width: 354, height: 450, cell: 40 },
  { width: 646, height: 302, cell: 40 },
  { width: 556, height: 314, cell: 40 },
];
/** The smallest puzzle, the usual one, and the largest two with a spare block. */
const PUZZLES = [
  { floor: "xx/xx", tiles: 2 },
  { floor: ".xx./xxxx/.xxx", tiles: 4 },
  { floor: ".xx./xxxx/xxx./.xx.", tiles: 6 },
  { floor: "xxx../xxxxx/..xxx", tiles: 6 },
];

function inTwoLayers(floor: string): Cell[] {
  return cells(floor).flatMap(([row, column]) => [0, 1].map((layer): Cell => [row, column, layer]));
}

function isInside(inner: Box, outer: Box): boolean {
  return overlap(inner, outer) > inner.width * inner.height - 0.5;
}

test("two who race on the smallest phone still get a finger's room for each side", () => {
  const contents = {
    outline: inTwoLayers("xxx/xxx"),
    tiles: 3,
    reach: USUAL_REACH,
    buttons: true,
    sets: true,
  };
  const [{ width, height }] = sideBoxes(layOutBlocks({ width: 286, height: 188 }, contents), 6);
  expect(Math.min(width, height)).toBeGreaterThan(43.9);
});

const USUAL = {
  outline: inTwoLayers(".xx./xxxx/.xxx"),
  tiles: 4,
  reach: USUAL_REACH,
  buttons: true,
  sets: true,
};

test.each([
  [126, 188],
  [126, 140],
  [250, 100],
  [354, 330],
])("Look keeps clear of Clear in a cramped seat of %i by %i", (width, height) => {
  const { look, clear } = layOutBlocks({ width, height }, USUAL);
  expect(overlap(look, clear)).toBe(0);
});

test("a low seat gives the blocks in the tray at least the room of their sides", () => {
  const { slots, sides } = layOutBlocks({ width: 354, height: 330 }, USUAL);
  expect(slots[0].height).toBeGreaterThanOrEqual(sides.height);
});

test("two who race on an upright tablet get large pictures of six sides", () => {
  const [{ width, height }] = sideBoxes(layOutBlocks({ width: 786, height: 494 }, USUAL), 6);
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(70);
});

describe.each(SEATS)("in a seat of $width by $height", ({ width, height, cell }) => {
  describe.each(PUZZLES)("with $tiles blocks on $floor", ({ floor, tiles }) => {
    const outline = inTwoLayers(floor);
    const contents = { outline, tiles, reach: USUAL_REACH, buttons: true, sets: true };
    const usual = layOutBlocks({ width, height }, contents);

    test("cubes are large enough, and so are buttons and slots", () => {
      expect(usual.cell).toBeGreaterThanOrEqual(cell);
      for (const box of [usual.look, usual.clear, ...usual.slots, ...sideBoxes(usual, 6)]) {
        expect(Math.min(box.width, box.height)).toBeGreaterThan(43.9);
      }
    });

    test("Clear is left of Look, and the bottom plan first, for either hand", () => {
      for (const { look, clear, plans } of [usual, leftHanded(usual)]) {
        expect(clear.x).toBeLessThan(look.x);
        expect(plans[0].box.x).toBeLessThanOrEqual(plans[1].box.x);
      }
    });

    test("nothing overlaps or leaves the seat, for either hand", () => {
      for (const layout of [usual, leftHanded(usual)]) {
        const { scene, sets, plans, look, clear, slots } = layout;
        const onCard = [
          scene,
          sets ?? [],
          plans.flatMap(({ box, sign }) => [box, sign]),
          look,
          clear,
        ].flat();
        const parts = [...onCard, ...slots, ...sideBoxes(layout, 6)];
        expect(onCard.filter((box) => !isInside(box, layout.card))).toEqual([]);
        expect(parts.filter((box) => !isInside(box, { x: 0, y: 0, width, height }))).toEqual([]);
        expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b) > 0.5))).toEqual([]);
      }
    });

    test("the building and the plans keep to their boxes from every side", () => {
      for (const quarters of [0, 1, 2, 3]) {
        const viewpoint = new Viewpoint(usual, outline, quarters);
        const { width, height } = cameraAt(quarters).box([[0, 0, 0]]);
        for (const cube of outline) {
          const { x, y } = viewpoint.toSeat(middleOf(cube));
          const size = { width: width * usual.cell, height: height * usual.cell };
          expect(
            isInside({ x: x - size.width / 2, y: y - size.height / 2, ...size }, usual.scene),
          ).toBe(true);
          const inPlan = squareAround(viewpoint.inPlan(cube), usual.planCell);
          expect(isInside(inPlan, usual.plans[cube[2]].box)).toBe(true);
        }
      }
    });
  });
});
