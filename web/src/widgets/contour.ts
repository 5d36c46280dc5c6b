/** SVG paths for shapes, in units of one cell. */

import type { Cell } from "../engine/view";

type Vector = [x: number, y: number];

/** A cell's sides, clockwise: where each starts, and which way it runs. */
const SIDES: { from: Vector; way: Vector }[] = [
  { from: [0, 0], way: [1, 0] },
  { from: [1, 0], way: [0, 1] },
  { from: [1, 1], way: [-1, 0] },
  { from: [0, 1], way: [0, -1] },
];

/** One solid shape with rounded corners, `inset` smaller than its cells all round. */
export function contour(cells: Cell[], inset: number, radius: number): string {
  const edges = borderEdges(cells);
  let path = "";
  for (const first of edges.values()) {
    let { from, way } = first;
    let pen = "M";
    do {
      const corner: Vector = [from[0] + way[0], from[1] + way[1]];
      const ways: Vector[] = [[-way[1], way[0]], way, [way[1], -way[0]]];
      const onward = ways.find((next) => edges.delete(`${corner},${next}`));
      if (!onward) break;
      if (onward !== way) {
        const x = corner[0] - inset * (way[1] + onward[1]);
        const y = corner[1] + inset * (way[0] + onward[0]);
        path += `${pen}${x - radius * way[0]} ${y - radius * way[1]}`;
        path += `Q${x} ${y} ${x + radius * onward[0]} ${y + radius * onward[1]}`;
        pen = "L";
      }
      [from, way] = [corner, onward];
    } while (`${from},${way}` !== `${first.from},${first.way}`);
    path += "Z";
  }
  return path;
}

/** A small rounded square in every cell. */
export function studs(cells: Cell[], inset: number, radius: number): string {
  return cells.map((cell) => contour([cell], inset, radius)).join("");
}

function borderEdges(cells: Cell[]): Map<string, { from: Vector; way: Vector }> {
  const inside = new Set(cells.map(String));
  const edges = new Map<string, { from: Vector; way: Vector }>();
  for (const [row, column] of cells) {
    for (const { from, way } of SIDES) {
      if (inside.has(`${row - way[0]},${column + way[1]}`)) continue;
      const start: Vector = [column + from[0], row + from[1]];
      edges.set(`${start},${way}`, { from: start, way });
    }
  }
  return edges;
}
