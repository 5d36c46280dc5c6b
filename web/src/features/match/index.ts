/** A match: its set-up, its rounds and its podium. */

import "./styles.css";
import "./words";
import type { EventView } from "../../engine/view";
import { today } from "../../platform/calendar";
import { savedGameOf, wayTo } from "../../play/cards";
import { lineUp, matchParameters } from "../../play/line-up";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations } from "../../shell/feature";
import { launch, openCard, reopen } from "../../shell/launch";
import { changePerson, people, peopleAndRecords } from "../../store/people";
import { changeSettings, settings, type Together, twistIn } from "../../store/settings";
import { finale } from "./finale";
import { flyPrizes } from "./flight";
import { gridsPage } from "./grids";
import { matchScreen } from "./match";
import { optionsPage, type TogetherPage } from "./options";
import { togetherPage } from "./together";

/** Asks for the match that the current choices describe, begun or new. */
const chosenMatch = () => wayTo("choice", matchParameters());
/** Asks for the latest begun match, even one with other choices. */
const anyMatch = () => wayTo("any-match", matchParameters());

export const prepare: Preparations = {
  together: ({ cards }) => cards.want(chosenMatch()),
  options: ({ cards }) => cards.want(chosenMatch(), anyMatch()),
  game: ({ games: { label, replies } }, { view }) => {
    // A guest's device has no label, and leaves the running score to the host.
    const id = label?.parameters.game;
    if (view.kind !== "match" || !view.again || !id) return;
    replies.want({ op: "match_score", stored: peopleAndRecords(), game: id, today: today() }, id);
  },
};

export const pages: Pages = {
  together: (context, page) => togetherPage(setUpProps(context, page)),
  options: (context, page) => optionsPage(setUpProps(context, page)),
  grids: (context, page) => gridsPage(setUpProps(context, page)),
};

/** Stores a change to the match options. A twist that the chosen grid lacks gives way. */
function changeMatch(change: Partial<Together>): void {
  const together = { ...settings.together, ...change };
  changeSettings({ together: { ...together, twist: twistIn(together.twist, together.grid) } });
}

/** Returns the data and the handlers that the set-up and its further pages share. */
function setUpProps(context: Context, page: PageParts): TogetherPage {
  return {
    ...page,
    together: settings.together,
    players: lineUp(),
    people: people(),
    edit: changeMatch,
    editPerson: ({ id }, change) => {
      changePerson(id, change);
      page.refresh();
    },
    card: context.cards.shown(chosenMatch()),
    play: () => openCard(context, chosenMatch()),
    startOver: () => launch(context, matchParameters()),
    unfinished: savedGameOf(context.cards.shown(anyMatch())),
    resume: (game) => reopen(context, game),
    join: () => context.router.open({ page: "guest" }),
    show: (other) => context.router.open({ page: other }),
  };
}

/** Draws a match in progress, or its finale once it is over. Returns null for any other game. */
export function gameScreen({ games }: Context, game: Game, exits: Exits) {
  const { view } = game;
  if (view.kind !== "match") return null;
  if (!view.again) return matchScreen(game, view, exits);
  const isScored = games.label?.parameters.game !== undefined;
  const score = isScored ? games.replies.latest("match_score")?.scores?.[0] : undefined;
  return finale(game, view, exits, score);
}

/** Animates the prizes when a round is scored or a player draws from the bag. */
export function react(_: Context, __: Game, events: EventView[]): void {
  for (const { kind, seat } of events) if (kind === "scored" || kind === "drew") flyPrizes(seat);
}
