/** Boards and tiles on paper. */

import "./words";
import type { Pages, Preparations } from "../../shell/feature";
import { preparePrintout } from "../../widgets/printout";
import { printPage, printRequest } from "./print";

export const prepare: Preparations = {
  print: (context) => {
    const { replies } = context.games;
    replies.want(printRequest());
    preparePrintout(replies.fresh("print")?.sheets, () => context.refresh());
  },
};

export const pages: Pages = {
  print: ({ games }, page) => printPage({ ...page, sheets: games.replies.fresh("print")?.sheets }),
};
