/** All that the home screen can do without. It loads while that is already on show. */

import "./beyond-home.css";
import "../text/beyond-home";
import { html } from "lit-html";
import { anyTileHeld } from "../board/seat";
import type { EventView, Way } from "../engine/view";
import { hush } from "../platform/voice";
import { wayTo } from "../play/cards";
import { comment, watchTheTime } from "../play/commentator";
import { reportToHost } from "../play/host-events";
import type { Exits } from "../play/screens/exits";
import { dueNote } from "../play/screens/first-notes";
import { dropOldQuestion } from "../play/screens/questions";
import type { Game, Session } from "../play/session";
import type { Context } from "../shell/context";
import type { Feature, Screen } from "../shell/feature";
import { enter } from "../shell/launch";
import { statusOf } from "../shell/loading";
import { isPage, type PageRoute } from "../shell/routes";
import { leavesBoardsOpen } from "../store/address";
import { currentPerson } from "../store/people";
import { settings } from "../store/settings";
import { keyName, playsByKeys } from "../widgets/focus";
import { keyList } from "../widgets/key-list";
import { stopSounds } from "../widgets/sound";
import { redrawClocks } from "../widgets/ticking";
import * as usual from "./usual-features";

export { measureSeats } from "../board/seat";

const FEATURES: Feature[] = Object.values(usual);
/** The key bar resizes the boards, so it comes while no tile is held, and stays for the game. */
const playedByKeys = new WeakSet<Game>();

export function prepare(context: Context, game: Game | null, rare?: Feature): void {
  const { place } = context.router;
  if (settings.muted) stopSounds();
  if (settings.muted || document.hidden || !game) hush();
  if (game && playsByKeys() && !anyTileHeld()) playedByKeys.add(game);
  const result = game && resultWay(context, game);
  if (result) context.cards.want(result);
  for (const feature of [rare, ...FEATURES]) {
    if (game) feature?.prepare?.game?.(context, game);
    else if (isPage(place)) feature?.prepare?.[place.page]?.(context, place);
  }
}

export function watch(context: Context): void {
  for (const feature of FEATURES) feature.watch?.(context);
}

export function pageScreen(context: Context, route: PageRoute, rare?: Feature): Screen {
  const { router } = context;
  const page = {
    back: () => router.up(),
    status: statusOf(context),
    refresh: () => context.refresh(),
  };
  const owner = [rare, ...FEATURES].find((feature) => feature?.pages?.[route.page]);
  return owner?.pages?.[route.page]?.(context, page, route);
}

export function gameScreen(context: Context, game: Game, added: Partial<Exits> = {}) {
  const { kind, again } = game.view;
  const keys = playedByKeys.has(game) && !again;
  const exits = { ...exitsOf(context, game), ...added };
  const screens = FEATURES.map((feature) => feature.gameScreen?.(context, game, exits));
  return html`${screens.find(Boolean)}${keys ? html`<div class="key-bar">${keyList(kind === "run")}</div>` : ""}`;
}

/** Returns the way to an earlier result, on a first screen that has room to offer one. */
function resultWay({ games }: Context, { view }: Game): Way | null {
  const hasRoom = view.kind === "run" && !view.stage && (view.caution || view.hands_in);
  return hasRoom && games.label ? wayTo("result", games.label.parameters) : null;
}

function exitsOf(context: Context, game: Game): Exits {
  const { view } = game;
  const { games, router } = context;
  const { link = "", replay = false } = games.label ?? {};
  const classroom = games.label?.parameters.classroom;
  const result = resultWay(context, game);
  const last = result && context.cards.shown(result)?.game;
  const challenge = games.label?.parameters.beat ? link : "";
  return {
    afresh: classroom ? () => context.startGame({ mode: "solo", classroom }, { link }) : null,
    lastResult: last ? () => enter(router, { page: "game", id: last, link: challenge }) : null,
    home: () => (replay ? router.up() : router.home()),
    again: () => context.startGame(view.again ?? {}, { link: leavesBoardsOpen(link) ? link : "" }),
    homeScreen: () => router.open({ page: "home-screen" }),
    lesson: currentPerson().taught ? null : () => router.open({ page: "lesson", at: "game" }),
    invite: null,
    lanes: "",
    refresh: () => context.refresh(),
  };
}

export function react(context: Context, session: Session, events: EventView[]): void {
  const { view } = session;
  const isForItsOwnSake = !(view.kind === "run" && view.coached) && !context.games.label?.replay;
  dropOldQuestion(session);
  comment(session, events);
  goOnIfTapped(context, session);
  if (isForItsOwnSake) for (const event of events) reportToHost(view, event);
  for (const feature of FEATURES) feature.react?.(context, session, events);
}

export function ticked(session: Session): void {
  redrawClocks();
  watchTheTime(session);
}

/** The keys that work wherever the focus is. */
export function shortcut(context: Context, game: Game, event: KeyboardEvent): void {
  if (!playedByKeys.has(game)) context.refresh();
  const key = event.repeat ? "" : keyName(event);
  if (key === "P" || key === "Escape") game.act(game.view.paused ? "next" : "pause");
  if (key === "H") game.act("hint");
}

/** A match that several people go on with, or are to join, waits for them all, as a class game does for its pupil. A note or an example waits to be seen. */
function goOnIfTapped(context: Context, game: Game): void {
  const { tapped, games } = context;
  if (tapped === null || tapped !== games.id) return;
  context.tapped = null;
  const { kind, device, stage, paused, players, twist } = game.view;
  if (twist?.is_new && !paused) return;
  if (kind === "run" && !stage && game.view.example) return;
  if (device || (kind === "run" && !stage && (game.view.caution || game.view.hands_in))) return;
  const isAlone = players.filter(({ bot }) => !bot).length === 1;
  if (!document.hidden && (stage ? paused && isAlone : !dueNote(game))) game.act("next");
}
