/** The journey's map, and the arrival at a stop. */

import "./styles.css";
import "./words";
import { soloWay } from "../../play/cards";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { openCard } from "../../shell/launch";
import { currentPerson } from "../../store/people";
import { arrival } from "./arrival";
import { journeyMap } from "./map";

const NEXT_STOP = soloWay("journey");

export const prepare: Preparations = {
  journey: ({ games: { records } }, { at }) => {
    const { id } = currentPerson();
    records.want(id);
    const stop = at ?? records.about(id, "records").records?.journey.next;
    if (stop) records.want(id, { op: "land", stop: Number(stop) });
  },
  game: ({ games: { records }, cards }, { view }) => {
    if (view.kind !== "run" || !view.retry || !view.place) return;
    cards.want(NEXT_STOP);
    records.want(currentPerson().id);
    records.want(currentPerson().id, { op: "land", stop: view.place.stop });
  },
};

export const pages: Pages = {
  journey: (context, page) => {
    const { games, router } = context;
    const person = currentPerson();
    const journey = games.records.about(person.id, "records").records?.journey;
    const { land } = games.records.about(person.id, "land");
    if (!journey || !land) return null;
    return journeyMap({
      ...page,
      person,
      journey,
      land,
      travel: (stop) => router.replace({ page: "journey", at: String(stop) }),
      play: (form, { number }) => openCard(context, soloWay(form, number)),
    });
  },
};

/** Draws the end of a journey stop or detour. Returns null for any other game or moment. */
export function gameScreen(context: Context, { view }: Game, exits: Exits) {
  if (view.kind !== "run" || !view.retry || !view.place) return null;
  const { games, router } = context;
  const { retry, place } = view;
  const { id } = currentPerson();
  const { land } = games.records.about(id, "land");
  // If the stop went into the player's records, they decide which stop is next. Otherwise, as for a
  // visitor who opened a link, the next stop is simply the following one.
  const isRecorded = view.players[0]?.person === id && Boolean(games.label?.recorded);
  return arrival(view, {
    place,
    land: land?.index === place.land ? land : undefined,
    animals: games.records.about(id, "records").records?.journey.animals ?? [],
    next: isRecorded ? context.cards.shown(NEXT_STOP) : undefined,
    earned: games.label?.earned ?? [],
    onward: isRecorded ? () => openCard(context, NEXT_STOP) : exits.again,
    retry: () => context.startGame(retry),
    play: (form, number) => openCard(context, soloWay(form, number)),
    map: () => router.home({ page: "journey", at: String(place.stop) }),
  });
}
