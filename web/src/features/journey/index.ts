/** The journey's map, and the arrival at a stop. */

import "./styles.css";
import "./words";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { playSolo } from "../../shell/launch";
import { currentPerson } from "../../store/people";
import { arrival } from "./arrival";
import { journeyMap } from "./map";

export const prepare: Preparations = {
  journey: ({ games: { records } }, { at }) => {
    const { id } = currentPerson();
    records.want(id);
    const stop = at ?? records.about(id, "records").records?.journey.next;
    if (stop) records.want(id, { op: "land", stop: Number(stop) });
  },
  game: ({ games }, { view }) => {
    if (view.kind === "run" && view.retry)
      games.records.want(currentPerson().id, { op: "land", stop: view.title.count ?? 1 });
  },
};

export const pages: Pages = {
  journey: (context, page) => {
    const { games, router } = context;
    const person = currentPerson();
    const journey = games.records.about(person.id, "records").records?.journey;
    const { land } = games.records.about(person.id, "land");
    if (!journey || !land) return null;
    const isSolved = (stop: number) =>
      land.stops.some((it) => it.number === stop && it.gems.length);
    return journeyMap({
      ...page,
      person,
      journey,
      land,
      travel: (stop) => router.replace({ page: "journey", at: String(stop) }),
      play: (stop) => playSolo(context, "journey", String(stop), isSolved(stop)),
    });
  },
};

export function gameScreen(context: Context, { view }: Game, exits: Exits) {
  if (view.kind !== "run" || !view.retry) return null;
  const { games, router } = context;
  const { retry, title } = view;
  const stop = title.count ?? 1;
  return arrival(view, {
    land: games.records.about(currentPerson().id, "land").land?.index,
    earned: games.label?.earned ?? [],
    onward: exits.again,
    retry: () => context.startGame(retry),
    map: () => router.home({ page: "journey", at: String(stop) }),
  });
}
