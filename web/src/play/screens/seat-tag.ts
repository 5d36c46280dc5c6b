import "../../board/flat-seat";
import { literal } from "lit-html/static.js";
import { hasLayers } from "../../widgets/grid";

const FLAT_SEAT = literal`ubongo-seat`;
const BLOCK_SEAT = literal`ubongo-block-seat`;

/** Returns the name of the element that plays a board on this grid. Both take a `SeatModel`. */
export function seatTag(grid: string) {
  return hasLayers(grid) ? BLOCK_SEAT : FLAT_SEAT;
}
