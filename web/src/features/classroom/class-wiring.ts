/** Wires up the class page. */

import type { ClassView } from "../../engine/view";
import { randomWord } from "../../platform/random";
import type { Context } from "../../shell/context";
import { pageState } from "../../shell/page-state";
import {
  allResults,
  areResultsNewer,
  type ClassChoice,
  changeClass,
  classChoice,
  knownGames,
  noteShown,
} from "../../store/classes";
import type { Subpage } from "../../widgets/subpage";
import { classPage } from "./class-page";
import { classParameters } from "./invitation";
import { forgetIntake, wiredResults } from "./results-wiring";

const stateOf = pageState(() => ({
  isChoosing: false,
  /** It stays on show until the engine has described the next. */
  view: undefined as ClassView | undefined,
}));

export function chosenClass({ games: { replies } }: Context): ClassView | undefined {
  const { given, level, count, chance } = classChoice();
  const reply = given ? replies.to({ op: "classroom", game: given }) : undefined;
  const isDealt = !given || reply?.problem;
  if (!isDealt) return reply?.classroom;
  return replies.toOrLast({ op: "new_class", level, count, chance, shown: knownGames() })
    ?.classroom;
}

export function wiredClassPage(context: Context, page: Subpage & { redraw(): void }) {
  const { games, router } = context;
  const state = stateOf(router.place);
  const view = chosenClass(context) ?? state.view;
  if (!view) return null;
  state.view = view;
  const { game } = view;
  noteShown(game);
  const results = wiredResults(context, view);
  const choose = (change: Partial<ClassChoice>) => {
    changeClass({ given: "", ...change });
    forgetIntake(context);
    page.redraw();
  };
  const stored = allResults();
  const described = games.replies.toOrLast({
    op: "classrooms",
    games: stored.map((each) => each.game).sort(),
  })?.classrooms;
  const earlier = stored.flatMap(({ game: other, day, codes }) => {
    const its = other !== game && described?.find((each) => each.game === other);
    return its ? { view: its, day, results: codes.length, isNewer: areResultsNewer(other) } : [];
  });
  const needsPuzzles = state.isChoosing || results.table?.hardest.length;
  return classPage({
    ...page,
    view,
    puzzles: needsPuzzles ? games.replies.to({ op: "class_puzzles", game })?.puzzles : undefined,
    results,
    earlier,
    isChoosing: state.isChoosing,
    toggleChoosing: () => {
      state.isChoosing = !state.isChoosing;
      page.redraw();
    },
    choose,
    dealAgain: () => choose({ chance: randomWord() }),
    show: (other) => {
      results.change({ doomed: null });
      router.open({ page: other });
    },
    play: () => context.startGame(classParameters(game)),
  });
}
