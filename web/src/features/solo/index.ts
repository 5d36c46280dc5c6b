/** A run alone: the choice of one, its puzzles and its review. */

import "./styles.css";
import "./words";
import type { NextStepView, SoloView, Way } from "../../engine/view";
import { today } from "../../platform/calendar";
import { soloWay, wayTo } from "../../play/cards";
import { matchParameters, timedParameters } from "../../play/line-up";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { launch, openCard } from "../../shell/launch";
import {
  changePerson,
  currentPerson,
  type Person,
  peopleAndRecords,
  personWith,
} from "../../store/people";
import { pupilOf, setPupil } from "../../store/saved-games";
import { changeSettings } from "../../store/settings";
import { nameOf } from "../../text/names";
import { alonePage } from "./choice-of-run";
import { daysEnd } from "./days-end";
import type { HandIn } from "./hand-in";
import { openedPuzzle } from "./puzzle-cards";
import { review } from "./review";
import { runScreen } from "./run";

/** Returns the request for the solo game that this person has chosen, begun or new. */
const runWay = (person: Person): Way => wayTo("choice", timedParameters(person));
/**
 * Returns the request for this person's practice. Its card has their rung, which shows even while
 * another game is chosen.
 */
const practiceWay = (person: Person): Way => runWay({ ...person, form: "practice" });

export const prepare: Preparations = {
  timed: ({ games, cards }) => {
    const person = currentPerson();
    cards.want(runWay(person), practiceWay(person));
    games.records.want(person.id);
  },
  game: (context, { view }) => {
    if (view.kind !== "run" || !view.again) return;
    const day = dayAndPerson(view);
    const { label, replies } = context.games;
    if (day && isRecorded(context)) {
      const request = { ...day, stored: peopleAndRecords(), today: today() };
      replies.want({ op: "days_end", ...request }, context.games.id ?? "");
    }
    if (!view.hands_in) return;
    const { name, fallbackName } = handInOf(context, view);
    const game = label?.parameters.game ?? "";
    replies.want({ op: "result_code", game, name: name.trim() || fallbackName }, game);
  },
};

export const pages: Pages = {
  timed: (context, page) => {
    const person = currentPerson();
    return alonePage({
      ...page,
      person,
      records: context.games.records.about(person.id, "records").records,
      chosen: context.cards.shown(runWay(person)),
      rung: context.cards.shown(practiceWay(person))?.rung ?? undefined,
      edit: (change) => {
        changePerson(person.id, change);
        page.refresh();
      },
      play: () => openCard(context, runWay(person)),
      startOver: () => launch(context, timedParameters(person)),
    });
  },
};

/**
 * Draws a solo run, or its review once it is over. Returns null for a match and for the end
 * of a journey stop, which other features draw.
 */
export function gameScreen(context: Context, game: Game, exits: Exits) {
  const { view } = game;
  if (view.kind !== "run" || view.retry) return null;
  if (!view.again) return runScreen(game, view, exits);
  const { replay = false, earned = [] } = context.games.label ?? {};
  const puzzle = openedPuzzle(view, {
    refresh: exits.refresh,
    replay: (asked) =>
      context.startGame({ ...asked, people: view.players[0]?.person ?? "" }, { replay: true }),
  });
  if (puzzle) return puzzle;
  if (dayAndPerson(view)) {
    const { replies } = context.games;
    const day = isRecorded(context) ? replies.latest("days_end")?.days_end : undefined;
    return daysEnd(view, { ...exits, earned, day, take: (step) => takeStep(context, step) });
  }
  const handIn = view.hands_in ? handInOf(context, view) : null;
  return review(view, { ...exits, earned, isReplay: replay, handIn });
}

/** Returns the day and the player of a daily, or null unless somebody on this device plays one. */
function dayAndPerson({ title: { day }, players: [player] }: SoloView) {
  const person = personWith(player?.person)?.id;
  return day && person ? { day, person } : null;
}

/** Returns whether the records have taken in the end of the open run. */
function isRecorded({ games }: Context): boolean {
  return games.label?.recorded?.reached === "over";
}

/**
 * Makes the step's person the current player, and opens their game. On somebody else's turn the
 * clock waits for a tap, so that the device can be handed over.
 */
function takeStep({ router }: Context, { kind, person, day }: NextStepView): void {
  changeSettings({ current: person });
  const ways: Partial<Record<NextStepView["kind"], Way>> = {
    together: wayTo("choice", matchParameters()),
    journey: soloWay("journey"),
    "make-up": soloWay("daily", day ?? ""),
  };
  const way = ways[kind] ?? wayTo("today");
  router.home({ page: "game", id: "", link: "", way, waits: kind === "turn" });
}

/**
 * Returns the pupil's name and result code for the open class game, and a handler that changes the
 * name.
 */
function handInOf(context: Context, { players }: SoloView): HandIn {
  const { games } = context;
  const id = games.id ?? "";
  const [player] = players;
  const name = pupilOf(id) ?? personWith(player?.person)?.name ?? player?.name ?? "";
  const fallbackName = nameOf(players, 0);
  const rename = (typed: string) => {
    setPupil(id, typed);
    context.refresh();
  };
  return { name, fallbackName, code: games.replies.latest("result_code")?.text, rename };
}
