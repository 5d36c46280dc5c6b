import { FINGER_CELL, layOut } from "../board/layout";
import { USUAL_GRID } from "../widgets/grid";
import { BOT_SHARE, seating } from "./seating";

/** What the middle strip, a seat's name and the margins take from a seat, as in features/match/table.css. */
const TAKEN = { width: 34, height: 96 };
const HARD_PUZZLE = {
  grid: USUAL_GRID,
  outline: { x: 0, y: 0, width: 6, height: 5 },
  tiles: 4,
  reach: 4,
  buttons: true,
  neighbours: null,
  sets: true,
};

/** Whether this screen has room for a race. One person alone gets the whole of it. */
export function hasRoomForRace(players: { bot: unknown }[]): boolean {
  const bots = (seats: number[]) => seats.filter((seat) => players[seat]?.bot).length;
  const sides = Object.values(seating(players));
  if (players.length - bots(sides.flat()) < 2) return true;
  const shares = sides.map((side) => (1 - BOT_SHARE * bots(side)) / (side.length - bots(side)));
  const seat = {
    width: innerWidth * Math.min(...shares) - TAKEN.width,
    height: innerHeight / 2 - TAKEN.height,
  };
  const { cell, trayCell } = layOut(seat, HARD_PUZZLE);
  return cell >= FINGER_CELL && trayCell >= FINGER_CELL / 2;
}
