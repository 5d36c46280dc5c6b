/** A twist's name and sign, and the pictures with which it explains itself. */

import { html, svg } from "lit-html";
import { TWISTS } from "../engine/catalogue";
import type { TwistSign, TwistView } from "../engine/view";
import { t, wordsFor } from "../text/text";
import { choice } from "./choice";
import { slidingTile } from "./fit";
import { gridNamed } from "./grid";
import { icon, namedIcon, STROKES } from "./icons";
import { outline } from "./shapes";

const MARGIN = 0.4;

export function twistName({ name }: TwistSign): string {
  return wordsFor(`twist.${name}`);
}

export function twistRule({ name }: TwistSign): string {
  return wordsFor(`twist.${name}.means`);
}

export function twistChoice(chosen: string, choose: (twist: string) => void, among = TWISTS) {
  const options = among.map((twist) => ({
    value: twist.name,
    label: twistName(twist),
    picture: namedIcon(twist.icon),
  }));
  return choice(t("menu.twist"), options, chosen, choose, "tall many");
}

export function twistBadge(twist: TwistSign) {
  return html`<span>${namedIcon(twist.icon)}${twistName(twist)}</span>`;
}

/** A tiny puzzle that solves itself, again and again. */
export function twistExample({ example, may_flip }: TwistView) {
  const { outline: cells, tiles } = example;
  const grid = gridNamed(example.grid);
  const board = grid.box(cells);
  const boxes = tiles.map(({ left, picture }) => grid.box((left ?? picture).cells));
  const width = Math.max(...boxes.map((box) => box.x + box.width));
  const height = Math.max(board.height, ...boxes.map((box) => box.height));
  const crossOut = ({ x, width, height }: (typeof boxes)[number]) =>
    svg`<g class="left-over" transform="translate(${x + width / 2} ${height / 2})">
      <circle r="0.62" /><path d=${STROKES.close} transform="scale(0.05) translate(-12 -12)" />
    </g>`;
  return html`<div class="example" aria-hidden="true">
    <svg viewBox="${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}">
      ${outline(grid, cells)}
      ${tiles.map((tile, index) => slidingTile(tile, example, index / tiles.length, "shown"))}
      ${boxes.filter((_, index) => tiles[index]?.spare).map(crossOut)}
    </svg>
    ${may_flip ? "" : html`<span class="forbidden">${icon("flip")}</span>`}
  </div>`;
}
