import { FINGER_CELL, layOut } from "../../board/layout";

/** What the middle strip, a seat's name and the margins take from a seat, as in race.css. */
const TAKEN = { width: 34, height: 96 };
const HARD_PUZZLE = {
  outline: { width: 6, height: 5 },
  tiles: 4,
  reach: 4,
  buttons: true,
  neighbours: null,
  sets: true,
};

/** Whether this screen has room for a race. One person alone gets the whole of it. */
export function hasRoomForRace(people: number, seats: number): boolean {
  if (people < 2) return true;
  const seat = {
    width: innerWidth / Math.ceil(seats / 2) - TAKEN.width,
    height: innerHeight / 2 - TAKEN.height,
  };
  const { cell, trayCell } = layOut(seat, HARD_PUZZLE);
  return cell >= FINGER_CELL && trayCell >= FINGER_CELL / 2;
}
