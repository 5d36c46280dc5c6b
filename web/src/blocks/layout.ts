/** Where the building, the plans, the tray and the buttons go in a seat. All in the seat's pixels. */

import { boxesInRows, FINGER_CELL, roomForSets, type SeatLayout, split } from "../board/layout";
import type { Cell } from "../engine/view";
import {
  type Box,
  best,
  centreOf,
  clamp,
  inset,
  overlap,
  type Size,
  sizeOf,
  squareAround,
} from "../widgets/geometry";
import { cameraAt } from "./camera";

export interface BlockLayout extends SeatLayout {
  /** The part of the card in whose middle the building stands. */
  scene: Box;
  /** The plan of each layer, from the bottom up. A board that is only watched has none. */
  plans: { box: Box; sign: Box }[];
  planCell: number;
  look: Box;
  /** The row of pictures from which the player picks the side that is down. */
  sides: Box;
}

/** What a seat with blocks has to hold. */
export interface BlockContents {
  outline: Cell[];
  /** The number of blocks. */
  tiles: number;
  /** The size of the largest picture of a block, in cubes. */
  reach: Size;
  /** False for a bot's board, which has no plans and no buttons. */
  buttons: boolean;
  /** Whether the card has sets of blocks to show. */
  sets: boolean;
}

/** Whether the plans are beside the building or below it, and their share of the card. */
interface PlanStrip {
  isBeside: boolean;
  share: number;
}

/** The choices from which a layout follows. */
interface Arrangement {
  isTrayBeside: boolean;
  strip: PlanStrip;
  /** The card's share of the seat. */
  share: number;
  /** The height of a button that picks a side, in pixels. */
  side: number;
}

/** The room that the pictures of a building and of its plans need, in cubes, seen from any side. */
interface Needs {
  building: Size;
  plan: number;
}

/** The picture of any block that the game deals fits in this size, in cubes. */
export const USUAL_REACH: Size = { width: 3.6, height: 3.4 };
/** The card is sized for a building at least this large, so that it stays put from puzzle to puzzle. */
const USUAL_NEEDS: Needs = { building: { width: 5.2, height: 5 }, plan: 4 };
const MOST_SIDES = 6;
const SMALLEST_BUTTON = 44;
/** The margin around the building and around a plan, in cubes. What sticks out shows there. */
const MARGIN = { building: 0.35, roomy: 1.3, plan: 0.7 };
/** Cubes shrink to this many pixels for the roomy margin. */
const EASY_CELL = 64;
/** The width of a layer's sign, as a share of its plan's width. */
const SIGN = 0.16;
/** Below these sizes in pixels, a cube is hard to touch or to make out. */
const ENOUGH = { cell: 46, trayCell: 23, planCell: 20, side: 72 };
const WORTH_OF_SETS = 22;
const PLAN_STRIPS = [true, false].flatMap((isBeside) =>
  [0.24, 0.3, 0.38].map((share) => ({ isBeside, share })),
);
/** The most room for a side's picture, in cubes of the tray. */
const LARGEST_SIDE = 2.5;
const SIDE_BUTTONS = [SMALLEST_BUTTON, 56, 72, 92];
const CARD_SHARES = Array.from({ length: 21 }, (_, step) => 0.38 + step / 50);

/** Returns the best layout for a seat with blocks. */
export function layOutBlocks(seat: Size, contents: BlockContents): BlockLayout {
  const needs = needsOf(contents.outline);
  const atLeastUsual = {
    building: largest([needs.building, USUAL_NEEDS.building]),
    plan: Math.max(needs.plan, USUAL_NEEDS.plan),
  };
  // In an upright seat, a tray beside the card would leave both too narrow.
  const trayChoices = seat.height > 1.2 * seat.width ? [false] : [true, false];
  // Two sizes of button are enough to try, which keeps the search quick.
  const largestSide = Math.max(SMALLEST_BUTTON, Math.min(seat.width, seat.height) / 5.5);
  const sides = SIDE_BUTTONS.filter((side) => side <= largestSide).slice(-2);
  const arrangements = trayChoices.flatMap((isTrayBeside) =>
    PLAN_STRIPS.flatMap((strip) =>
      CARD_SHARES.flatMap((share) => sides.map((side) => ({ isTrayBeside, strip, share, side }))),
    ),
  );
  const scored = arrangements.map((arrangement) => ({
    arrangement,
    score: scoreOf(arrange(seat, contents, atLeastUsual, arrangement)),
  }));
  const { arrangement } = best(scored, ({ score }) => score) as (typeof scored)[0];
  return arrange(seat, contents, needs, arrangement);
}

/**
 * Returns the layout for a left-handed player, with the tray to the left of the card. The plans and
 * the buttons change sides as a whole, and so keep their order.
 */
export function leftHanded(layout: BlockLayout): BlockLayout {
  const { seat, card, sets, room, clear, scene, plans, look, tray, slots, sides } = layout;
  if (tray.x === card.x) return layout;
  const mirrored = (box: Box) => ({ ...box, x: seat.width - box.x - box.width });
  const moved = (box: Box) => ({ ...box, x: box.x - tray.x });
  const shift = mirrored(look).x - clear.x;
  const shifted = (box: Box) => ({ ...box, x: box.x + shift });
  return {
    ...layout,
    card: mirrored(card),
    sets: sets && mirrored(sets),
    room: mirrored(room),
    clear: shifted(clear),
    scene: mirrored(scene),
    plans: plans.map(({ box, sign }) => ({ box: shifted(box), sign: shifted(sign) })),
    look: shifted(look),
    tray: moved(tray),
    slots: slots.map(moved),
    sides: moved(sides),
  };
}

/**
 * Returns a button's box for each of a block's sides, in the middle of the row for them. A side's
 * picture is smaller than a block in the tray, unless a finger needs the room.
 */
export function sideBoxes({ sides, trayCell }: BlockLayout, count: number): Box[] {
  const most = Math.max(SMALLEST_BUTTON, trayCell * LARGEST_SIDE);
  const options = [1, 2].map((rows) => {
    const columns = Math.ceil(count / rows);
    const width = Math.min(sides.width / columns, (1.25 * sides.height) / rows, most);
    const height = Math.min(sides.height / rows, 1.1 * width);
    const { x, y } = centreOf(sides);
    const area = { width: columns * width, height: rows * height };
    const corner = { x: x - area.width / 2, y: y - area.height / 2 };
    return boxesInRows({ ...corner, ...area }, count, columns, { x: 0, y: 0 });
  });
  return best(options, ([box]) => (box ? Math.min(box.width, box.height) : 0)) ?? [];
}

function needsOf(outline: Cell[]): Needs {
  const boxes = [0, 1, 2, 3].map((quarters) => cameraAt(quarters).box(outline));
  const { width, height } = sizeOf(outline);
  return { building: largest(boxes), plan: Math.max(width, height) };
}

/** Returns the smallest size that holds each of these sizes. */
export function largest(sizes: Size[]): Size {
  return {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
}

/** Scores a layout. Cubes that are large enough everywhere come before larger ones anywhere. */
function scoreOf(layout: BlockLayout): number {
  const { cell, trayCell, planCell, sets, slots, look, clear } = layout;
  const shorterSide = (box?: Box) => (box ? Math.min(box.width, box.height) : 0);
  const side = shorterSide(sideBoxes(layout, MOST_SIDES)[0]);
  const forFingers =
    200 * Math.min(side, SMALLEST_BUTTON) +
    20 * Math.min(shorterSide(slots[0]), SMALLEST_BUTTON) -
    1000 * overlap(look, clear);
  const enough =
    14 * Math.min(cell, FINGER_CELL) +
    2 * Math.min(cell, ENOUGH.cell) +
    7 * Math.min(trayCell, ENOUGH.trayCell) +
    4 * Math.min(planCell, ENOUGH.planCell) +
    (layout.plans.length ? forFingers + Math.min(side, ENOUGH.side) : 0);
  // Logarithms make a tenth more worth the same on a phone as on a tablet.
  const worth = (pixels: number, weight: number) => weight * Math.log(Math.max(1, pixels));
  const larger = worth(cell, 100) + worth(trayCell, 55) + worth(planCell, 40) + worth(side, 16);
  return enough + larger + (sets ? WORTH_OF_SETS : 0);
}

/** Returns the layout that follows from an arrangement, with the largest cubes that suit it. */
function arrange(
  seat: Size,
  contents: BlockContents,
  needs: Needs,
  arrangement: Arrangement,
): BlockLayout {
  const { isTrayBeside, strip, share, side } = arrangement;
  const shortSide = Math.min(seat.width, seat.height);
  const gap = clamp(shortSide / 40, 3, 20);
  const length = isTrayBeside ? seat.width : seat.height;
  const [card, tray] = split({ x: 0, y: 0, ...seat }, isTrayBeside, length * share, gap);
  const inside = inset(card, gap);
  const hasSets = contents.sets && shortSide >= 520;
  const [sets, room] = hasSets ? roomForSets(inside, gap, seat) : [null, inside];
  const button = clamp(shortSide / 12, SMALLEST_BUTTON, 60);
  const onCard = contents.buttons ? divideCard(room, strip, button) : watchedCard(room);
  const { scene, plans } = onCard;
  const largestCell = Math.min(fitting(scene, needs.building, MARGIN.building), shortSide / 5.5);
  const roomyCell = Math.max(EASY_CELL, fitting(scene, needs.building, MARGIN.roomy));
  const cell = Math.floor(Math.min(largestCell, roomyCell));
  const planCell = Math.min((plans[0]?.box.width ?? 0) / (needs.plan + MARGIN.plan), cell * 0.52);

  const sidesHeight = tray.width >= MOST_SIDES * side ? side : 2 * side;
  const slotsHeight = contents.buttons
    ? Math.floor(tray.height - sidesHeight - 0.7 * gap)
    : tray.height;
  const [shelf, sides] = split(tray, false, slotsHeight, 0.7 * gap);
  const { slots, size } = slotsIn(shelf, contents, 0.7 * gap);
  const trayCell = Math.min(size, 0.85 * cell);
  return { seat, card, sets, room, ...onCard, cell, planCell, tray, slots, sides, trayCell };
}

/** Divides the room on the card between the building, and a strip with the plans and the buttons. */
function divideCard(room: Box, { isBeside, share }: PlanStrip, button: number) {
  const square = { width: button, height: button };
  const [right, bottom] = [room.x + room.width - button, room.y + room.height - button];
  if (isBeside) {
    const width = Math.max(2 * button, room.width * share);
    const [scene, strip] = split(room, true, room.width - width, 0);
    const forPlans = { ...strip, height: Math.max(0, strip.height - button) };
    const { x } = centreOf(strip);
    const apart = (width - 2 * button) / 6;
    return {
      scene,
      plans: boxesInRows(forPlans, 2, 1, { x: 0, y: 0 }).reverse().map(signAbove),
      look: { x: x + apart, y: bottom, ...square },
      clear: { x: x - button - apart, y: bottom, ...square },
    };
  }
  const height = Math.max(button, room.height * share);
  const [scene, strip] = split(room, false, room.height - height, 0);
  const forPlans = { ...strip, x: strip.x + button, width: Math.max(0, strip.width - 2 * button) };
  return {
    scene,
    plans: boxesInRows(forPlans, 2, 2, { x: 0, y: 0 }).map(signBeside),
    look: { x: right, y: bottom, ...square },
    clear: { x: room.x, y: bottom, ...square },
  };
}

/** Gives all the room on a bot's card to the building. */
function watchedCard(room: Box) {
  const nowhere = { ...room, width: 0, height: 0 };
  return { scene: room, plans: [], look: nowhere, clear: nowhere };
}

/** Returns a square plan in the middle of an area, with its sign above. */
function signAbove(area: Box) {
  const side = Math.min(area.width, area.height / (1 + SIGN));
  const { x, y } = centreOf(area);
  return {
    box: squareAround({ x, y: y + (SIGN * side) / 2 }, side),
    sign: squareAround({ x, y: y - side / 2 }, SIGN * side),
  };
}

/** Returns a square plan in the middle of an area, with its sign to the left. */
function signBeside(area: Box) {
  const side = Math.min(area.height, area.width / (1 + SIGN));
  const { x, y } = centreOf(area);
  return {
    box: squareAround({ x: x + (SIGN * side) / 2, y }, side),
    sign: squareAround({ x: x - side / 2, y }, SIGN * side),
  };
}

/** Returns the slots in the rows and columns that allow the largest blocks, and that cube size. */
function slotsIn(shelf: Box, { tiles, reach }: BlockContents, gap: number) {
  const options = Array.from({ length: tiles }, (_, index) => {
    const slots = boxesInRows(shelf, tiles, index + 1, { x: gap, y: gap });
    return { slots, size: fitting(slots[0] as Box, reach, 0.25) };
  });
  return best(options, ({ size }) => size) ?? { slots: [], size: 0 };
}

/** Returns the pixels for each cube at which a picture and a margin just fit in an area. */
function fitting(area: Size, picture: Size, margin: number): number {
  return Math.min(area.width / (picture.width + margin), area.height / (picture.height + margin));
}
