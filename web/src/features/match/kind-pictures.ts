/** A picture for each way to play together. */

import { html, type TemplateResult } from "lit-html";
import type { Gem } from "../../engine/view";
import { blocksOn } from "../../play/block-code";
import type { Seated } from "../../text/names";
import { head } from "../../widgets/animals";
import { mosaic } from "../../widgets/artwork";
import { avatar } from "../../widgets/avatar";
import { bag, gem } from "../../widgets/gems";
import { hourglass } from "../../widgets/hourglass";
import { withBuilding } from "../../widgets/picker";

const row = (kind: Gem, count: number) =>
  html`<span class="rounds centred-row">${Array.from({ length: count }, () => gem(kind))}</span>`;

/** Draws the picture on a preset's card. The team's picture shows the seated players. */
export function presetPicture(kind: string, seats: Seated, grid: string) {
  const building = blocksOn(grid)?.showpiece();
  const team = html`<span class="huddle wrapping-row">${seats.map((_, seat) => avatar(seats, seat))}</span>`;
  const pictures: Record<string, TemplateResult> = {
    quick: html`${building ?? [mosaic(["aaax.", "axxxx", ".xxxx"]), mosaic([".ddd", "xxdx", "xxxx"])]}${row("sapphire", 3)}`,
    box: html`${building}${bag(40)}${row("sapphire", 9)}`,
    team: html`${team}${hourglass({ elapsed: 1, limit: 3, running: false })}${head("hyena")}`,
    duel: html`${building ? [building, building] : [mosaic(["xxx.", "xxxx", ".xxx"]), mosaic([".xxx", "xxxx", "xxx."])]}${row("ruby", 5)}`,
  };
  const picture = html`<div class="form-picture wrapping-row kind kind-${kind}" aria-hidden="true">${pictures[kind]}</div>`;
  // The team's picture is full already, so its building stands apart.
  return kind === "team" ? withBuilding(picture, building) : picture;
}
