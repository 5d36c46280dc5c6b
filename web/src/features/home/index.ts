/** The first screen. It is the one feature that does not load late. */

import "./styles.css";
import "./words";
import { savedGameOf, soloWay, wayTo } from "../../play/cards";
import { lineUp, matchParameters, seated } from "../../play/line-up";
import type { Context } from "../../shell/context";
import { openCard, reopen } from "../../shell/launch";
import { statusOf } from "../../shell/loading";
import type { Page } from "../../shell/routes";
import { currentPerson, people } from "../../store/people";
import { changeSettings, settings } from "../../store/settings";
import { homeScreen } from "./home";
import { isAsking, newPlayers } from "./new-players";
import { outlineRequests } from "./outlines";
import { welcomeScreen } from "./welcome";

/**
 * Returns what each of home's buttons asks the engine to open. `other` is any further unfinished
 * game.
 */
function waysFromHome({ hostLink }: Context) {
  const match = matchParameters();
  return {
    daily: wayTo("today"),
    together: wayTo("choice", match),
    journey: soloWay("journey"),
    other: wayTo("other", match, hostLink),
  };
}

/** The pictures of the journey's lands. Home does not wait for them, so they are fetched late. */
let lands: typeof import("../../widgets/landscape") | undefined;
let hasAskedForLands = false;

/** Fetches the pictures of the lands, once the engine has left the network free. */
async function fetchLands(context: Context): Promise<void> {
  if (hasAskedForLands || context.games.status.state !== "ready") return;
  hasAskedForLands = true;
  // If the download fails, the journey's card just stays plain.
  lands = await import("../../widgets/landscape").catch(() => undefined);
  context.refresh();
}

/** Asks the engine for home's cards and for everybody's records, the current player's first. */
export function prepareHome(context: Context): void {
  context.cards.want(...Object.values(waysFromHome(context)));
  for (const { id } of [currentPerson(), ...people()]) context.games.records.want(id);
  context.games.replies.want(outlineRequests(context.cards.shown(wayTo("today"))));
  void fetchLands(context);
}

/**
 * Draws home from what is stored and what the engine has answered so far, with every control wired.
 * A device that has no players yet asks who is playing instead.
 */
export function homePage(context: Context) {
  const { games, cards, router, offline, hostLink } = context;
  const frame = {
    status: statusOf(context),
    offline,
    show: (page: Page) => router.open({ page }),
    toHostGame: hostLink ? () => router.home({ page: "game", id: "", link: hostLink }) : null,
  };
  if (isAsking()) return welcomeScreen({ ...frame, ...newPlayers(() => context.refresh()) });
  const current = currentPerson();
  const ways = waysFromHome(context);
  return homeScreen({
    ...frame,
    people: people(),
    current,
    records: games.records.about(current.id, "records").records,
    daily: cards.shown(ways.daily),
    outlines: outlineRequests(cards.shown(ways.daily)).map(
      (each) => games.replies.to(each)?.outline,
    ),
    match: cards.shown(ways.together),
    journey: cards.shown(ways.journey),
    landPicture: lands?.landPicture,
    together: settings.together,
    seats: seated(lineUp()),
    unfinished: savedGameOf(cards.shown(ways.other)),
    hasDoneToday: ({ id }) => Boolean(games.records.about(id, "records").records?.week.at(-1)?.gem),
    choose: ({ id }) => changeSettings({ current: id }),
    play: (way) => openCard(context, ways[way]),
    resume: (game) => reopen(context, game),
  });
}
