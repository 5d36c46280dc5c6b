/** Lays out a land's path. Every position is in percent of the map's width and height. */

import { distance, type Point } from "../../widgets/geometry";
import type { Spot } from "../../widgets/landscape";

/** The least width for a stop and its gems, in pixels. */
const STOP_WIDTH = { phone: 70, tablet: 92 };
/** The numbers of stops that a row may have, the largest first. */
const COLUMNS = [10, 6, 5, 4];
/** The room on each side of the stops for the path's bends, in columns. */
const BEND = 0.15;
/** The room above the top row for its landmarks, in rows. It is the same in journey.css. */
const HEADROOM = 0.4;
/** A stream runs above the first row, and again after this many rows. */
const ROWS_PER_STREAM = 3;

/** A path that snakes up the map row by row, from the bottom left to the horizon. */
export class Trail {
  readonly columns: number;
  readonly rows: number;
  /** The position of each stop. */
  readonly places: Point[];
  private readonly columnWidth: number;
  private readonly rowHeight: number;

  constructor(stopCount: number, windowWidth: number, windowHeight: number) {
    this.columns = columnsThatFit(windowWidth, windowHeight);
    this.rows = Math.ceil(stopCount / this.columns);
    this.columnWidth = 100 / (this.columns + 2 * BEND);
    this.rowHeight = 100 / (this.rows + HEADROOM);
    this.places = Array.from({ length: stopCount }, (_, index) => this.placeOf(index));
  }

  /**
   * Returns the position of a detour that forks off at a stop. It lies in the gap between four
   * stops: towards the middle of the map, and above the stop unless that is in the top row.
   */
  detourBeside(index: number): Point {
    const { row, column } = this.cellOf(index);
    const isTopRow = row === this.rows - 1;
    const isLeft = column < this.columns / 2;
    return this.pointAt(row + (isTopRow ? -0.5 : 0.52), column + (isLeft ? 0.5 : -0.5));
  }

  /** Returns the whole path as SVG path data. It comes in from the left and ends at the horizon. */
  get path(): string {
    const { row, column } = this.cellOf(this.places.length - 1);
    const exit = { x: this.pointAt(row, column + (row % 2 ? -0.3 : 0.3)).x, y: -2 };
    return curveThrough([this.pointAt(-0.3, -4), ...this.places, exit]);
  }

  /** Returns SVG path data for a line across the land above each row, from the farthest row on. */
  get ridges(): string[] {
    return this.rowNumbers.map((row) => this.lineAcross(row + 0.42)).reverse();
  }

  /** Returns SVG path data for the streams of a land that has any. */
  get streams(): string {
    const rows = this.rowNumbers.filter((row) => this.hasStreamAbove(row));
    return rows.map((row) => this.lineAcross(row + 0.48)).join("");
  }

  /**
   * Returns the spots for the land's props, from the farthest to the nearest. They lie in the gaps
   * between the rows, and keep clear of the detours.
   */
  spots(detours: Point[], hasStream: boolean): Spot[] {
    const spots: Spot[] = [];
    for (const row of this.rowNumbers) {
      const isStream = hasStream && this.hasStreamAbove(row);
      for (let gap = 0; gap < this.columns - 1; gap++) {
        const column = gap + 0.5;
        const isLarge = (gap + row) % 2 === 0;
        const middle = this.pointAt(row + 0.5, column);
        spots.push({ kind: "detail", ...this.pointAt(row - 0.3, column + (isLarge ? 0.1 : -0.1)) });
        if (detours.some((detour) => distance(detour, middle) < 1)) continue;
        if (isStream) {
          if (isLarge) spots.push({ kind: "afloat", ...this.pointAt(row + 0.45, column) });
        } else if (isLarge) {
          spots.push({ kind: "landmark", ...this.pointAt(row + 0.2, column) });
        } else {
          spots.push({ kind: "detail", ...this.pointAt(row + 0.3, column + 0.15) });
        }
      }
    }
    return spots.sort((a, b) => a.y - b.y);
  }

  private get rowNumbers(): number[] {
    return Array.from({ length: this.rows }, (_, row) => row);
  }

  private hasStreamAbove(row: number): boolean {
    return row % ROWS_PER_STREAM === 0 && row < this.rows - 1;
  }

  /** Returns a line that follows the rows' wave, and runs past both sides of the map. */
  private lineAcross(row: number): string {
    const length = this.columns + 4;
    return curveThrough(Array.from({ length }, (_, index) => this.pointAt(row, index - 2)));
  }

  private placeOf(index: number): Point {
    const { row, column } = this.cellOf(index);
    return this.pointAt(row, column);
  }

  /** Returns a stop's row from the bottom, and its column. Every second row runs to the left. */
  private cellOf(index: number) {
    const row = Math.floor(index / this.columns);
    const along = index % this.columns;
    return { row, column: row % 2 ? this.columns - 1 - along : along };
  }

  /** Returns the position of a row and a column, which need not be whole numbers. */
  private pointAt(row: number, column: number): Point {
    const y = 100 - (row + 0.48 + this.waveAt(column)) * this.rowHeight;
    return { x: (column + 0.5 + BEND) * this.columnWidth, y };
  }

  /**
   * Returns the share of a row's height by which a column is raised, to make the rows wavy. With
   * few columns the wave is lower, or it would be steep.
   */
  private waveAt(column: number): number {
    const amplitude = Math.min(0.13, 0.03 * this.columns - 0.06);
    const columnsPerWave = Math.min(this.columns - 1, 6);
    return amplitude * Math.sin((column * 2 * Math.PI) / columnsPerWave);
  }
}

/** Returns the largest number of stops in a row that fits a window of this size in pixels. */
function columnsThatFit(windowWidth: number, windowHeight: number): number {
  const isPhone = Math.min(windowWidth, windowHeight) < 600;
  const stopWidth = isPhone ? STOP_WIDTH.phone : STOP_WIDTH.tablet;
  return COLUMNS.find((count) => (count + 2 * BEND) * stopWidth <= windowWidth) ?? 4;
}

/** Returns SVG path data for a smooth curve through the points: a Catmull-Rom spline. */
function curveThrough(points: Point[]): string {
  const segments = points.map((to, index) => {
    const from = points[index - 1];
    if (!from) return `M${to.x} ${to.y}`;
    const before = points[index - 2] ?? from;
    const after = points[index + 1] ?? to;
    const leaving = `${from.x + (to.x - before.x) / 4} ${from.y + (to.y - before.y) / 6}`;
    const arriving = `${to.x - (after.x - from.x) / 4} ${to.y - (after.y - from.y) / 6}`;
    return `C${leaving} ${arriving} ${to.x} ${to.y}`;
  });
  return segments.join("");
}
