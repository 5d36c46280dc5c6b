/** A run alone: the choice of one, its puzzles and its review. */

import "./styles.css";
import "./words";
import type { SoloView, Way } from "../../engine/view";
import { wayTo } from "../../play/cards";
import { timedParameters } from "../../play/line-up";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { launch, openCard } from "../../shell/launch";
import { changePerson, currentPerson, type Person, personWith } from "../../store/people";
import { pupilOf, setPupil } from "../../store/saved-games";
import { nameOf } from "../../text/names";
import { alonePage } from "./choice-of-run";
import type { HandIn } from "./hand-in";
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
    if (view.kind !== "run" || !view.hands_in || !view.again) return;
    const { name, fallbackName } = handInOf(context, view);
    const game = context.games.label?.parameters.game ?? "";
    context.games.replies.want(
      { op: "result_code", game, name: name.trim() || fallbackName },
      game,
    );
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
  return review(view, {
    ...exits,
    earned,
    isReplay: replay,
    handIn: view.hands_in ? handInOf(context, view) : null,
    replay: (puzzle) =>
      context.startGame({ ...puzzle, people: view.players[0]?.person ?? "" }, { replay: true }),
  });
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
