/** My box: the choice of a boxed game and its tiles, and the doors to help with it. */

import type { Pages } from "../../shell/feature";

export const pages: Pages = {};
