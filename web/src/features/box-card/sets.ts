/** Connects the list of new sets to the route and the engine. */

import type { CardSets } from "../../engine/view";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { t } from "../../text/text";
import { gridOf, setsRequest } from "./card";
import { NEW_SET } from "./help";
import { waitingPage } from "./parts";
import { SETS_AT_ONCE, setsPage } from "./sets-page";

/** Draws the sets. The route's `step` is how many are listed, and `at` the set opened last. */
export function setsScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const { games, router } = context;
  const reply = games.replies.to(setsRequest(card));
  if (!reply?.sets) return waitingPage(page, t("sets.title"), reply?.problem);
  const found = reply as CardSets;
  const listed = route.step ?? SETS_AT_ONCE;
  return setsPage({
    ...page,
    grid: gridOf(card),
    cells: card.cells,
    found,
    listed,
    listMore: () => router.amend({ step: listed + SETS_AT_ONCE }),
    lastOpened: route.at ? Number(route.at) : null,
    open: (set) => {
      const index = found.sets.indexOf(set);
      router.amend({ step: Math.max(listed, index + 1), at: String(index) });
      router.open({ page: "box-help", at: NEW_SET, card: { ...card, tiles: set.tiles } });
    },
  });
}
