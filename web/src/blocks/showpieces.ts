/** Fixed pictures of blocks, for the menus and the rules. */

import { html } from "lit-html";
import { LEVELS } from "../engine/catalogue";
import type { Level } from "../engine/view";
import { icon } from "../widgets/icons";
import { step } from "../widgets/rule-steps";
import { type Cube, moved } from "./cubes";
import { blocksPicture, type Group, plansPicture } from "./picture";

/** Returns a block from its cubes, each written as three digits: row, column and layer. */
export function block(colour: string, cubes: string): Group {
  const cells = cubes.split(" ").map((digits) => [...digits].map(Number) as unknown as Cube);
  return { colour, cells };
}

const BLUE = block("#5bc0f0", "000 010 100 110 111");
const PINK = block("#e055a8", "120 121 220");
const GREEN = block("#a5d443", "210 211 221");
const YELLOW = block("#f3e04d", "001 011 101");
const OUTLINE = [BLUE, PINK, GREEN, YELLOW].flatMap(({ cells }) => cells);
const LYING = block("#5bc0f0", "000 010 100");
const STANDING = block("#5bc0f0", "000 010 001");
const HANGING = block("#5bc0f0", "000 001 011");

/** The easiest level's picture has the first two of these blocks, and each later level one more. */
const LEVEL_BLOCKS = [
  block("#f5862e", "000 001 100 101"),
  block("#5bc0f0", "010 011 110 120"),
  block("#f3e04d", "020 021 111 121"),
  block("#e055a8", "030 031 130 140"),
  block("#a5d443", "040 041 131 141"),
];

/** Draws a level as a small building, which has more blocks the harder the level is. */
export function levelBuilding(level: Level) {
  return blocksPicture(LEVEL_BLOCKS.slice(0, LEVELS.indexOf(level) + 2), { look: "mosaic" });
}

/** Draws a building in its glass case, with a block floating down into it. */
export function showpiece() {
  const above = YELLOW.cells.map((cube) => moved(cube, [0, 0, 1.6]));
  const floating = { ...YELLOW, cells: above };
  return blocksPicture([BLUE, PINK, GREEN, floating], { outline: OUTLINE, look: "showpiece" });
}

/** Draws the three rules that a player needs to solve a block puzzle. */
export function solvingSteps() {
  const small = (group: Group) => blocksPicture([group], { look: "one-block" });
  return html`
    ${step("rules.fill.blocks", showpiece())}
    ${step("rules.turn.blocks", html`${small(LYING)}${icon("tip")}${small(STANDING)}${icon("tip")}${small(HANGING)}`)}
    ${step("rules.plans", plansPicture(OUTLINE, [BLUE, PINK, GREEN], "both-plans"))}`;
}
