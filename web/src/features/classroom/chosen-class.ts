/** The game that the teacher's pages are about: one that was given, or else one that is dealt. */

import type { ClassView } from "../../engine/view";
import type { Context } from "../../shell/context";
import { pageState } from "../../shell/page-state";
import { classChoice, isClassNewer, knownGames, noteShown } from "../../store/classroom";

/** It stays on show until the engine has described the next. */
const shown = pageState(() => ({ view: undefined as ClassView | undefined }));

export function wantChosenClass({ games: { replies }, router }: Context): ClassView | undefined {
  if (isClassNewer()) return undefined;
  const { given, level, count, chance } = classChoice();
  if (given) replies.want({ op: "classroom", game: given });
  const isDealt = !given || replies.fresh("classroom")?.problem;
  if (isDealt) replies.want({ op: "new_class", level, count, nonce: chance, shown: knownGames() });
  const state = shown(router.place);
  state.view = replies.fresh(isDealt ? "new_class" : "classroom")?.classroom ?? state.view;
  if (state.view) noteShown(state.view.game);
  return state.view;
}

export function chosenClass({ router }: Context): ClassView | undefined {
  return shown(router.place).view;
}
