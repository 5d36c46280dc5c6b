/** Connects the list of new sets to the route and the engine. */

import type { CardSets } from "../../engine/view";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { t } from "../../text/text";
import { gridOf, setsRequest } from "./card";
import { NEW_SET } from "./help";
import { waitingPage } from "./parts";
import { setsPage } from "./sets-page";

/** Draws the sets. The route's `step` is the place in the list, and `at` the set opened last. */
export function setsScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const { games, router } = context;
  const reply = games.replies.to(setsRequest(card));
  if (!reply?.sets) return waitingPage(page, t("sets.title"), reply?.problem);
  const found = reply as CardSets;
  return setsPage({
    ...page,
    grid: gridOf(card),
    cells: card.cells,
    found,
    place: route.step ?? 0,
    lastOpened: route.at ? Number(route.at) : null,
    goTo: (step) => {
      router.amend({ step });
      document.querySelector(".sets-head")?.scrollIntoView({ block: "end" });
    },
    open: (set) => {
      const step = found.sets.indexOf(set);
      router.amend({ step, at: String(step) });
      router.open({ page: "box-help", at: NEW_SET, card: { ...card, tiles: set.tiles } });
    },
  });
}
