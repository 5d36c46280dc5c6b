/** The first screen. It is the one feature that does not load late. */

import "./styles.css";
import "./words";
import { today } from "../../platform/calendar";
import { lineUp, matchParameters, seated } from "../../play/line-up";
import type { Context } from "../../shell/context";
import { launch, playDay, playSolo, reopen, unfinished } from "../../shell/launch";
import { statusOf } from "../../shell/loading";
import { changePerson, currentPerson, people, tierOf } from "../../store/people";
import { gamesOf, isBrief } from "../../store/saved-games";
import { changeSettings, settings } from "../../store/settings";
import { homeScreen } from "./home";

export function prepareHome({ games }: Context): void {
  for (const { id } of [currentPerson(), ...people()]) games.records.want(id);
}

export function homePage(context: Context) {
  const { games, router, offline, hostLink } = context;
  const current = currentPerson();
  const { records } = games.records.about(current.id, "records");
  const begun = gamesOf(current.id).filter(({ over }) => !over);
  const daily = unfinished({ daily: today(), tier: tierOf(current) }, begun);
  const chosen = matchParameters();
  const match = begun.find(({ parameters }) =>
    Object.entries({ contest: undefined, twist: undefined, grid: undefined, ...chosen }).every(
      ([name, value]) => parameters[name] === value,
    ),
  );
  const ways = {
    daily: () => playDay(context, today(), Boolean(records?.week.at(-1)?.gem)),
    together: () => (match ? reopen(context, match) : launch(context, chosen)),
    journey: () =>
      playSolo(
        context,
        "journey",
        records?.journey.solved ? String(records.journey.next) : undefined,
      ),
  };
  return homeScreen({
    people: people(),
    current,
    records,
    dailySolved: daily?.solved,
    matchStage: match?.stage ?? 0,
    hasSetOut: begun.some(({ parameters }) => "journey" in parameters),
    together: settings.together,
    seats: seated(lineUp()),
    unfinished: begun.find(
      (game) =>
        ![daily?.id, match?.id].includes(game.id) &&
        !isBrief(game) &&
        !(hostLink && game.link === hostLink),
    ),
    status: statusOf(context),
    offline,
    hasDoneToday: ({ id }) => Boolean(games.records.about(id, "records").records?.week.at(-1)?.gem),
    startOn: (level) => {
      changePerson(current.id, { level, solo_level: null });
      playSolo(context, "journey");
    },
    choose: ({ id }) => changeSettings({ current: id }),
    play: (way) => ways[way](),
    resume: (game) => reopen(context, game),
    show: (page) => router.open({ page }),
    toHostGame: hostLink ? () => router.home({ page: "game", id: "", link: hostLink }) : null,
  });
}
