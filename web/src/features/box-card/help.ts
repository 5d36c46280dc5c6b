/** Connects the page with a card's hints, answer or slips to the route, the store and the engine. */

import type { CardHelp, SlipView } from "../../engine/view";
import { newcomersFor, subjectOf } from "../../play/newcomers";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import type { BoxCard, PageRoute } from "../../shell/routes";
import { ownedBox, putInSlot } from "../../store/box";
import { t } from "../../text/text";
import { answerPage } from "./answer-page";
import { blankCard, gridOf, helpRequest } from "./card";
import { returnToEasel } from "./painting";
import { waitingPage } from "./parts";
import { slipPage } from "./slip-page";

/** The route's `at` when the card was picked from the list of new sets. */
export const NEW_SET = "new-set";

const stateOf = pageState(() => ({ quarters: 0 }));

export function helpScreen(context: Context, page: PageParts, route: PageRoute, card: BoxCard) {
  const { games, router } = context;
  const reply = games.replies.to(helpRequest(card));
  if (!reply?.verdict) return waitingPage(page, t("stuck.title"), reply?.problem);
  const help = reply as CardHelp;
  const { step = 0 } = route;
  const shared = {
    ...page,
    grid: gridOf(card),
    step,
    goTo: (other: number) => router.amend({ step: other }),
  };
  if (!help.answer) {
    return slipPage({
      ...shared,
      // There may be fewer guesses than before, if another window has changed the owner's tiles.
      step: step < help.guesses.length ? step : 0,
      card,
      help,
      mend: (slip) => mend(context, card, slip),
    });
  }
  const state = stateOf(route);
  return answerPage({
    ...shared,
    answer: help.answer,
    quarters: state.quarters,
    turn: () => {
      state.quarters = (state.quarters + 1) % 4;
      page.refresh();
    },
    play: () => play(context, card, help.verdict.code ?? ""),
    isNewSet: route.at === NEW_SET,
    showSets: () => router.open({ page: "box-sets", card }),
    beginNextCard: () => returnToEasel(context, card, blankCard(card.box)),
  });
}

/** Plays the card on the screen. A newcomer starts on the panel that offers the lesson. */
function play(context: Context, card: BoxCard, code: string): void {
  const hasNewcomer = newcomersFor(subjectOf(gridOf(card).name)).length > 0;
  context.startGame({ mode: "solo", puzzle: code }, { replay: true, waits: hasNewcomer });
}

/**
 * Mends a slip on the easel too, and opens the help for the mended card. If the owner's block is the
 * mirror image of the one in My box, the box gets the right block.
 */
function mend(context: Context, card: BoxCard, slip: SlipView): void {
  const { slots } = ownedBox(card.box);
  const slot = slots.find(({ name, isLost }) => name === slip.removed_tile && !isLost);
  if (!slip.is_in_box && slot && slip.added_tile) putInSlot(card.box, slot, slip.added_tile);
  const mended = { box: card.box, cells: slip.cells, tiles: slip.tiles };
  returnToEasel(context, card, mended);
  context.router.open({ page: "box-help", card: mended });
}
