/** A stroke is one drag or tap on an easel, from the pointer going down until it lifts. */

import type { Cell } from "../engine/view";
import { isPalm } from "../platform/input";
import type { Easel } from "./easel";
import { contains, distance, includes, type Point } from "./geometry";
import { isEcho } from "./shield";

/** A painting stroke is sampled at points this many pixels apart. */
const SAMPLE_PIXELS = 10;

export interface Stroke {
  /** Continues the stroke to a point on the screen. */
  move(to: Point): void;
}

/** What the player is in the middle of doing on an easel. It is never stored. */
export interface EaselInput<Kind extends Stroke = Stroke> {
  /** The stroke in progress, and the id of the pointer that makes it. */
  drag: { pointer: number; stroke: Kind } | null;
  /** The cell that the arrow keys have moved to. */
  cursor: Cell;
}

/** An easel as it is drawn on the screen. It keeps its size until the finger lifts. */
export interface Surface {
  easel: Easel;
  /** Converts a point on the screen to grid units. Returns null outside the easel. */
  toEaselPoint(point: Point): Point | null;
}

interface StrokeOwner<Kind extends Stroke> {
  easel: Easel;
  input: EaselInput<Kind>;
  /** Returns the stroke that begins where a pointer went down, or null if none begins there. */
  begin(surface: Surface, from: Point, target: Element): Kind | null;
  /** Takes over a finished stroke. A stroke that the browser cancels never gets here. */
  finish(stroke: Kind): void;
  refresh(): void;
}

/**
 * Returns the pointer handlers for an element that contains an easel's picture. Bind `start` to
 * pointerdown, and `follow` to pointermove, pointerup and pointercancel.
 */
export function strokeHandlers<Kind extends Stroke>(owner: StrokeOwner<Kind>) {
  const { easel, input, refresh } = owner;
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent) => ({ x, y });

  function start(event: PointerEvent): void {
    if (input.drag || event.button || isPalm(event) || isEcho(event)) return;
    const root = event.currentTarget as HTMLElement;
    const stroke = owner.begin(surfaceIn(root, easel), pointOf(event), event.target as Element);
    if (!stroke) return;
    root.setPointerCapture(event.pointerId);
    input.drag = { pointer: event.pointerId, stroke };
    refresh();
  }

  function follow(event: PointerEvent): void {
    if (input.drag?.pointer !== event.pointerId) return;
    const { stroke } = input.drag;
    if (event.type !== "pointercancel") stroke.move(pointOf(event));
    if (event.type !== "pointermove") input.drag = null;
    if (event.type === "pointerup") owner.finish(stroke);
    refresh();
  }

  return { start, follow };
}

/** Returns the surface of the easel whose picture is inside `root`. */
function surfaceIn(root: Element, easel: Easel): Surface {
  function toEaselPoint({ x, y }: Point): Point | null {
    const ground = root.querySelector(".grid .ground")?.getBoundingClientRect() as DOMRect;
    const scale = easel.box.width / ground.width;
    const point = { x: (x - ground.x) * scale, y: (y - ground.y) * scale };
    return contains(easel.box, point) ? point : null;
  }
  return { easel, toEaselPoint };
}

/** Paints every cell that the pointer passes over, or erases them if the first one was painted. */
export class PaintStroke implements Stroke {
  private readonly isErasing: boolean;

  /** `painted` holds the painted cells, and changes as the stroke goes on. */
  constructor(
    private readonly surface: Surface,
    public painted: Cell[],
    private last: Point,
  ) {
    const first = this.cellAt(last);
    this.isErasing = first !== null && includes(painted, first);
    this.move(last);
  }

  /** Follows the line from the last point, because a fast pointer skips cells between events. */
  move(to: Point): void {
    const { last } = this;
    const steps = Math.ceil(distance(last, to) / SAMPLE_PIXELS) || 1;
    for (let step = 1; step <= steps; step++) {
      const interpolate = (a: number, b: number) => a + ((b - a) * step) / steps;
      const cell = this.cellAt({ x: interpolate(last.x, to.x), y: interpolate(last.y, to.y) });
      if (cell) this.painted = withPaint(this.painted, cell, !this.isErasing);
    }
    this.last = to;
  }

  /** Returns the easel's cell under a point on the screen, or null if there is none. */
  private cellAt(onScreen: Point): Cell | null {
    const { easel, toEaselPoint } = this.surface;
    const point = toEaselPoint(onScreen);
    const cell = point && easel.grid.cellAt(point);
    return cell && includes(easel.cells, cell) ? cell : null;
  }
}

/** Returns the painted cells after one cell has been painted or erased. */
export function withPaint(painted: Cell[], cell: Cell, isPainted: boolean): Cell[] {
  const others = painted.filter((each) => !includes([cell], each));
  return isPainted ? [...others, cell] : others;
}
