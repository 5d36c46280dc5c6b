/** Works out which game the teacher's pages are about. */

import type { ClassView } from "../../engine/view";
import type { Context } from "../../shell/context";
import { pageState } from "../../shell/page-state";
import { classChoice, isClassNewer, knownGames, noteShown } from "../../store/classroom";

/**
 * The game on show. It stays until the engine has described the next one, so the page does not
 * blink.
 */
const stateOf = pageState(() => ({ view: undefined as ClassView | undefined }));

/**
 * Asks the engine to describe the class's game, and returns the latest description. That is the
 * game given to the class or, if there is no valid one, a game dealt from the chosen level and
 * count.
 */
export function wantChosenClass({ games: { replies }, router }: Context): ClassView | undefined {
  if (isClassNewer()) return undefined;
  const { given, level, count, chance } = classChoice();
  if (given) replies.want({ op: "classroom", game: given });
  const isDealt = !given || replies.fresh("classroom")?.problem;
  if (isDealt) replies.want({ op: "new_class", level, count, nonce: chance, shown: knownGames() });
  const state = stateOf(router.place);
  state.view = replies.fresh(isDealt ? "new_class" : "classroom")?.classroom ?? state.view;
  if (state.view) noteShown(state.view.game);
  return state.view;
}

/** Returns the game that `wantChosenClass` last found, without asking the engine. */
export function chosenClass({ router }: Context): ClassView | undefined {
  return stateOf(router.place).view;
}
