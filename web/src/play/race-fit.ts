import { FINGER_CELL, layOut } from "../board/layout";
import type { Size } from "../widgets/geometry";
import { hasLayers, USUAL_GRID } from "../widgets/grid";
import { Memo } from "../widgets/memo";
import { BOT_SHARE, seating } from "./seating";

/** The pixels that the strip, the name and margins take from a seat: features/match/table.css. */
const SEAT_MARGINS = { width: 34, height: 96 };
/** The largest puzzle that a seat must have room for. */
const HARD_PUZZLE = {
  grid: USUAL_GRID,
  outline: { x: 0, y: 0, width: 6, height: 5 },
  tiles: 4,
  reach: 4,
  buttons: true,
  neighbours: null,
  sets: true,
};
/**
 * The smallest seats, from wide to tall, that have room for a hard block puzzle. Home cannot wait
 * for the layout of blocks to load, so a test compares these sizes with that layout.
 */
const LEAST_BLOCK_SEATS = [
  { width: 620, height: 232 },
  { width: 510, height: 248 },
  { width: 420, height: 305 },
  { width: 350, height: 410 },
  { width: 335, height: 465 },
];
/** Remembers whether a race fits each size of seat, because home asks at every redraw. */
const verdictsBySeatSize = new Memo<boolean>(20);

/**
 * Returns whether these players can all solve at once on this screen, with cells that are big
 * enough for a finger. There is always room for one person.
 */
export function hasRoomForRace(players: { bot: unknown }[], grid: string): boolean {
  if (players.filter(({ bot }) => !bot).length < 2) return true;
  const seat = smallestSeat(players);
  if (hasLayers(grid))
    return LEAST_BLOCK_SEATS.some(
      ({ width, height }) => seat.width >= width && seat.height >= height,
    );
  return verdictsBySeatSize.get(`${seat.width} ${seat.height}`, () => fitsAHardPuzzle(seat));
}

/** Returns whether a seat of this size has room for a hard puzzle of flat tiles. */
function fitsAHardPuzzle(seat: Size): boolean {
  const { cell, trayCell } = layOut(seat, HARD_PUZZLE);
  return cell >= FINGER_CELL && trayCell >= FINGER_CELL / 2;
}

/** Returns the size of the smallest seat that a person gets in a race on this screen. */
export function smallestSeat(players: { bot: unknown }[]): Size {
  const widthShareOfAPerson = (side: number[]) => {
    const bots = side.filter((seat) => players[seat]?.bot).length;
    return (1 - BOT_SHARE * bots) / (side.length - bots);
  };
  const { near, far } = seating(players);
  const narrowest = Math.min(widthShareOfAPerson(near), widthShareOfAPerson(far));
  return {
    width: innerWidth * narrowest - SEAT_MARGINS.width,
    height: innerHeight / 2 - SEAT_MARGINS.height,
  };
}
