/** The printing part of My box: new cards, a lost tile, and measuring the real tiles for both. */

import "./styles.css";
import "./words";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations } from "../../shell/feature";
import type { PageRoute } from "../../shell/routes";
import { chosenBox } from "../../store/box";
import { cardsForBox, cardsWithCutOuts } from "./cards";
import { jobScreen, type PrintScreen } from "./job";
import { canPrintTile, lostTile } from "./lost-tile";
import { measuringScreen } from "./measuring";
import { printedScale } from "./scale";

/** Returns the screen for a route. Nothing is printed for real tiles until they are measured. */
function screenFor(context: Context, route: PageRoute): PrintScreen {
  const { page, at } = route;
  const box = chosenBox();
  if (!box || page === "print-cut-out") return jobScreen(context, cardsWithCutOuts(context, box));
  if (page === "print-scale") return jobScreen(context, printedScale(context, box));
  if (page === "print-size" || box.cell === null) return measuringScreen(context, box);
  if (at && canPrintTile(box, at)) return jobScreen(context, lostTile(context, box, at));
  return jobScreen(context, cardsForBox(context, box));
}

function prepareScreen(context: Context, route: PageRoute): void {
  screenFor(context, route).prepare();
}

function drawScreen(context: Context, page: PageParts, route: PageRoute) {
  return screenFor(context, route).draw(page);
}

export const prepare: Preparations = {
  print: prepareScreen,
  "print-cut-out": prepareScreen,
  "print-size": prepareScreen,
  "print-scale": prepareScreen,
};

export const pages: Pages = {
  print: drawScreen,
  "print-cut-out": drawScreen,
  "print-size": drawScreen,
  "print-scale": drawScreen,
};
