import { beforeEach, expect, test, vi } from "vitest";
import { FlatPiece } from "../../src/board/flat-piece";
import { Gestures, type Touchable } from "../../src/board/gestures";
import { type Point, rotated } from "../../src/widgets/geometry";
import { LAYOUT, middleOf, OUTLINE, tile } from "./samples";

vi.mock("../../src/widgets/sound", () => ({ sound() {} }));

const PALM = 250;
const ON_THE_BOARD = middleOf([1, 1]);

let seat: Touchable;
let gestures: Gestures;
let first: FlatPiece;
let second: FlatPiece;
/** What the engine is told. It never answers, so the tiles show what the gestures meant. */
let moves: object[];

beforeEach(() => {
  vi.useFakeTimers();
  moves = [];
  const pieces: FlatPiece[] = [];
  seat = Object.assign(document.createElement("div"), {
    layout: LAYOUT,
    outline: OUTLINE,
    pieces,
    playable: true,
    open: true,
    facing: 1,
    touched: undefined,
    locate: ({ clientX, clientY }: MouseEvent) => ({ x: clientX, y: clientY }),
    report: (move: object) => new Promise<void>(() => moves.push(move)),
    draw() {},
    follow() {},
    setPointerCapture() {},
  });
  [first, second] = ["xxx", "xxx/x.."].map(
    (shape, index) => new FlatPiece(index, tile(shape), seat),
  );
  pieces.push(first, second);
  gestures = new Gestures(seat);
});

function send(kind: string, { x, y }: Point, pointerId = 1, width = 20, target: Element = seat) {
  const details = { clientX: x, clientY: y, pointerId, width, pointerType: "touch", bubbles: true };
  const event = new PointerEvent(`pointer${kind}`, details);
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  target.dispatchEvent(event);
  return event;
}

function tap(point: Point, finger = 1, width = 20): void {
  send("down", point, finger, width);
  send("up", point, finger, width);
}

function carry(piece: FlatPiece, to: Point, finger = 1): void {
  send("down", piece.centreOfSquare(1), finger);
  send("move", to, finger);
}

function lay(piece: FlatPiece, to: Point): void {
  carry(piece, to);
  send("up", to);
}

const beside = ({ x, y }: Point, pixels: number) => ({ x: x + pixels, y });

test("a tap turns a waiting tile, though it slips a little", () => {
  const at = first.centre;
  send("down", at);
  send("move", beside(at, 12));
  send("up", beside(at, 12));
  expect(moves).toEqual([{ do: "stow", tile: 0, pose: 1 }]);
});

test("a resting finger, a palm and a closed seat turn nothing", () => {
  send("down", first.centre);
  vi.advanceTimersByTime(800);
  send("up", first.centre);
  tap(first.centre, 1, PALM);
  Object.assign(seat, { open: false });
  tap(first.centre);
  expect(moves).toEqual([]);
});

test("a drag lays a tile, and one to the tray takes it back", () => {
  lay(first, ON_THE_BOARD);
  lay(first, { x: 800, y: 100 });
  expect(moves).toEqual([
    { do: "lay", tile: 0, pose: 0, row: 1, column: 0 },
    { do: "stow", tile: 0, pose: 0 },
  ]);
});

test("a cancelled touch puts the tile back with no move", () => {
  const home = first.centre;
  carry(first, ON_THE_BOARD);
  expect(first.centre).toEqual(ON_THE_BOARD);
  send("cancel", ON_THE_BOARD);
  expect([first.centre, first.held, moves]).toEqual([home, false, []]);
});

test("a contact that spreads into a palm drags nothing", () => {
  send("down", first.centre);
  send("move", ON_THE_BOARD, 1, PALM);
  send("up", ON_THE_BOARD);
  expect(moves).toEqual([]);
});

test("a second finger's tap turns the held tile", () => {
  carry(first, ON_THE_BOARD);
  tap({ x: 450, y: 450 }, 2);
  send("up", ON_THE_BOARD);
  expect(moves).toEqual([{ do: "lay", tile: 0, pose: 1, row: 0, column: 1 }]);
});

test.each([
  [80, 1],
  [-80, 3],
  [30, 0],
])("a twist by %i degrees ends in pose %i", (degrees, pose) => {
  carry(first, ON_THE_BOARD);
  const arm = rotated({ x: 100, y: 0 }, degrees);
  const end = { x: ON_THE_BOARD.x + arm.x, y: ON_THE_BOARD.y + arm.y };
  send("down", beside(ON_THE_BOARD, 100), 2);
  send("move", end, 2);
  expect(first.tilt).toBeCloseTo(degrees - 90 * Math.round(degrees / 90));
  send("up", end, 2);
  send("up", ON_THE_BOARD);
  expect(moves).toMatchObject([{ do: "lay", pose }]);
});

test("two hands carry two tiles", () => {
  carry(first, ON_THE_BOARD);
  carry(second, middleOf([4, 4]), 2);
  send("up", middleOf([4, 4]), 2);
  expect([first.held, second.held]).toEqual([true, false]);
  send("up", ON_THE_BOARD);
  expect(moves).toMatchObject([{ tile: 1 }, { tile: 0, row: 1, column: 0 }]);
});

test("four taps on an end square turn a lying tile about it and back", () => {
  lay(first, ON_THE_BOARD);
  const before = first.cells;
  for (let taps = 1; taps <= 4; taps++) {
    tap(middleOf([1, 2]));
    expect(first.cells).toContainEqual([1, 2]);
  }
  expect([first.cells, moves.length]).toEqual([before, 5]);
});

test("taps alone lay a tile and call it back", () => {
  const home = first.centre;
  tap(home);
  tap(ON_THE_BOARD);
  tap(home);
  expect(moves).toMatchObject([{ do: "stow" }, { do: "lay", row: 0, column: 1 }, { do: "stow" }]);
});

test("a press on a button is clean only with no other contact beside it", () => {
  const button = seat.appendChild(document.createElement("button"));
  const at = { x: 35, y: 465 };
  const press = send("down", at, 1, 20, button);
  expect(gestures.isCleanTap(press)).toBe(true);
  tap(beside(at, 70), 2);
  expect(gestures.isCleanTap(press)).toBe(false);
});
