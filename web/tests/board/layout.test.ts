import { describe, expect, test } from "vitest";
import { type Contents, flipBox, layOut, restingPoint, swapped } from "../../src/board/layout";
import { type Box, clamp, overlap, type Size } from "../../src/widgets/geometry";
import { USUAL_GRID } from "../../src/widgets/grid";

const TABLETS = [
  [1180, 820],
  [820, 1180],
  [1024, 768],
  [768, 1024],
];
const SMALL_SEATS = [
  { width: 368, height: 640 },
  { width: 560, height: 340 },
  { width: 380, height: 500 },
];
const ALONE: Contents = {
  grid: USUAL_GRID,
  outline: { x: 0, y: 0, width: 6, height: 5 },
  tiles: 4,
  reach: 4,
  buttons: true,
  neighbours: null,
  sets: true,
};
const ROUNDING = 1e-6;

/** What play.css leaves of a screen, below the bar and within the margins. */
function seatOn([width, height]: number[]): Size {
  const vmin = Math.min(width, height) / 100;
  const edge = clamp(2.8 * vmin, 8, 30);
  return { width: width - 2 * edge, height: height - 2.6 * edge - clamp(10.5 * vmin, 44, 96) };
}

function variations(tileCounts: number[]): Contents[] {
  const outlines = [
    ALONE.outline,
    { x: 0, y: 0, width: 5, height: 4 },
    { x: 0, y: 0, width: 3, height: 3 },
  ];
  return tileCounts.flatMap((tiles) =>
    outlines.flatMap((outline) =>
      [true, false].map((sets) => ({ ...ALONE, tiles, outline, sets })),
    ),
  );
}

function expectInside(inner: Box, outer: Box): void {
  expect(inner.width).toBeGreaterThan(0);
  expect(overlap(inner, outer)).toBeCloseTo(inner.width * inner.height);
}

function expectApart(boxes: Box[]): void {
  for (const [index, box] of boxes.entries()) {
    for (const other of boxes.slice(index + 1)) expect(overlap(box, other)).toBeLessThan(ROUNDING);
  }
}

const TABLET_SEATS = TABLETS.flatMap(([width, height]) => [
  { width, height },
  seatOn([width, height]),
]);

describe.each(TABLET_SEATS)("one player in $width by $height", (seat) => {
  test("cells have 60 pixels, and waiting tiles 0.8 of that", () => {
    for (const contents of variations([2, 3, 4])) {
      const { cell, trayCell } = layOut(seat, contents);
      expect(cell, JSON.stringify(contents)).toBeGreaterThanOrEqual(60);
      expect(trayCell / cell, JSON.stringify(contents)).toBeGreaterThanOrEqual(0.8);
    }
  });

  test("the card stays put from one outline to the next, and shows the sets", () => {
    const [usual, small] = [ALONE.outline, { x: 0, y: 0, width: 3, height: 4 }].map((outline) =>
      layOut(seat, { ...ALONE, outline }),
    );
    expect(small.card).toEqual(usual.card);
    expect(usual.sets).not.toBeNull();
  });
});

describe.each([...TABLET_SEATS, ...SMALL_SEATS])("a seat of $width by $height", (seat) => {
  test("nothing overlaps or leaves the seat, for either hand and any neighbour", () => {
    for (const contents of variations([2, 3, 4, 5])) {
      for (const neighbours of [null, "left", "right"] as const) {
        const plain = layOut(seat, { ...contents, neighbours });
        for (const { card, tray, sets, field, clear, slots } of [plain, swapped(plain)]) {
          const onCard = sets ? [field, clear, sets] : [field, clear];
          for (const box of [card, tray]) expectInside(box, { x: 0, y: 0, ...seat });
          for (const box of onCard) expectInside(box, card);
          for (const box of slots) expectInside(box, tray);
          expect(slots).toHaveLength(contents.tiles);
          expectApart([card, tray]);
          expectApart([...onCard, ...slots]);
        }
      }
    }
  });

  test("a long tile rests in its slot, clear of a flip button that a finger can hit", () => {
    const { slots, trayCell, clear } = layOut(seat, ALONE);
    expect(clear.width).toBeGreaterThanOrEqual(44);
    for (const slot of slots) {
      for (const [across, down] of [
        [4, 2],
        [2, 4],
        [3, 3],
      ]) {
        const size = { width: across * trayCell, height: down * trayCell };
        const { x, y } = restingPoint(slot, size, true);
        const box = { x: x - size.width / 2, y: y - size.height / 2, ...size };
        const flip = flipBox(slot);
        const rim = 4;
        expect(flip.width).toBeGreaterThanOrEqual(44);
        expectInside(box, slot);
        expectApart([box, { ...flip, x: flip.x + rim, y: flip.y + rim }]);
      }
    }
  });
});

test("twelve slots on the smallest phone move closer rather than shrink below 44 px", () => {
  const outline = { x: 0, y: 0, width: 15, height: 5 };
  const contents = { ...ALONE, tiles: 12, reach: 5, outline, sets: false };
  const { slots } = layOut(seatOn([568, 320]), contents);
  for (const { width, height } of slots) {
    expect(Math.min(width, height)).toBeGreaterThan(44 - ROUNDING);
  }
  expectApart(slots);
});

test("a left hand gets the tray on the left, unless it lies below the card", () => {
  const [wide, tall] = [TABLETS[0], TABLETS[1]].map((screen) => layOut(seatOn(screen), ALONE));
  expect([wide.card.x, swapped(wide).tray.x]).toEqual([0, 0]);
  expect(swapped(tall)).toEqual(tall);
});
