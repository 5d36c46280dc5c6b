/** The picture of an easel, on which the keys move a cursor and paint. */

import { html } from "lit-html";
import type { Cell } from "../engine/view";
import { t } from "../text/text";
import { cardColours } from "./card-colours";
import { points } from "./contour";
import { css } from "./css";
import type { Easel } from "./easel";
import { type EaselInput, withPaint } from "./easel-strokes";
import { includes } from "./geometry";
import { outline, viewBox } from "./shapes";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Painting {
  easel: Easel;
  input: EaselInput;
  painted: Cell[];
  /** The cells of the outline, if it has more than the painted cells. */
  cells?: Cell[];
  /** What to draw on top of the outline, as SVG. */
  above?: unknown;
  /** Takes the painted cells after a key has changed them. */
  paint(painted: Cell[]): void;
  refresh(): void;
}

/** Draws an easel with its outline and its cursor. `strokeHandlers` adds touch and mouse. */
export function easelPicture(painting: Painting) {
  const { easel, input, painted, cells = painted, above = "" } = painting;
  const { grid, box } = easel;
  const lines = easel.cells.map((cell) => `M${points(grid, cell)}Z`);
  const [row, column] = input.cursor;

  /** Moves the cursor on an arrow key. Space and Enter paint or erase the cell under the cursor. */
  function onKey(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    input.cursor = easel.step(input.cursor, step ?? [0, 0]);
    if (!step && !event.repeat)
      painting.paint(withPaint(painted, input.cursor, !includes(painted, input.cursor)));
    painting.refresh();
  }

  const place = { row: row + 1, column: column + 1 };
  const cursor = t(includes(cells, input.cursor) ? "easel.cell.on" : "easel.cell.off", place);
  return html`<div class="grid" tabindex="0" role="application" aria-label=${t("easel")} @keydown=${onKey} ${css({ "--ratio": box.width / box.height, ...cardColours(grid.entry.colours) })}>
    <svg viewBox=${viewBox(box, 0.15)} aria-hidden="true">
      <rect class="ground" width=${box.width} height=${box.height} />
      <path class="lines" d=${lines.join("")} />
      ${cells.length ? outline(grid, cells) : ""}${above}
      <polygon class="cursor" points=${points(grid, input.cursor)} />
    </svg>
    <span class="unseen" role="status">${cursor}</span>
  </div>`;
}
