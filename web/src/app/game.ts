/** Wires up the screens of a game, and what its events set off. */

import { html } from "lit-html";
import { anyTileHeld } from "../board/seat";
import type { EventView, Parameters, SoloView } from "../engine/view";
import { leavesBoardsOpen } from "../platform/address";
import { keyName, playsByKeys } from "../platform/focus";
import { changePerson, currentPerson, personWith } from "../platform/people";
import { gamesOf, pupilOf, type SavedGame, setPupil } from "../platform/saved-games";
import { comment } from "../play/commentator";
import { reportToHost } from "../play/host-events";
import type { Game, Session } from "../play/session";
import type { Exits } from "../screens/game/exits";
import { dueNote } from "../screens/game/first-notes";
import { arrival } from "../screens/journey/arrival";
import { finale } from "../screens/match/finale";
import { matchScreen } from "../screens/match/match";
import type { HandIn } from "../screens/solo/hand-in";
import { review } from "../screens/solo/review";
import { runScreen } from "../screens/solo/run";
import { lessonScreen } from "../screens/teach/lesson";
import { nameOf } from "../text/names";
import { flyPrizes } from "../widgets/flight";
import { keyList } from "../widgets/key-list";
import type { Context } from "./context";
import { reopen } from "./launch";

/** The key bar resizes the boards, so it comes while no tile is held, and stays for the game. */
const playedByKeys = new WeakSet<Game>();

export function gameScreen(context: Context, game: Game, invite: Exits["invite"] = null) {
  const { kind, again } = game.view;
  if (playsByKeys() && !anyTileHeld()) playedByKeys.add(game);
  const keys = playedByKeys.has(game) && !again;
  return html`${screen(context, game, invite)}${keys ? html`<div class="key-bar">${keyList(kind === "run")}</div>` : ""}`;
}

function screen(context: Context, game: Game, invite: Exits["invite"]) {
  const { games, router } = context;
  const { view } = game;
  const { link = "", replay = false, earned = [] } = games.label ?? {};
  const classroom = games.label?.parameters.classroom;
  const isLast = ({ over, parameters }: SavedGame) => over && parameters.classroom === classroom;
  const last = classroom && !view.stage && gamesOf(currentPerson().id).find(isLast);
  const exits: Exits = {
    afresh: classroom ? () => context.startGame({ mode: "solo", classroom }, { link }) : null,
    lastResult: last ? () => reopen(context, last) : null,
    home: () => (replay ? router.up() : router.home()),
    again: () => context.startGame(view.again ?? {}, { link: leavesBoardsOpen(link) ? link : "" }),
    homeScreen: () => router.open({ page: "home-screen" }),
    lesson: currentPerson().taught ? null : () => router.open({ page: "lesson", at: "game" }),
    invite,
    redraw: () => context.redraw(),
  };
  if (view.kind === "match")
    return view.again ? finale(game, view, exits) : matchScreen(game, view, exits);
  if (view.coached) return lessonScreen(game, view, () => endLesson(context));
  if (!view.again) return runScreen(game, view, exits);
  const { retry, title } = view;
  if (retry) {
    const stop = title.count ?? 1;
    return arrival(view, {
      land: games.records.about(currentPerson().id, { op: "land", stop }).land?.index,
      earned,
      onward: exits.again,
      retry: () => context.startGame(retry),
      map: () => router.home({ page: "journey", at: String(stop) }),
    });
  }
  return review(view, {
    ...exits,
    earned,
    isReplay: replay,
    handIn: view.hands_in ? handInOf(context, view) : null,
    replay: (puzzle: Parameters) =>
      context.startGame({ ...puzzle, people: view.players[0]?.person ?? "" }, { replay: true }),
  });
}

function handInOf(context: Context, { players }: SoloView): HandIn {
  const { games } = context;
  const [id, game] = [games.id ?? "", games.label?.parameters.game ?? ""];
  const [player] = players;
  const name = pupilOf(id) ?? personWith(player?.person)?.name ?? player?.name ?? "";
  const standIn = nameOf(players, 0);
  const request = { op: "result_code", game, name: name.trim() || standIn } as const;
  const rename = (typed: string) => {
    setPupil(id, typed);
    context.redraw();
  };
  return { name, standIn, code: games.answers.toOrLast(request, game)?.text, rename };
}

export function react(context: Context, session: Session, events: EventView[]): void {
  const { view } = session;
  comment(session, events);
  goOnIfTapped(context, session);
  for (const { kind, seat } of events) if (kind === "scored" || kind === "drew") flyPrizes(seat);
  if (view.kind === "run" && view.coached) {
    if (view.again) endLesson(context);
  } else if (!context.games.label?.replay) {
    for (const event of events) reportToHost(view, event);
  }
}

/** The keys that work wherever the focus is. */
export function shortcut(context: Context, game: Game, event: KeyboardEvent): void {
  if (!playedByKeys.has(game)) context.redraw();
  const key = event.repeat ? "" : keyName(event);
  if (key === "P" || key === "Escape") game.act(game.view.paused ? "next" : "pause");
  if (key === "H") game.act("hint");
}

/** A match that several people go on with, or are to join, waits for them all, and a note waits to be read. */
function goOnIfTapped(context: Context, game: Game): void {
  const { tapped, games } = context;
  if (tapped === null || tapped !== games.id) return;
  context.tapped = null;
  const { kind, device, stage, paused, players } = game.view;
  if (device || (kind === "run" && game.view.caution && !stage)) return;
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  if (!document.hidden && (stage ? paused && isAlone : !dueNote(game))) game.act("next");
}

function endLesson(context: Context): void {
  const { place } = context.router;
  changePerson(currentPerson().id, { taught: true });
  if (place.page === "lesson" && place.sequel)
    context.startGame(place.sequel, { waits: place.sequel.mode !== "solo" });
  else if (place.page === "lesson" && place.at) context.router.up();
  else context.router.home();
}
