/** SVG paths for shapes on a grid. */

import type { Cell } from "../engine/view";
import { best, distance, type Point } from "./geometry";
import type { Grid } from "./grid";
import { Memo } from "./memo";

interface Edge {
  from: Point;
  to: Point;
  /** The unit vector from `from` to `to`. */
  direction: Point;
}

const STRIPES = [-0.54, -0.24, 0, 0.24, 0.54];
const contours = new Memo<string>(4000);

const rounded = (value: number) => Math.round(value * 1000) / 1000;
const coordinates = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`;
/** Returns the point that is `by` times a direction away from `from`. */
const along = (from: Point, direction: Point, by: number) => ({
  x: from.x + direction.x * by,
  y: from.y + direction.y * by,
});
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** Returns the path around a group of cells, with rounded corners and `inset` smaller all round. */
export function contour(grid: Grid, cells: Cell[], inset: number, radius: number): string {
  const key = `${grid.name} ${inset} ${radius} ${cells.join(" ")}`;
  return contours.get(key, () => traceContour(grid, cells, inset, radius));
}

function traceContour(grid: Grid, cells: Cell[], inset: number, radius: number): string {
  const bend = (edge: Edge, next: Edge) => {
    const corner = insetCorner(edge, next, inset);
    // Short sides are rounded less, or little would be left of them.
    const reach = radius * Math.min(1, distance(edge.from, edge.to)) ** 2;
    const [start, end] = [
      along(corner, edge.direction, -reach),
      along(corner, next.direction, reach),
    ];
    return `${coordinates(start)}Q${coordinates(corner)} ${coordinates(end)}`;
  };
  return borderLoops(grid, cells)
    .map((loop) => `M${corners(loop, bend).join("L")}Z`)
    .join("");
}

/** Returns the path of a small rounded shape in every cell. */
export function studs(grid: Grid, cells: Cell[], inset: number, radius: number): string {
  return cells.map((cell) => contour(grid, [cell], inset, radius)).join("");
}

/** Returns the path of slanting lines across a cell, which end `inset` short of its sides. */
export function stripes(grid: Grid, cell: Cell, inset: number): string {
  const [edges, slant] = [edgesOf(grid, cell), { x: 1, y: -1 }];
  const stripe = (aside: number) => {
    const middle = along(grid.centre(cell), { x: 0.5, y: 0.5 }, aside);
    // Where the endless stripe crosses each side, and whether it goes in or out there.
    const meetings = edges.map(({ from, direction }) => ({
      at: (inset - cross(direction, along(middle, from, -1))) / cross(direction, slant),
      enters: cross(direction, slant) > 0,
    }));
    const start = Math.max(...meetings.filter(({ enters }) => enters).map(({ at }) => at));
    const end = Math.min(...meetings.filter(({ enters }) => !enters).map(({ at }) => at));
    return start < end
      ? `M${coordinates(along(middle, slant, start))} ${coordinates(along(middle, slant, end))}`
      : "";
  };
  return STRIPES.map(stripe).join("");
}

/** Returns a cell's corners for the `points` attribute of an SVG polygon. */
export function points(grid: Grid, cell: Cell): string {
  return grid.polygon(cell).map(coordinates).join(" ");
}

/** Returns what `draw` makes of each corner of a loop. Edges in a straight line have no corner. */
function corners(loop: Edge[], draw: (edge: Edge, next: Edge) => string): string[] {
  return loop.flatMap((edge, index) => {
    const next = loop[(index + 1) % loop.length] as Edge;
    return Math.abs(cross(edge.direction, next.direction)) < 0.01 ? [] : draw(edge, next);
  });
}

/** Returns the corner between two edges, after both have moved inwards by `inset`. */
function insetCorner({ to, direction }: Edge, { direction: onward }: Edge, inset: number): Point {
  const inward = { x: -direction.y - onward.y, y: direction.x + onward.x };
  return along(to, inward, inset / (1 + dot(direction, onward)));
}

/**
 * Returns the border of a group of cells, as closed loops of edges. Where cells touch only at a
 * corner, a loop stays with the cell that it came along.
 */
function borderLoops(grid: Grid, cells: Cell[]): Edge[][] {
  const edges = cells.flatMap((cell) => edgesOf(grid, cell));
  const all = new Set(edges.map(({ from, to }) => `${coordinates(from)},${coordinates(to)}`));
  const border = new Set(
    edges.filter(({ from, to }) => !all.has(`${coordinates(to)},${coordinates(from)}`)),
  );
  const found: Edge[][] = [];
  for (const first of border) {
    const loop = [first];
    for (;;) {
      const { to, direction } = loop.at(-1) as Edge;
      const onward = [...border].filter(({ from }) => distance(from, to) < 0.01);
      const next = best(onward, (each) =>
        Math.atan2(cross(direction, each.direction), dot(direction, each.direction)),
      );
      if (next) border.delete(next);
      if (!next || next === first) break;
      loop.push(next);
    }
    found.push(loop);
  }
  return found;
}

/** Returns a cell's sides, clockwise. */
function edgesOf(grid: Grid, cell: Cell): Edge[] {
  return grid.polygon(cell).map((from, index, polygon) => {
    const to = polygon[(index + 1) % polygon.length] as Point;
    const length = distance(from, to);
    return { from, to, direction: { x: (to.x - from.x) / length, y: (to.y - from.y) / length } };
  });
}
