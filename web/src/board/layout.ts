/** Where the card, the field and the tray go in a seat of any size. All in the seat's pixels. */

import { type Box, best, centreOf, clamp, type Point, type Size } from "./geometry";

export interface Layout {
  seat: Size;
  card: Box;
  /** The six tile sets, where there is room for them. */
  sets: Box | null;
  field: Box;
  cell: number;
  tray: Box;
  slots: Box[];
  trayCell: number;
}

export interface Contents {
  outline: Size;
  tiles: number;
  /** The longest side of any tile, in cells. */
  reach: number;
  /** Whether the slots need room for flip buttons. */
  flips: boolean;
  /** Whether the card has tile sets to show. */
  sets: boolean;
}

const SMALLEST_FLIP = 44;
/** A flip button's rim is invisible, so a tile may come this much nearer. */
const FLIP_RIM = 4;
/** Cells of this size come before a roomy tray. */
export const FINGER_CELL = 40;
/** Showing the six sets is worth cells this many pixels smaller. */
const WORTH_OF_SETS = 12;
const CARD_SHARES = [0.45, 0.5, 0.54, 0.58, 0.62, 0.66, 0.7];
/** The card is sized for an outline this large, so that it stays put from puzzle to puzzle. */
const USUAL_OUTLINE: Size = { width: 6, height: 5 };

export function layOut(seat: Size, contents: Contents): Layout {
  const outline = {
    width: Math.max(contents.outline.width, USUAL_OUTLINE.width),
    height: Math.max(contents.outline.height, USUAL_OUTLINE.height),
  };
  const plans = [true, false].flatMap((beside) => CARD_SHARES.map((share) => ({ beside, share })));
  const plan = best(plans, (option) => {
    const { cell, trayCell, sets } = arrange(seat, { ...contents, outline }, option);
    const balanced = Math.min(cell, 1.75 * trayCell) + (cell + trayCell) / 10;
    return 3 * Math.min(cell, FINGER_CELL) + balanced + (sets ? WORTH_OF_SETS : 0);
  });
  return arrange(seat, contents, plan ?? { beside: true, share: 0.5 });
}

/** For a left hand: the tray and the card change sides. */
export function swapped(layout: Layout): Layout {
  const { seat, card, sets, field, tray, slots } = layout;
  if (tray.x === card.x) return layout;
  const moved = (by: number) => (box: Box) => ({ ...box, x: box.x + by });
  const [right, left] = [moved(seat.width - card.width), moved(-tray.x)];
  return {
    ...layout,
    card: right(card),
    sets: sets && right(sets),
    field: right(field),
    tray: left(tray),
    slots: slots.map(left),
  };
}

function arrange(seat: Size, contents: Contents, plan: { beside: boolean; share: number }): Layout {
  const gap = clamp(Math.min(seat.width, seat.height) / 36, 3, 22);
  const whole = { x: 0, y: 0, ...seat };
  const length = plan.beside ? seat.width : seat.height;
  const [card, tray] = split(whole, plan.beside, length * plan.share, gap);
  const inside = inset(card, gap * 1.2);
  const [sets, room] = contents.sets ? roomForSets(inside, gap, seat) : [null, inside];
  const { width, height } = contents.outline;
  const largest = Math.max(64, Math.min(seat.width, seat.height) / 7.5);
  const cell = Math.floor(
    Math.min(room.width / (width + 0.3), room.height / (height + 0.3), largest),
  );
  const middle = centreOf(room);
  const field = {
    x: Math.round(middle.x - (width * cell) / 2),
    y: Math.round(middle.y - (height * cell) / 2),
    width: width * cell,
    height: height * cell,
  };
  const { slots, size } = slotsIn(tray, contents, gap * 0.7);
  return { seat, card, sets, field, cell, tray, slots, trayCell: Math.min(size, cell * 0.85) };
}

function roomForSets(card: Box, gap: number, seat: Size): [Box | null, Box] {
  const cramped =
    Math.max(seat.width, seat.height) < 600 || Math.min(card.width, card.height) < 300;
  if (cramped) return [null, card];
  const beside = card.width > card.height * 0.95 && card.width > 440;
  const thickness = beside ? clamp(card.height / 4.8, 76, 170) : clamp(card.width / 5.6, 58, 120);
  return split(card, beside, thickness, gap);
}

function slotsIn(tray: Box, { tiles, reach, flips }: Contents, gap: number) {
  const grids = Array.from({ length: tiles }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(tiles / columns);
    const width = (tray.width + gap) / columns - gap;
    const height = (tray.height + gap) / rows - gap;
    const slots = Array.from({ length: tiles }, (_, slot) => {
      const row = Math.floor(slot / columns);
      const indent = (columns - Math.min(columns, tiles - row * columns)) / 2;
      const x = tray.x + ((slot % columns) + indent) * (width + gap);
      return { x, y: tray.y + row * (height + gap), width, height };
    });
    const fitsSlot = Math.min(width, height) / (reach + 0.3);
    const clearsFlip =
      (Math.max(width, height) - flipSize({ width, height }) + FLIP_RIM) / (reach - 1);
    return { slots, size: flips ? Math.min(fitsSlot, clearsFlip) : fitsSlot };
  });
  return best(grids, (grid) => grid.size) ?? { slots: [], size: 0 };
}

export function flipSize(slot: Size): number {
  return clamp(Math.min(slot.width, slot.height) / 4, SMALLEST_FLIP, 64);
}

/** The middle of a tile in its slot, nudged clear of the flip button in the corner. */
export function restingPoint(slot: Box, tile: Size, hasFlip: boolean): Point {
  const { x, y } = centreOf(slot);
  const room = flipSize(slot) - FLIP_RIM;
  const spareX = (slot.width - tile.width) / 2;
  const spareY = (slot.height - tile.height) / 2;
  if (!hasFlip || Math.max(spareX, spareY) >= room) return { x, y };
  return spareX > spareY ? { x: x - room + spareX, y } : { x, y: y - room + spareY };
}

function split(box: Box, beside: boolean, first: number, gap: number): [Box, Box] {
  const [start, length] = beside ? (["x", "width"] as const) : (["y", "height"] as const);
  return [
    { ...box, [length]: first },
    { ...box, [start]: box[start] + first + gap, [length]: box[length] - first - gap },
  ];
}

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
