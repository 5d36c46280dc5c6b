/** The journey's map, and the arrival at a stop. */

import "./styles.css";
import "./words";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages } from "../../shell/feature";
import { playSolo } from "../../shell/launch";
import { currentPerson } from "../../store/people";
import { arrival } from "./arrival";
import { journeyMap } from "./map";

export const pages: Pages = {
  journey: (context, page, { at }) => {
    const { games, router } = context;
    const person = currentPerson();
    const journey = games.records.about(person.id, { op: "records" }).records?.journey;
    if (!journey) return null;
    const { land } = games.records.about(person.id, {
      op: "land",
      stop: Number(at ?? journey.next),
    });
    if (!land) return null;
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
    land: games.records.about(currentPerson().id, { op: "land", stop }).land?.index,
    earned: games.label?.earned ?? [],
    onward: exits.again,
    retry: () => context.startGame(retry),
    map: () => router.home({ page: "journey", at: String(stop) }),
  });
}
