/** Lays out a land's path. Every position is in percent of the map's width and height. */

import type { Point } from "../../widgets/geometry";

/** The least width for a stop and its gems, in pixels. */
const STOP_WIDTH = { phone: 74, tablet: 92 };
/** From this window width the land's picture stands beside the path, as in journey.css. */
const SIDE_PICTURE = { fromWindowWidth: 1001, width: 210 };
/** The numbers of stops that a row may have, the largest first. */
const COLUMNS = [10, 6, 5, 4];

/** A path that snakes up the map row by row, starting at the bottom left. */
export class Trail {
  readonly columns: number;
  readonly rows: number;
  /** The position of each stop. */
  readonly places: Point[];

  constructor(stopCount: number, windowWidth: number, windowHeight: number) {
    this.columns = columnsThatFit(windowWidth, windowHeight);
    this.rows = Math.ceil(stopCount / this.columns);
    this.places = Array.from({ length: stopCount }, (_, index) => this.placeOf(index));
  }

  /**
   * Returns the position of a detour that forks off at a stop. It lies in the gap between four
   * stops: towards the middle of the map, and above the stop unless that is in the top row.
   */
  detourBeside(stop: Point): Point {
    const isBelowTopRow = stop.y > 100 / this.rows;
    const rise = (isBelowTopRow ? 52 : -50) / this.rows;
    const toNeighbour = (stop.x < 50 ? 100 : -100) / this.columns;
    const slope = (this.waveAt(stop.x + toNeighbour) - this.waveAt(stop.x)) / 2;
    return { x: stop.x + toNeighbour / 2, y: stop.y - rise + slope };
  }

  /** Returns the position of the stop with this index. Every second row runs from right to left. */
  private placeOf(index: number): Point {
    const { columns, rows } = this;
    const row = Math.floor(index / columns);
    const along = index % columns;
    const column = row % 2 ? columns - 1 - along : along;
    const x = (100 * (column + 0.5)) / columns;
    return { x, y: (100 * (rows - row - 0.45)) / rows + this.waveAt(x) };
  }

  /**
   * Returns the vertical offset that makes a row wavy. With few columns the wave is lower, or it
   * would be steep.
   */
  private waveAt(x: number): number {
    const { columns, rows } = this;
    const amplitude = Math.min(13, 3 * columns - 6) / rows;
    const column = (x * columns) / 100 - 0.5;
    const columnsPerWave = Math.min(columns - 1, 6);
    return amplitude * Math.sin((column * 2 * Math.PI) / columnsPerWave);
  }
}

/** Returns the largest number of stops in a row that fits a window of this size in pixels. */
function columnsThatFit(windowWidth: number, windowHeight: number): number {
  const isPhone = Math.min(windowWidth, windowHeight) < 600;
  const stopWidth = isPhone ? STOP_WIDTH.phone : STOP_WIDTH.tablet;
  const pictureWidth = windowWidth >= SIDE_PICTURE.fromWindowWidth ? SIDE_PICTURE.width : 0;
  return COLUMNS.find((count) => count * stopWidth <= windowWidth - pictureWidth) ?? 4;
}
