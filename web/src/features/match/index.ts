/** A match: its set-up, its rounds and its podium. */

import "./styles.css";
import "./words";
import type { EventView } from "../../engine/view";
import { savedGameOf, wayTo } from "../../play/cards";
import { lineUp, matchParameters } from "../../play/line-up";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { PageParts, Pages, Preparations } from "../../shell/feature";
import { launch, openCard, reopen } from "../../shell/launch";
import { changePerson, people } from "../../store/people";
import { changeSettings, settings } from "../../store/settings";
import { finale } from "./finale";
import { flyPrizes } from "./flight";
import { matchScreen } from "./match";
import { optionsPage, type TogetherPage } from "./options";
import { togetherPage } from "./together";

const chosenMatch = () => wayTo("choice", matchParameters());
const anyMatch = () => wayTo("any-match", matchParameters());

export const prepare: Preparations = {
  together: ({ cards }) => cards.want(chosenMatch()),
  options: ({ cards }) => cards.want(chosenMatch(), anyMatch()),
};

export const pages: Pages = {
  together: (context, page) => togetherPage(choices(context, page)),
  options: (context, page) => optionsPage(choices(context, page)),
};

function choices(context: Context, page: PageParts): TogetherPage {
  return {
    ...page,
    together: settings.together,
    players: lineUp(),
    people: people(),
    edit: (change) => changeSettings({ together: { ...settings.together, ...change } }),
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

export function gameScreen(_: Context, game: Game, exits: Exits) {
  const { view } = game;
  if (view.kind !== "match") return null;
  return view.again ? finale(game, view, exits) : matchScreen(game, view, exits);
}

export function react(_: Context, __: Game, events: EventView[]): void {
  for (const { kind, seat } of events) if (kind === "scored" || kind === "drew") flyPrizes(seat);
}
