/** Wires up the class page. */

import type { ClassView } from "../../engine/view";
import { randomWord } from "../../platform/random";
import type { Context } from "../../shell/context";
import type { PageParts } from "../../shell/feature";
import { pageState } from "../../shell/page-state";
import {
  allResults,
  areResultsNewer,
  type ClassChoice,
  changeClass,
  resultsOf,
} from "../../store/classroom";
import { wantChosenClass } from "./chosen-class";
import { classPage } from "./class-page";
import { classParameters } from "./invitation";
import { resetResultsBox, resultsBoxFor } from "./results-wiring";

const stateOf = pageState(() => ({ isChoosing: false }));

/** Asks the engine for the class's game, its table of results, and the earlier games. */
export function prepareClassPage(context: Context): void {
  const { replies } = context.games;
  const game = wantChosenClass(context)?.game;
  if (!game) return;
  const earlier = allResults().map((each) => each.game);
  replies.want({ op: "tally", game, codes: resultsOf(game).codes }, game);
  replies.want({ op: "classrooms", games: earlier.sort() });
  // Dealing the puzzles is slow, so it waits until the page shows pictures of them.
  const { isChoosing } = stateOf(context.router.place);
  const hasHardPuzzles = Boolean(replies.latest("tally")?.tally?.hardest.length);
  if (isChoosing || hasHardPuzzles) replies.want({ op: "class_puzzles", game });
}

/** Draws the class page for this game, with every control wired. */
export function classScreen(context: Context, page: PageParts, view: ClassView) {
  const { games, router } = context;
  const state = stateOf(router.place);
  const { game } = view;
  const results = resultsBoxFor(context, view);
  const choose = (change: Partial<ClassChoice>) => {
    changeClass({ given: "", ...change });
    resetResultsBox(context);
    page.refresh();
  };
  const described = games.replies.latest("classrooms")?.classrooms;
  const earlier = allResults().flatMap(({ game: other, day, codes }) => {
    const otherView = described?.find((each) => each.game === other);
    if (other === game || !otherView) return [];
    return { view: otherView, day, results: codes.length, isNewer: areResultsNewer(other) };
  });
  return classPage({
    ...page,
    view,
    puzzles: games.replies.to({ op: "class_puzzles", game })?.puzzles,
    results,
    earlier,
    isChoosing: state.isChoosing,
    toggleChoosing: () => {
      state.isChoosing = !state.isChoosing;
      page.refresh();
    },
    choose,
    dealAgain: () => choose({ chance: randomWord() }),
    show: (other) => {
      results.change({ toDelete: null });
      router.open({ page: other });
    },
    play: () => context.startGame(classParameters(game)),
  });
}
