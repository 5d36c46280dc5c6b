/** A class game: for its teacher, and for a pupil with a code. */

import "./styles.css";
import "./words";
import type { ClassView } from "../../engine/view";
import { soloWay } from "../../play/cards";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations, Screen } from "../../shell/feature";
import { openCard } from "../../shell/launch";
import { pageState } from "../../shell/page-state";
import { linkTo } from "../../store/address";
import { isClassNewer } from "../../store/classroom";
import { explain, t } from "../../text/text";
import { newEntry } from "../../widgets/code-field";
import { newerPage } from "../../widgets/newer-page";
import { chosenClass, wantChosenClass } from "./chosen-class";
import { classScreen, prepareClassPage } from "./class-wiring";
import { classParameters, projectorPage } from "./invitation";
import { joinPage, teachersPage } from "./ways-in";
import { prepareWorksheets, worksheetsPage } from "./worksheets";

const joinEntry = pageState(newEntry);

export const prepare: Preparations = {
  class: prepareClassPage,
  projector: wantChosenClass,
  // `at` is a set from the maker. Its sheets link to the set, and not to a game that is handed in.
  worksheets: (context, { at }) => {
    const game = at ?? wantChosenClass(context)?.game;
    if (!game) return;
    const parameters = at ? { mode: "solo", set: at } : classParameters(game);
    prepareWorksheets(context, game, linkTo(parameters));
  },
};

export const pages: Pages = {
  teachers: ({ router }, page) => teachersPage(page, (chosen) => router.open({ page: chosen })),
  class: (context, page) =>
    withChosenClass(context, page, (view) => classScreen(context, page, view)),
  projector: (context, page) => withChosenClass(context, page, (view) => projectorPage(page, view)),
  worksheets: (context, page, { at }) =>
    at
      ? worksheetsPage(context, page)
      : withChosenClass(context, page, () => worksheetsPage(context, page)),
  join: (context, page, route) =>
    joinPage({ ...page, entry: joinEntry(route), take: (code) => join(context, code) }),
};

/**
 * Draws `screen` for the class's game once the engine has described it. Draws a notice instead if a
 * newer release stored the class.
 */
function withChosenClass(context: Context, page: PageParts, screen: (view: ClassView) => Screen) {
  if (isClassNewer()) return newerPage(page, t("class"), t("newer.class"));
  const view = chosenClass(context);
  return view && screen(view);
}

/**
 * Opens the game that a typed code or a scanned link stands for, or says why it cannot. Returns
 * whether a game was opened. An invitation to a match on several devices works here too.
 */
async function join(context: Context, code: string): Promise<boolean> {
  const { place } = context.router;
  if (code.includes("#guest=")) {
    context.router.replace({ page: "guest", at: code });
    return true;
  }
  const { joining, problem } = await context.games.ask({ op: "join", text: code });
  if (context.router.place !== place) return false;
  if (problem || joining === null) {
    const words = () => (problem ? explain(problem) : t("join.other-link"));
    joinEntry(place).outcome = { words, isGood: false };
  }
  if (joining) openCard(context, soloWay(joining.form, joining.value));
  else context.refresh();
  return Boolean(joining);
}
