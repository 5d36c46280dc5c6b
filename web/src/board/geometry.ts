import type { Cell } from "../engine/view";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export function sizeOf(cells: Cell[]): Size {
  return {
    width: Math.max(...cells.map(([, column]) => column)) + 1,
    height: Math.max(...cells.map(([row]) => row)) + 1,
  };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function best<T>(options: T[], score: (option: T) => number): T | undefined {
  return options.reduce<T | undefined>(
    (leader, option) => (leader === undefined || score(option) > score(leader) ? option : leader),
    undefined,
  );
}

export function inPixels({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
