import { describe, expect, test, vi } from "vitest";
import { type Advice, Adviser } from "../../src/board/adviser";
import { placeForAdviser } from "../../src/board/adviser-place";
import { FlatPiece } from "../../src/board/flat-piece";
import type { Touchable } from "../../src/board/gestures";
import { boxAt } from "../../src/board/landing";
import { layOut, withRoomFor } from "../../src/board/layout";
import type { Surface } from "../../src/board/piece";
import type { Cell, TileView } from "../../src/engine/view";
import { includes, overlap } from "../../src/widgets/geometry";
import { USUAL_GRID } from "../../src/widgets/grid";
import { cells, LAYOUT, middleOf, OUTLINE, tile } from "./samples";

vi.mock("../../src/widgets/sound", () => ({ sound() {} }));

const CONTENTS = {
  grid: USUAL_GRID,
  outline: { x: 0, y: 0, width: 5, height: 5 },
  tiles: 4,
  reach: 4,
  buttons: true,
  neighbours: null,
  sets: true,
};
/** The seats of one player at 390x664, 375x553, 667x375 and 1180x820, and of one in a team of four. */
const SEATS = [
  { width: 368, height: 560 },
  { width: 354, height: 450 },
  { width: 646, height: 302 },
  { width: 1134, height: 674 },
  { width: 556, height: 314 },
];

describe.each(SEATS)("in a seat of $width by $height", (seat) => {
  const layout = layOut(seat, CONTENTS);
  const obstacles = { cells: [layout.field], subjects: [], others: layout.slots, copies: [] };

  test("with no free room, a hint hides what repeats the board before it hides a tile", () => {
    const half = { width: seat.width, height: seat.height / 2 };
    const [top, bottom] = [0, half.height].map((y) => ({ x: 0, y, ...half }));
    const crowded = { cells: [], subjects: [], others: [top], copies: [bottom] };
    const speech = { pictures: 4, hasBoards: false, letters: 50 };
    const place = placeForAdviser(layout, speech, crowded, 16);
    expect([overlap(place, top), place.isInTheWay]).toEqual([0, true]);
  });

  test.each([
    [2, 88],
    [4, 66],
  ])("a hint with %i boards has pictures of %i pixels and hides no cell", (pictures, least) => {
    const place = placeForAdviser(
      layout,
      { pictures, hasBoards: true, letters: 38 },
      obstacles,
      16,
    );
    expect(place.picture).toBeGreaterThanOrEqual(least);
    expect(overlap(place, layout.field)).toBe(0);
    expect(overlap(place, { x: 0, y: 0, ...seat })).toBeCloseTo(place.width * place.height);
    expect(place.isInTheWay).toBe(layout.slots.some((slot) => overlap(slot, place) > 0));
  });

  test("the field makes room for a tile that sticks out, and otherwise stays", () => {
    expect(withRoomFor(layout, [{ x: 0, y: 0, width: 4, height: 2 }])).toEqual(layout);
    const roomy = withRoomFor(layout, [{ x: -2, y: 1, width: 4, height: 2 }]);
    expect(roomy.cell).toBeGreaterThanOrEqual(40);
    expect(boxAt([1, -2], cells("xxxx/x..."), roomy).x).toBeGreaterThan(-0.5);
    expect(overlap(roomy.field, roomy.card)).toBeCloseTo(roomy.field.width * roomy.field.height);
  });
});

function lying(...tiles: [picture: string, spot: Cell][]): FlatPiece[] {
  const pieces: FlatPiece[] = [];
  const surface = { layout: LAYOUT, outline: OUTLINE, pieces, playable: true } as Surface;
  for (const [layer, [picture, spot]] of tiles.entries()) {
    const lie = { spot, layer, sticks_out: true, covers: [], clashes: [] };
    const view: TileView = { ...tile(picture), lie };
    pieces.push(new FlatPiece(layer, view, surface));
  }
  return pieces;
}

test("a tile that the seat has no room for is never drawn further onto the outline", () => {
  const [touching, beside] = lying(["xxxx", [0, -3]], ["xxxx", [1, -4]]);
  expect(touching.spot).toEqual([0, -3]);
  expect(boxAt([0, 0], beside.cells, LAYOUT).x).toBeGreaterThanOrEqual(0);
  expect(beside.cells.filter((cell) => includes(OUTLINE, cell))).toEqual([]);
});

test("a hint marks a square of the tile that no other tile covers", () => {
  expect(lying(["xxx", [1, 0]])[0].pointInSight).toEqual(middleOf([1, 1]));
  expect(lying(["xxx", [1, 0]], ["xx/xx", [0, 0]])[0].pointInSight).toEqual(middleOf([1, 2]));
});

test.each([
  { hasBoards: false, stays: false },
  { hasBoards: true, stays: true },
])("a bubble that is in the way leaves by itself, unless it has boards: %j", (example) => {
  vi.useFakeTimers();
  // The outline fills this seat, so the bubble has to cover it.
  const layout = { ...LAYOUT, seat: { width: 300, height: 250 } };
  const seat = { layout, outline: OUTLINE, pieces: [], addEventListener() {}, draw() {} };
  const adviser = new Adviser(seat as unknown as Touchable, () => ({
    cells: [layout.field],
    buttons: [],
  }));
  const hint = { advice: "take", tile: 0, asked: 1 };
  adviser.template({ hint, pictures: 3, letters: 90, hasBoards: example.hasBoards } as Advice);
  vi.advanceTimersByTime(3900);
  expect(adviser.box).not.toBeNull();
  vi.advanceTimersByTime(200);
  expect(adviser.box !== null).toBe(example.stays);
});
