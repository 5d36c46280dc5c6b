import { FINGER_CELL, layOut } from "../board/layout";
import { USUAL_GRID } from "../widgets/grid";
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
 * Returns whether these players can all solve at once on this screen, with cells that are big
 * enough for a finger. There is always room for one person.
 */
export function hasRoomForRace(players: { bot: unknown }[], _grid: string): boolean {
  if (players.filter(({ bot }) => !bot).length < 2) return true;
  const widthShareOfAPerson = (side: number[]) => {
    const bots = side.filter((seat) => players[seat]?.bot).length;
    return (1 - BOT_SHARE * bots) / (side.length - bots);
  };
  const { near, far } = seating(players);
  const narrowest = Math.min(widthShareOfAPerson(near), widthShareOfAPerson(far));
  const seat = {
    width: innerWidth * narrowest - SEAT_MARGINS.width,
    height: innerHeight / 2 - SEAT_MARGINS.height,
  };
  const { cell, trayCell } = layOut(seat, HARD_PUZZLE);
  return cell >= FINGER_CELL && trayCell >= FINGER_CELL / 2;
}
