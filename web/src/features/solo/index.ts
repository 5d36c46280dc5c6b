/** A run alone: the choice of one, its puzzles and its review. */

import "./styles.css";
import "./words";
import type { Parameters, SoloView } from "../../engine/view";
import { timedParameters } from "../../play/line-up";
import type { Exits } from "../../play/screens/exits";
import type { Game } from "../../play/session";
import type { Context } from "../../shell/context";
import type { Pages, Preparations } from "../../shell/feature";
import { launch, reopen, unfinished } from "../../shell/launch";
import { changePerson, currentPerson, personWith } from "../../store/people";
import { gamesOf, pupilOf, setPupil } from "../../store/saved-games";
import { nameOf } from "../../text/names";
import { alonePage } from "./choice-of-run";
import type { HandIn } from "./hand-in";
import { review } from "./review";
import { runScreen } from "./run";

export const prepare: Preparations = {
  timed: ({ games }) => games.records.want(currentPerson().id),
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
      edit: (change) => {
        changePerson(person.id, change);
        page.refresh();
      },
      play: () => play(context, timedParameters(person)),
    });
  },
};

/** One that has no end of its own, and no length, goes on where it was left. */
function play(context: Context, asked: Parameters): void {
  const alike = gamesOf(currentPerson().id).filter(
    ({ parameters: { twist, grid } }) => twist === asked.twist && grid === asked.grid,
  );
  const left = asked.own && unfinished({ [asked.own]: undefined }, alike);
  if (left) reopen(context, left);
  else launch(context, asked);
}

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
