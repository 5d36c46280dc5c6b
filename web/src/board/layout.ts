/** Where the card, the field and the tray go in a seat of any size. All in the seat's pixels. */

import { type Box, best, centreOf, clamp, inset, type Point, type Size } from "../widgets/geometry";
import type { Grid } from "../widgets/grid";

/** The parts that every seat has, for flat tiles and for blocks. */
export interface SeatLayout {
  seat: Size;
  card: Box;
  /** The six tile sets, where there is room for them. */
  sets: Box | null;
  /** The rest of the card, which the outline and the clear button share. */
  room: Box;
  clear: Box;
  /** The pixels for one of the grid's lengths. `trayCell` is the same for tiles in the tray. */
  cell: number;
  tray: Box;
  slots: Box[];
  trayCell: number;
}

export interface Layout extends SeatLayout {
  /** The box around the outline, in pixels. `outline` is the same box in the grid's lengths. */
  field: Box;
  outline: Box;
  grid: Grid;
}

/** What a seat has to hold. */
export interface Contents {
  grid: Grid;
  outline: Box;
  tiles: number;
  /** The longest side of any tile, in cells. */
  reach: number;
  /** False for a bot's board, which needs no room for buttons. */
  buttons: boolean;
  /** The side on which other players sit, for the clear button to keep away from. */
  neighbours: "left" | "right" | null;
  /** Whether the card has tile sets to show. */
  sets: boolean;
}

/** Whether the tray is beside the card or below it, and the card's share of the seat. */
interface Plan {
  beside: boolean;
  share: number;
}

const SMALLEST_FLIP = 44;
const SMALLEST_SLOT = 44;
/** A flip button's rim is invisible, so a tile may come this much nearer. */
const FLIP_RIM = 4;
/** The smallest cell that a finger can use. Reaching this size comes before all else. */
export const FINGER_CELL = 40;
/** Cells shrink to this for a margin round the outline, or to match the waiting tiles. */
const EASY_CELL = { small: 44, tablet: 60 };
const TABLET_SEAT = 520;
/** The scale at which waiting tiles are easy to compare with the gaps. */
const TRAY_SCALE = { least: 0.81, most: 0.9 };
/** Showing the six sets is worth waiting tiles this many pixels a cell smaller. */
const WORTH_OF_SETS = 24;
/** What the outline's border adds to its width, in cells. */
const EDGE = 0.3;
const CARD_SHARES = Array.from({ length: 35 }, (_, step) => 0.36 + step / 100);
/** The card is sized for an outline this large, so that it stays put from puzzle to puzzle. */
const USUAL_OUTLINE: Size = { width: 6, height: 5 };

/**
 * Returns the best layout for a seat. The card is sized for an outline of at least the usual size.
 */
export function layOut(seat: Size, contents: Contents): Layout {
  const outline = {
    ...contents.outline,
    width: Math.max(contents.outline.width, USUAL_OUTLINE.width),
    height: Math.max(contents.outline.height, USUAL_OUTLINE.height),
  };
  return arrange(seat, contents, bestPlan(seat, { ...contents, outline }));
}

/**
 * Returns the layout with the field shifted on its card, and if need be with smaller cells, so that
 * tiles which stick out of the outline stay in the seat. `tiles` are their boxes, in the grid's
 * lengths. The cells never shrink below a finger's size for this, so a tile may still overhang.
 */
export function withRoomFor(layout: Layout, tiles: Box[]): Layout {
  const { seat, room, field, outline } = layout;
  // Returns where the field starts along one axis, and whether all tiles are then in the seat.
  const along = (cell: number, start: "x" | "y", length: "width" | "height") => {
    const size = outline[length] * cell;
    const before = Math.max(0, ...tiles.map((tile) => outline[start] - tile[start]));
    const reach = Math.max(
      outline[length],
      ...tiles.map((tile) => tile[start] + tile[length] - outline[start]),
    );
    const [least, most] = [before * cell, seat[length] - reach * cell];
    const wanted = clamp(field[start] + (field[length] - size) / 2, least, most);
    const at = clamp(wanted, room[start], room[start] + room[length] - size);
    return { at, fits: at > least - 0.5 && at < most + 0.5 };
  };
  const fits = (cell: number) => along(cell, "x", "width").fits && along(cell, "y", "height").fits;
  let { cell } = layout;
  while (cell > FINGER_CELL && !fits(cell)) cell--;
  const [x, y] = [along(cell, "x", "width").at, along(cell, "y", "height").at];
  return {
    ...layout,
    cell,
    trayCell: Math.min(layout.trayCell, cell * TRAY_SCALE.most),
    field: { x, y, width: outline.width * cell, height: outline.height * cell },
  };
}

/**
 * Returns the split between card and tray that scores best for large cells, large waiting tiles and
 * room for the sets.
 */
function bestPlan(seat: Size, contents: Contents): Plan {
  const plans = [true, false].flatMap((beside) => CARD_SHARES.map((share) => ({ beside, share })));
  return best(plans, (plan) => {
    const { cell, trayCell, sets } = arrange(seat, contents, plan);
    const size = 3 * Math.min(cell, FINGER_CELL) + 3 * Math.min(cell, easyCell(seat));
    const waiting = 6 * Math.min(trayCell, FINGER_CELL / 2) + trayCell;
    return size + cell / 2 + waiting + (sets ? WORTH_OF_SETS : 0);
  }) as Plan;
}

/**
 * Returns the layout for a left-handed player, with the tray and the card on each other's sides.
 */
export function swapped(layout: Layout): Layout {
  const { seat, card, sets, room, clear, field, tray, slots } = layout;
  if (tray.x === card.x) return layout;
  const moved = (by: number) => (box: Box) => ({ ...box, x: box.x + by });
  const [right, left] = [moved(seat.width - card.width), moved(-tray.x)];
  return {
    ...layout,
    card: right(card),
    sets: sets && right(sets),
    room: right(room),
    clear: right({ ...clear, x: 2 * room.x + room.width - clear.x - clear.width }),
    field: right(field),
    tray: left(tray),
    slots: slots.map(left),
  };
}

/** Returns the layout that follows from a plan, with the largest cells that suit it. */
function arrange(seat: Size, contents: Contents, plan: Plan): Layout {
  const gap = clamp(Math.min(seat.width, seat.height) / 36, 3, 22);
  const whole = { x: 0, y: 0, ...seat };
  const length = plan.beside ? seat.width : seat.height;
  const [card, tray] = split(whole, plan.beside, length * plan.share, gap);
  const rim = gap * 1.2;
  const inside = inset(card, rim);
  const [sets, room] = contents.sets ? roomForSets(inside, gap, seat) : [null, inside];
  const { slots, size } = slotsIn(tray, contents, gap * 0.7);
  const button = contents.buttons
    ? clamp(Math.min(seat.width, seat.height) / 12, SMALLEST_FLIP, 60)
    : 0;
  const { grid, outline } = contents;
  const { width, height } = outline;

  const fitting = (across: number, down: number, margin: number) =>
    Math.min(across / (width + margin), down / (height + margin));
  const besideButton = fitting(room.width - button, room.height, EDGE);
  const aboveButton = fitting(room.width, room.height - button, EDGE);
  // A cell all round lets a tile stick out on every side.
  const withMargin = fitting(room.width + 2 * rim, room.height + 2 * rim, 2.05);
  const cell = Math.floor(
    Math.min(
      Math.max(besideButton, aboveButton),
      Math.max(easyCell(seat), Math.min(withMargin, size / TRAY_SCALE.least)),
      Math.min(seat.width, seat.height) / (contents.reach + 1),
      Math.max(64, Math.min(seat.width, seat.height) / 7.5),
    ),
  );

  const onRight = plan.beside ? contents.neighbours !== null : contents.neighbours === "left";
  const x = onRight ? room.x + room.width - button : room.x;
  const clear = { x, y: room.y + room.height - button, width: button, height: button };
  const field = fieldIn(room, { width: width * cell, height: height * cell }, clear, cell * EDGE);
  const trayCell = Math.min(size, cell * TRAY_SCALE.most);
  return {
    seat,
    card,
    sets,
    room,
    clear,
    field,
    outline,
    grid,
    cell,
    tray,
    slots,
    trayCell,
  };
}

/** Returns the size of a comfortable cell in a seat of this size. */
function easyCell({ width, height }: Size): number {
  return Math.min(width, height) < TABLET_SEAT ? EASY_CELL.small : EASY_CELL.tablet;
}

/** Returns the field's box: in the middle of its room, or as near as the clear button allows. */
function fieldIn(room: Box, size: Size, clear: Box, edge: number): Box {
  const slack = { x: room.width - size.width - edge, y: room.height - size.height - edge };
  const shortfall = { x: clear.width - slack.x / 2, y: clear.height - slack.y / 2 };
  const { x, y } = centreOf(room);
  const field = { x: x - size.width / 2, y: y - size.height / 2 };
  if (shortfall.y > 0 && shortfall.x > 0) {
    if (slack.y >= slack.x) field.y -= shortfall.y;
    else field.x += clear.x === room.x ? shortfall.x : -shortfall.x;
  }
  return { x: Math.round(field.x), y: Math.round(field.y), ...size };
}

/** Splits a card into the strip for the tile sets and the rest. A small card gets no strip. */
export function roomForSets(card: Box, gap: number, seat: Size): [Box | null, Box] {
  const cramped =
    Math.max(seat.width, seat.height) < 600 || Math.min(card.width, card.height) < 300;
  if (cramped) return [null, card];
  const beside = card.width > card.height * 0.95 && card.width > 440;
  const thickness = beside ? clamp(card.height / 4.8, 76, 170) : clamp(card.width / 5.6, 58, 120);
  return split(card, beside, thickness, gap);
}

/**
 * Returns the tray's slots in the rows and columns that allow the largest tiles, and that cell
 * size.
 */
function slotsIn(tray: Box, { tiles, reach, buttons }: Contents, gap: number) {
  const grids = Array.from({ length: tiles }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(tiles / columns);
    const slots = boxesInRows(tray, tiles, columns, {
      x: buttons ? gapBetweenSlots(tray.width, columns, gap) : gap,
      y: buttons ? gapBetweenSlots(tray.height, rows, gap) : gap,
    });
    const { width, height } = slots[0] as Box;
    const fitsSlot = Math.min(width, height) / (reach + 0.3);
    const clearsFlip =
      (Math.max(width, height) - flipSize({ width, height }) + FLIP_RIM) / (reach - 1);
    return { slots, size: buttons ? Math.min(fitsSlot, clearsFlip) : fitsSlot };
  });
  return best(grids, (grid) => grid.size) ?? { slots: [], size: 0 };
}

/** Divides an area into `count` equal boxes, in rows of `columns`. A short last row is centred. */
export function boxesInRows(area: Box, count: number, columns: number, gap: Point): Box[] {
  const width = (area.width + gap.x) / columns - gap.x;
  const height = (area.height + gap.y) / Math.ceil(count / columns) - gap.y;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const indent = (columns - Math.min(columns, count - row * columns)) / 2;
    const x = area.x + ((index % columns) + indent) * (width + gap.x);
    return { x, y: area.y + row * (height + gap.y), width, height };
  });
}

/** Returns the usual gap, or a narrower gap if that lets `count` slots reach a finger's size. */
function gapBetweenSlots(length: number, count: number, usual: number): number {
  const unused = length - count * SMALLEST_SLOT;
  return count > 1 && unused >= 0 ? Math.min(usual, unused / (count - 1)) : usual;
}

/** Returns the box for a puzzle's result: the tray, or its largest part beside a left-over tile. */
export function verdictBox({ tray, slots }: SeatLayout, [leftOver]: number[]): Box {
  const slot = slots[leftOver ?? -1];
  if (!slot) return tray;
  const [right, bottom] = [slot.x + slot.width, slot.y + slot.height];
  const parts = [
    { ...tray, width: slot.x - tray.x },
    { ...tray, height: slot.y - tray.y },
    { ...tray, x: right, width: tray.x + tray.width - right },
    { ...tray, y: bottom, height: tray.y + tray.height - bottom },
  ];
  return best(parts, ({ width, height }) => Math.min(width, 1.3 * height)) ?? tray;
}

/** Returns the box of the flip button in a slot's lower right corner. */
export function flipBox(slot: Box): Box {
  const side = flipSize(slot);
  return {
    x: slot.x + slot.width - side,
    y: slot.y + slot.height - side,
    width: side,
    height: side,
  };
}

function flipSize(slot: Size): number {
  return clamp(Math.min(slot.width, slot.height) / 4, SMALLEST_FLIP, 64);
}

/**
 * Returns where a tile's middle rests in its slot, nudged clear of the flip button in the corner.
 */
export function restingPoint(slot: Box, tile: Size, hasFlip: boolean): Point {
  const { x, y } = centreOf(slot);
  const room = flipSize(slot) - FLIP_RIM;
  const spareX = (slot.width - tile.width) / 2;
  const spareY = (slot.height - tile.height) / 2;
  if (!hasFlip || Math.max(spareX, spareY) >= room) return { x, y };
  return spareX > spareY ? { x: x - room + spareX, y } : { x, y: y - room + spareY };
}

/**
 * Splits a box in two with a gap, side by side or one above the other. `first` is the first's
 * length.
 */
export function split(box: Box, beside: boolean, first: number, gap: number): [Box, Box] {
  const [start, length] = beside ? (["x", "width"] as const) : (["y", "height"] as const);
  return [
    { ...box, [length]: first },
    { ...box, [start]: box[start] + first + gap, [length]: box[length] - first - gap },
  ];
}
