/** New cards with their answers, either for the tiles of a real box or with tiles to cut out. */

import { html } from "lit-html";
import { boxTile, boxTileName } from "../../blocks/box-tiles";
import { levelBuilding } from "../../blocks/showpieces";
import { PRINT_LAYERS } from "../../engine/box-catalogue";
import { PRINT_COUNTS } from "../../engine/catalogue";
import { randomWord } from "../../platform/random";
import type { Context } from "../../shell/context";
import type { OwnedBox } from "../../store/box";
import { t, wordsOn } from "../../text/text";
import { levelPicture } from "../../widgets/artwork";
import { button } from "../../widgets/buttons";
import { dropdown } from "../../widgets/choice";
import { hasLayers } from "../../widgets/grid";
import { FLAT_GRIDS, gridChoice } from "../../widgets/grid-choice";
import { chosenPaper, paperChoice } from "../../widgets/printout";
import { levelChoice } from "../../widgets/switches";
import { captions } from "./captions";
import { type Choices, choices, keepChoices } from "./choices";
import type { Job } from "./job";
import { lostTileButton } from "./lost-tile";
import { cutOutButton, sizeButton, tilesButton } from "./ways";

/** Returns the job that prints cards at the measured size, from the tiles that the owner has. */
export function cardsForBox(context: Context, box: OwnedBox): Job {
  const { grid, tiles, cell } = box;
  const layers = hasLayers(grid) ? choices.layers : null;
  const picture = hasLayers(grid) ? levelBuilding : levelPicture;
  return {
    name: `cards for ${box.name}`,
    title: t("print.cards"),
    request: { ...cardsRequest(grid), tiles, cell, layers, cut_outs: false },
    isTrueSize: true,
    advice: wordsOn(grid, "print.advice.bar"),
    otherAction: otherCardsButton(context),
    settings: html`
      ${levelChoice(choices.level, (level) => change(context, { level }), picture)}
      ${lists(context, grid)}
      ${leftOut(context, box)}
      <div class="print-ways flowing-row">
        ${tilesButton(context, box)}${sizeButton(context, box)}${cutOutButton(context, box)}
      </div>`,
  };
}

/** Returns the job that prints cards on any flat grid, together with tiles that fit them. */
export function cardsWithCutOuts(context: Context, box: OwnedBox | null): Job {
  const chooseBox = () => context.router.open({ page: "box" });
  return {
    name: "cut-outs",
    title: t("print.cards"),
    request: {
      ...cardsRequest(choices.grid),
      tiles: null,
      cell: null,
      layers: null,
      cut_outs: true,
    },
    isTrueSize: false,
    advice: t("print.advice.cut-out"),
    otherAction: otherCardsButton(context),
    settings: html`
      ${levelChoice(choices.level, (level) => change(context, { level }))}
      ${gridChoice(FLAT_GRIDS, choices.grid, (grid) => change(context, { grid }))}
      ${lists(context, choices.grid)}
      ${box ? "" : button("box", t("print.for-a-box"), chooseBox)}`,
  };
}

/** Returns the part of the request that does not depend on whose tiles the cards are for. */
function cardsRequest(grid: string) {
  const { seed, level, count, layers } = choices;
  const height = t("print.layers", { count: layers });
  const words = { ...captions(grid), level: t(`level.${level}`), height };
  const paper = chosenPaper();
  return { op: "print", seed, level, count, grid, twist: "none", paper, words } as const;
}

function change(context: Context, part: Partial<Choices>): void {
  keepChoices(part);
  context.refresh();
}

function otherCardsButton(context: Context) {
  return button("again", t("print.other"), () => change(context, { seed: randomWord() }));
}

/** Draws the lists for the number of cards, the height of a card of blocks, and the paper. */
function lists(context: Context, grid: string) {
  const counts = PRINT_COUNTS.map((count) => ({
    value: count,
    label: t("print.count", { count }),
  }));
  const heights = PRINT_LAYERS.map((count) => ({
    value: count,
    label: t("print.layers", { count }),
  }));
  const heightList = dropdown(t("print.height"), heights, choices.layers, (layers) =>
    change(context, { layers }),
  );
  return html`<div class="print-lists flowing-row">
    ${dropdown(t("print.how-many"), counts, choices.count, (count) => change(context, { count }))}
    ${hasLayers(grid) ? heightList : ""}
    ${paperChoice(() => context.refresh())}
  </div>`;
}

/** Draws the lost tiles, which no card uses. A flat tile is a button that prints a new one. */
function leftOut(context: Context, { grid, lost }: OwnedBox) {
  if (!lost.length) return "";
  const picture = (name: string) =>
    hasLayers(grid)
      ? html`<span role="img" aria-label=${boxTileName(name)}>${boxTile(name)}</span>`
      : lostTileButton(context, name);
  return html`<div class="stack">
    <p>${wordsOn(grid, "print.left-out")}</p>
    <ul class="left-out flowing-row">${lost.map((name) => html`<li class="inset">${picture(name)}</li>`)}</ul>
  </div>`;
}
