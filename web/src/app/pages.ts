/** Wires up the pages that are the same for everybody. */

import { changePerson, currentPerson, people } from "../platform/people";
import { gamesOf, isMatch } from "../platform/saved-games";
import { changeSettings, settings } from "../platform/settings";
import { lineUp, matchParameters } from "../play/line-up";
import { togetherPage } from "../screens/options/together";
import { printPage } from "../screens/pages/print";
import { rulesPage } from "../screens/teach/rules";
import { backupPage } from "./backup";
import type { Context } from "./context";
import { statusOf } from "./home";
import { launch, reopen } from "./launch";
import { ownPage } from "./own-pages";
import type { PageRoute } from "./routes";

export function pageScreen(context: Context, route: PageRoute) {
  const { games, router } = context;
  const common = { back: () => router.up(), status: statusOf(context) };
  switch (route.page) {
    case "together":
      return togetherPage({
        ...common,
        together: settings.together,
        players: lineUp(),
        people: people(),
        edit: (change) => changeSettings({ together: { ...settings.together, ...change } }),
        editPerson: ({ id }, change) => {
          changePerson(id, change);
          context.redraw();
        },
        play: () => launch(context, matchParameters()),
        unfinished: gamesOf(currentPerson().id).find((game) => !game.over && isMatch(game)),
        resume: (game) => reopen(context, game),
        visit: () => router.open({ page: "guest" }),
      });
    case "rules":
      return rulesPage({ ...common, teach: () => router.open({ page: "lesson" }) });
    case "print":
      return printPage({
        ...common,
        draw: (request) => games.answers.to(request)?.sheets,
        redraw: () => context.redraw(),
      });
    case "settings":
    case "home-screen":
      return backupPage(context, route, common);
    default:
      return ownPage(context, route);
  }
}
