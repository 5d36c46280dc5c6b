import { html, type TemplateResult } from "lit-html";
import { wordsFor } from "../text/text";
import { levelPicture, mosaic } from "./artwork";
import { hourglass } from "./hourglass";
import { icon } from "./icons";

/** Draws the two rules that a player needs to solve a puzzle: fill the outline, and turn tiles. */
export function solvingSteps() {
  const upright = mosaic(["d.", "d.", "dd"]);
  return html`
    ${step("rules.fill", html`${hourglass({ elapsed: 1, limit: 3, running: false })}${levelPicture("hard")}`)}
    ${step("rules.turn", html`${mosaic(["..d", "ddd", "..."])}${icon("again")}${upright}${icon("flip")}${mosaic([".d", ".d", "dd"])}`)}`;
}

/** Draws one rule as a list item with a picture. `text` is the key of its words. */
export function step(text: string, picture: TemplateResult) {
  return html`<li class="box"><div class="picture centred-row">${picture}</div><p>${wordsFor(text)}</p></li>`;
}
