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

const runWay = (person: Person): Way => wayTo("choice", timedParameters(person));
/** The ladder shows the player's rung also while another game is chosen. */
const practiceWay = (person: Person): Way => runWay({ ...person, form: "practice" });

export const prepare: Preparations = {
  timed: ({ games, cards }) => {
    const person = currentPerson();
    cards.want(runWay(person), practiceWay(person));
    games.records.want(person.id);
  },
  game: (context, { view }) => {
    if (view.kind !== "run" || !view.hands_in || !view.again) return;
    const { name, standIn } = handInOf(context, view);
    const game = context.games.label?.parameters.game ?? "";
    context.games.replies.want({ op: "result_code", game, name: name.trim() || standIn }, game);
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

/** The lesson, and the end of a stop, have screens of their own. */
export function gameScreen(context: Context, game: Game, exits: Exits) {
  const { view } = game;
  if (view.kind !== "run" || view.coached || view.retry) return null;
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

function handInOf(context: Context, { players }: SoloView): HandIn {
  const { games } = context;
  const id = games.id ?? "";
  const [player] = players;
  const name = pupilOf(id) ?? personWith(player?.person)?.name ?? player?.name ?? "";
  const standIn = nameOf(players, 0);
  const rename = (typed: string) => {
    setPupil(id, typed);
    context.refresh();
  };
  return { name, standIn, code: games.replies.latest("result_code")?.text, rename };
}
