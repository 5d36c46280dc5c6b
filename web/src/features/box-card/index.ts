/** Help with one card of a boxed game. */

import type { Pages } from "../../shell/feature";

export const pages: Pages = {};
