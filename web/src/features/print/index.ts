/** Boards and tiles on paper. */

import "./words";
import type { Pages } from "../../shell/feature";
import { printPage } from "./print";

export const pages: Pages = {
  print: ({ games }, page) =>
    printPage({ ...page, draw: (request) => games.replies.to(request)?.sheets }),
};
