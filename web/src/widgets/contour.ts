/** SVG paths for shapes on a grid. */

import type { Cell } from "../engine/view";
import { best, distance, type Point } from "./geometry";
import type { Grid } from "./grid";

interface Edge {
  from: Point;
  to: Point;
  /** Of length 1. */
  way: Point;
}

const STRIPES = [-0.54, -0.24, 0, 0.24, 0.54];

const digits = (value: number) => Math.round(value * 1000) / 1000;
const text = ({ x, y }: Point) => `${digits(x)} ${digits(y)}`;
const along = (from: Point, way: Point, by: number) => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});
const cross = (a: Point, b: Point) => a.x * b.y - a.y * b.x;
const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** One solid shape with rounded corners, `inset` smaller than its cells all round. */
export function contour(grid: Grid, cells: Cell[], inset: number, radius: number): string {
  const bend = (edge: Edge, next: Edge) => {
    const corner = insetCorner(edge, next, inset);
    // Short sides are rounded less, or little would be left of them.
    const reach = radius * Math.min(1, distance(edge.from, edge.to)) ** 2;
    const [start, end] = [along(corner, edge.way, -reach), along(corner, next.way, reach)];
    return `${text(start)}Q${text(corner)} ${text(end)}`;
  };
  return loops(grid, cells)
    .map((loop) => `M${corners(loop, bend).join("L")}Z`)
    .join("");
}

/** A small rounded shape in every cell. */
export function studs(grid: Grid, cells: Cell[], inset: number, radius: number): string {
  return cells.map((cell) => contour(grid, [cell], inset, radius)).join("");
}

/** Slanting lines across a cell, which end `inset` short of its sides. */
export function stripes(grid: Grid, cell: Cell, inset: number): string {
  const [edges, slant] = [edgesOf(grid, cell), { x: 1, y: -1 }];
  const stripe = (aside: number) => {
    const middle = along(grid.centre(cell), { x: 0.5, y: 0.5 }, aside);
    const meetings = edges.map(({ from, way }) => ({
      at: (inset - cross(way, along(middle, from, -1))) / cross(way, slant),
      enters: cross(way, slant) > 0,
    }));
    const start = Math.max(...meetings.filter(({ enters }) => enters).map(({ at }) => at));
    const end = Math.min(...meetings.filter(({ enters }) => !enters).map(({ at }) => at));
    return start < end
      ? `M${text(along(middle, slant, start))} ${text(along(middle, slant, end))}`
      : "";
  };
  return STRIPES.map(stripe).join("");
}

/** For the `points` of a polygon. */
export function points(grid: Grid, cell: Cell): string {
  return grid.polygon(cell).map(text).join(" ");
}

function corners(loop: Edge[], draw: (edge: Edge, next: Edge) => string): string[] {
  return loop.flatMap((edge, index) => {
    const next = loop[(index + 1) % loop.length] as Edge;
    return Math.abs(cross(edge.way, next.way)) < 0.01 ? [] : draw(edge, next);
  });
}

function insetCorner({ to, way }: Edge, { way: onward }: Edge, inset: number): Point {
  const inward = { x: -way.y - onward.y, y: way.x + onward.x };
  return along(to, inward, inset / (1 + dot(way, onward)));
}

/** The border. Where cells touch only at a corner, it keeps to the cell that it came along. */
function loops(grid: Grid, cells: Cell[]): Edge[][] {
  const edges = cells.flatMap((cell) => edgesOf(grid, cell));
  const all = new Set(edges.map(({ from, to }) => `${text(from)},${text(to)}`));
  const border = new Set(edges.filter(({ from, to }) => !all.has(`${text(to)},${text(from)}`)));
  const found: Edge[][] = [];
  for (const first of border) {
    const loop = [first];
    for (;;) {
      const { to, way } = loop.at(-1) as Edge;
      const onward = [...border].filter(({ from }) => distance(from, to) < 0.01);
      const next = best(onward, (each) => Math.atan2(cross(way, each.way), dot(way, each.way)));
      if (next) border.delete(next);
      if (!next || next === first) break;
      loop.push(next);
    }
    found.push(loop);
  }
  return found;
}

function edgesOf(grid: Grid, cell: Cell): Edge[] {
  return grid.polygon(cell).map((from, index, polygon) => {
    const to = polygon[(index + 1) % polygon.length] as Point;
    const length = distance(from, to);
    return { from, to, way: { x: (to.x - from.x) / length, y: (to.y - from.y) / length } };
  });
}
