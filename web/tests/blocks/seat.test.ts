/** The real element and the real engine under random input, read through the public attributes. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import "../../src/blocks/seat";
import type { Block } from "../../src/blocks/block";
import { cross, dot, moved, type Vector } from "../../src/blocks/cubes";
import type { BlockLayout } from "../../src/blocks/layout";
import { rotationBetween } from "../../src/blocks/motion";
import { shapeText } from "../../src/blocks/tile";
import type { Viewpoint } from "../../src/blocks/viewpoint";
import { measureSeats, type SeatModel } from "../../src/board/seat";
import type { Cell, HintView } from "../../src/engine/view";
import {
  type Box,
  best,
  centreOf,
  includes,
  inset,
  type Point,
  plus,
  rotated,
} from "../../src/widgets/geometry";
import { SeededRandom } from "../seeded-random";
import { Game, Hand, PHONE } from "./bench";

vi.mock("../../src/widgets/sound", () => ({ sound() {} }));
// Painting the cubes would take most of the time, and no attribute depends on it.
vi.mock("../../src/blocks/solids", () => ({
  solids: () => "",
  wholeBlock: (cubes: Cell[]) => String(cubes),
}));
vi.mock("../../src/platform/speech", () => ({ say() {} }));
vi.mock("../../src/platform/motion", () => ({ prefersReducedMotion: () => true }));

let game: Game;
let seat: HTMLElement & {
  model: SeatModel;
  pieces: Block[];
  layout: BlockLayout;
  viewpoint: Viewpoint;
};
let hand: Hand;
let random: SeededRandom;

beforeEach(() => {
  game = new Game("seat");
  random = new SeededRandom(7);
  seat = document.createElement("ubongo-block-seat") as typeof seat;
  Object.defineProperties(seat, {
    clientWidth: { value: PHONE.width },
    clientHeight: { value: PHONE.height },
    setPointerCapture: { value() {} },
  });
  hand = new Hand(seat);
  show();
  document.body.append(seat);
  measureSeats();
});

afterEach(() => seat.remove());

function show(hint: HintView | null = null): void {
  const flags = { turned: false, crowded: false, playable: true, mayUndo: true, leftHanded: false };
  const nothing = { symbol: null, gesture: null, advice: null, verdict: "" as const };
  const report: SeatModel["report"] = async (move) => {
    await Promise.resolve();
    game.play(move);
    show();
  };
  seat.model = { view: { ...game.board }, ...flags, ...nothing, hint, report };
}

const answered = () => new Promise(setImmediate);
const elementOf = ({ index }: Block) => seat.querySelector<HTMLElement>(`[data-slot="${index}"]`);
const look = () => seat.querySelector<HTMLElement>("[data-action=look]").click();

function anyPointIn({ x, y, width, height }: Box): Point {
  return { x: x + random.below(width), y: y + random.below(height) };
}

/** Returns the signed volumes that a block's cubes span. A mirror would change their signs. */
function handedness([first, ...others]: Cell[]): number[] {
  const arms: Vector[] = others.map((cube) => moved(cube, first, -1));
  return arms.flatMap((a) => arms.flatMap((b) => arms.map((c) => dot(cross(a, b), c) + 0)));
}

test("a drop lands where its ghost was, from all four sides", async () => {
  const layers = new Set<string>();
  for (let drop = 0; drop < 48; drop++) {
    if (drop % 6 === 0) look();
    const block = random.any(seat.pieces);
    const goal = anyPointIn(drop % 3 ? inset(seat.layout.scene, 70) : seat.layout.card);
    hand.carry(block.pointInSight, goal);
    expect(block.held).toBe(true);
    const ghost = seat.querySelector<HTMLElement>("[data-ghost]")?.dataset.spot;
    hand.send("up", goal);
    await answered();
    expect(elementOf(block).dataset.spot).toBe(ghost);
    expect(game.board.tiles[block.index].lie?.spot.join()).toBe(ghost);
    layers.add(ghost?.split(",")[2] ?? "tray");
  }
  expect([...layers]).toEqual(expect.arrayContaining(["tray", "0", "1", "2"]));
});

test("no gesture mirrors a block, and every change of pose is a tumble", async () => {
  const twist = (block: Block) => {
    const goal = anyPointIn(seat.layout.scene);
    const arm = rotated({ x: 80, y: 0 }, random.below(300) - 150);
    hand.carry(block.pointInSight, goal);
    hand.send("down", { x: goal.x + 80, y: goal.y }, 2);
    for (const kind of ["move", "up"] as const)
      hand.send(kind, { x: goal.x + arm.x, y: goal.y + arm.y }, 2);
    hand.send("up", goal);
  };
  const gestures: ((block: Block) => void)[] = [
    twist,
    look,
    (block) => hand.tap(block.pointInSight),
    (block) => hand.press(block, random.any(["r", "f"])),
    () => random.any([...seat.querySelectorAll<HTMLElement>("[data-flip]")]).click(),
    ({ pointInSight: { x, y } }) =>
      seat.dispatchEvent(new MouseEvent("mousedown", { clientX: x, clientY: y, button: 2 })),
  ];
  const poses = new Set<string>();
  for (let step = 0; step < 60; step++) {
    const before = seat.pieces.map(({ pose }) => pose.squares);
    gestures[step % gestures.length](random.any(seat.pieces));
    await answered();
    for (const block of seat.pieces) {
      const { poses: all, pose } = game.board.tiles[block.index];
      const { squares } = all[pose];
      expect(elementOf(block).dataset.shape).toBe(shapeText(squares));
      expect(handedness(squares)).toEqual(handedness(all[0].squares));
      expect(rotationBetween(before[block.index], squares)).toBeDefined();
      poses.add(`${block.index} ${pose}`);
    }
  }
  expect(poses.size).toBeGreaterThan(20);
});

test("a tap beside a block in its slot offers its sides, and only a second tap turns it", async () => {
  const block = seat.pieces[2];
  const { x, y } = seat.layout.slots[2];
  const before = block.poseNumber;
  hand.tap({ x: x + 3, y: y + 3 });
  await answered();
  expect(seat.querySelector<HTMLElement>("[data-flip]").dataset.flip).toBe(block.view.name);
  expect(block.poseNumber).toBe(before);
  hand.tap({ x: x + 3, y: y + 3 });
  expect(block.poseNumber).toBe(block.poseView(before).turned);
});

test("the picture of the side that is down faces as the block does", async () => {
  const [block] = seat.pieces;
  for (let turn = 0; turn < 4; turn++) {
    hand.tap(block.pointInSight);
    await answered();
    const picture = seat.querySelector("[data-flip][aria-pressed=true] svg");
    expect(picture.textContent).toBe(String(block.pose.squares));
  }
});

test("a hint's hand picks the side, then turns the block, then drags it", async () => {
  const block = seat.pieces.find(({ view }) => view.sides.length > 3);
  const shown = () => seat.querySelector<HTMLElement>(".hand").dataset.gesture;
  const { poses } = block.view;
  const [pose, ...otherTurns] = block.turnsOf(
    poses.findIndex(
      ({ spots }, each) => spots.length && !block.turnsOf(each).includes(block.poseNumber),
    ),
  );
  const cells = poses[pose].squares.map((square) => plus(poses[pose].spots[0], square));
  const hint = { reason: null, asked: 1, tile: block.index, cells, is_start: false };
  const steps = [block.poseNumber, otherTurns[0], pose].map((now, step) => {
    game.play({ do: "stow", tile: block.index, pose: now });
    show({ ...hint, advice: "place", needs_flip: step === 0 });
    return [shown(), seat.querySelectorAll(".called-for").length];
  });
  expect(steps).toEqual([
    ["flip", 1],
    ["turn", 0],
    ["drag", 0],
  ]);
});

test("a block above the case shows in the top plan, where it can be taken", async () => {
  for (const { index, poseNumber } of seat.pieces)
    game.play({ do: "lay", tile: index, pose: poseNumber, row: 1, column: 1 });
  show();
  const above = seat.pieces.flatMap(({ cells }) => cells).filter((cube) => cube[2] > 1);
  expect(above.length).toBeGreaterThan(0);
  expect(seat.querySelectorAll(".above-case")).toHaveLength(above.length);
  for (const block of seat.pieces)
    for (const square of block.squaresInSight)
      expect(block.centreOfSquare(square).y).toBeGreaterThan(0);

  const [row, column, layer] = best(above, (cube) => cube[2]);
  const highest = seat.pieces.find(({ cells }) => includes(cells, [row, column, layer]));
  hand.carry(seat.viewpoint.inPlan([row, column, 1]), centreOf(seat.layout.sides));
  expect(highest.held).toBe(true);
});

test("a block's picture lists its layers from the bottom up", () => {
  const cubes: Cell[] = [
    [0, 0, 0],
    [0, 1, 0],
    [1, 0, 0],
    [0, 1, 1],
  ];
  expect(shapeText(cubes)).toBe("##/#.|.#/..");
});
