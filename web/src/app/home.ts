/** Wires up the menu, and the question that it may ask. */

import { discard, isWorthOffering, type SavedGame, savedGames } from "../platform/saved-games";
import { changeSettings, settings } from "../platform/settings";
import { menuScreen } from "../screens/home/menu";
import { parametersOf } from "../screens/home/parameters";
import { replaceQuestion } from "../screens/home/unfinished";
import { engineStatus } from "../screens/loading";
import type { Context } from "./context";

export function homePage(context: Context, isAsking: boolean) {
  const { games, router, offline, hostLink } = context;
  const offered = savedGames().filter(isWorthOffering);
  const unfinished = offered.find(({ over }) => !over);
  const start = () => context.startGame(parametersOf(settings.menu));
  const resume = (game: SavedGame) => reopen(context, game);
  if (isAsking && unfinished) {
    const replace = () => {
      discard(unfinished.id);
      start();
    };
    return replaceQuestion(unfinished, { resume, replace, back: () => router.up() });
  }
  return menuScreen({
    choices: settings.menu,
    edit: (change) => changeSettings({ menu: { ...settings.menu, ...change } }),
    records: games.records.view,
    unfinished,
    hasRecent: offered.some((game) => game !== unfinished),
    taught: settings.taught,
    status: statusOf(context),
    offline,
    play: () => (unfinished ? router.home({ page: "new-game" }) : start()),
    resume,
    show: (page) => router.open({ page }),
    toHostGame: hostLink ? () => router.home({ page: "game", id: "", link: hostLink }) : null,
  });
}

export function reopen({ router }: Context, { id }: SavedGame): void {
  router.home({ page: "game", id, link: "" });
}

/** The engine's progress bar or failure; nothing once it is ready. */
export function statusOf({ games }: Context) {
  return engineStatus(games.status, () => games.retry());
}
