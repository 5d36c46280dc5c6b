/**
 * Help with one card of a boxed game: hints and the answer, or new sets of tiles for its outline.
 * The card is part of the route, so Back and a reload keep it, and each window has its own.
 */

import "./styles.css";
import "./words";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations, Screen } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { chosenBox, rememberOutline } from "../../store/box";
import { blankCard, cardIn, helpRequest, setsRequest, verdictRequest } from "./card";
import { helpScreen } from "./help";
import { cardScreen, earlierScreen, outlineScreen } from "./painting";
import { setsScreen } from "./sets";

type CardScreen = (context: Context, page: PageParts, route: PageRoute, card: BoxCard) => Screen;

const stateOf = pageState(() => ({ isRemembered: false }));

export const prepare: Preparations = {
  "box-card": (context, route) => {
    const card = cardIn(route);
    if (card) context.games.replies.want(verdictRequest(card), card.box);
    else beginCard(context);
  },
  "box-outline": (context, route) => {
    if (!cardIn(route)) beginCard(context);
  },
  "box-earlier": ({ router }, route) => {
    if (!cardIn(route)) router.replace({ page: "box-card" });
  },
  "box-help": ({ games: { replies }, router }, route) => {
    const card = cardIn(route);
    if (!card) return router.replace({ page: "box-card" });
    replies.want(helpRequest(card));
    if (replies.fresh("box_help")?.answer) rememberOnce(route, card);
  },
  "box-sets": ({ games: { replies }, router }, route) => {
    const card = cardIn(route);
    if (!card) return router.replace({ page: "box-outline" });
    replies.want(setsRequest(card));
    if (replies.fresh("box_sets")?.sets?.length) rememberOnce(route, card);
  },
};

export const pages: Pages = {
  "box-card": withCard(cardScreen),
  "box-outline": withCard(outlineScreen),
  "box-earlier": withCard(earlierScreen),
  "box-help": withCard(helpScreen),
  "box-sets": withCard(setsScreen),
};

/** Returns a page that draws a screen once the route has a card. */
function withCard(screen: CardScreen) {
  return (context: Context, page: PageParts, route: PageRoute) => {
    const card = cardIn(route);
    return card && screen(context, page, route, card);
  };
}

/** Starts a blank card, or goes to the choice of a box if none is chosen yet. */
function beginCard({ router }: Context): void {
  const box = chosenBox();
  if (box) router.amend({ card: blankCard(box.name) });
  else router.home({ page: "box" });
}

/**
 * Adds a card's outline to those painted before. This happens once for each visit, because two
 * windows would otherwise put their outlines first by turns, without end.
 */
function rememberOnce(route: PageRoute, { box, cells }: BoxCard): void {
  const state = stateOf(route);
  if (!state.isRemembered) rememberOutline(box, cells);
  state.isRemembered = true;
}
