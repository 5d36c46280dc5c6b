/** All that the home screen can do without. It loads while that is already on show. */

import "../play/screens/board-styles.css";
import "./beyond-home.css";
import "../text/beyond-home";
import { html } from "lit-html";
import { anyTileHeld } from "../board/seat";
import type { EventView, View, Way } from "../engine/view";
import { hush } from "../platform/voice";
import { wayTo } from "../play/cards";
import { comment, watchTheTime } from "../play/commentator";
import { reportToHost } from "../play/host-events";
import { rematchParameters } from "../play/line-up";
import { excuseSolvers, subjectOf } from "../play/newcomers";
import type { Exits } from "../play/screens/exits";
import { dueNote } from "../play/screens/first-notes";
import { dropOldQuestion } from "../play/screens/questions";
import type { Game, Session } from "../play/session";
import type { Context } from "../shell/context";
import type { Feature, Screen } from "../shell/feature";
import { enter, openLesson } from "../shell/launch";
import { statusOf } from "../shell/loading";
import { isPage, type PageRoute } from "../shell/routes";
import { leavesBoardsOpen } from "../store/address";
import { settings } from "../store/settings";
import { keyName, playsByKeys } from "../widgets/focus";
import { hasLayers } from "../widgets/grid";
import { keyList } from "../widgets/key-list";
import { stopSounds } from "../widgets/sound";
import { redrawClocks } from "../widgets/ticking";
import * as usual from "./usual-features";

export { measureSeats } from "../board/seat";

const FEATURES: Feature[] = Object.values(usual);
/**
 * The games that show the key bar. The bar resizes the boards, so it appears only while no tile is
 * held, and then stays for the whole game.
 */
const playedByKeys = new WeakSet<Game>();

/** Stops sound that should not play, and lets each feature ask for what the game or page needs. */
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

/** Calls each feature's `watch` hook. */
export function watch(context: Context): void {
  for (const feature of FEATURES) feature.watch?.(context);
}

/** Draws a page, through the feature that has it. */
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

/** Draws a game through the first feature that takes it, with the key bar for keyboard players. */
export function gameScreen(context: Context, game: Game, added: Partial<Exits> = {}) {
  const hasKeyBar = playedByKeys.has(game) && !game.view.again;
  const exits = { ...exitsOf(context, game), ...added };
  const screens = FEATURES.map((feature) => feature.gameScreen?.(context, game, exits));
  return html`${screens.find(Boolean)}${hasKeyBar ? keyBar(game.view) : ""}`;
}

/** Draws the list of keys. If any of a game's puzzles has blocks, the list is that for blocks. */
function keyBar({ kind, grids }: View) {
  return html`<div class="key-bar">${keyList(kind === "run", grids.find(hasLayers))}</div>`;
}

/** Returns the card request for this game's earlier result, or null if the screen offers none. */
function resultWay({ games }: Context, { view }: Game): Way | null {
  return opensWithNotice(view) && games.label ? wayTo("result", games.label.parameters) : null;
}

/** Returns whether a solo run has yet to begin, and has a caution or is to be handed in. */
function opensWithNotice(view: View): boolean {
  return view.kind === "run" && !view.stage && Boolean(view.caution || view.hands_in);
}

/**
 * Returns the actions by which a game's screens lead elsewhere. Null means that one is not offered.
 */
function exitsOf(context: Context, game: Game): Exits {
  const { view } = game;
  const { games, router } = context;
  const { link = "", replay = false } = games.label ?? {};
  const classroom = games.label?.parameters.classroom;
  const result = resultWay(context, game);
  const last = result && context.cards.shown(result)?.game;
  const challenge = games.label?.parameters.beat ? link : "";
  const again = () => {
    const parameters = link ? (view.again ?? {}) : rematchParameters(view);
    context.startGame(parameters, { link: leavesBoardsOpen(link) ? link : "" });
  };
  return {
    afresh: classroom ? () => context.startGame({ mode: "solo", classroom }, { link }) : null,
    lastResult: last ? () => enter(router, { page: "game", id: last, link: challenge }) : null,
    home: () => (replay ? router.up() : router.home()),
    again,
    homeScreen: () => router.open({ page: "home-screen" }),
    teach: (pupils) => openLesson(context, subjectOf(...view.grids), pupils),
    invite: null,
    lanes: "",
    refresh: () => context.refresh(),
  };
}

/**
 * Responds to a game's events with sound, speech, messages to a host page, and the features' hooks.
 */
export function react(context: Context, session: Session, events: EventView[]): void {
  const { view } = session;
  const isReported = !context.games.label?.replay;
  dropOldQuestion(session);
  excuseSolvers(view);
  comment(session, events);
  startIfJustOpened(context, session);
  if (isReported) for (const event of events) reportToHost(view, event);
  for (const feature of FEATURES) feature.react?.(context, session, events);
}

/** Redraws the clocks, and gives any warning that time is running out. */
export function ticked(session: Session): void {
  redrawClocks();
  watchTheTime(session);
}

/** Handles the keys that work wherever the focus is: P or Escape to pause, and H for a hint. */
export function shortcut(context: Context, game: Game, event: KeyboardEvent): void {
  if (!playedByKeys.has(game)) context.refresh();
  const key = event.repeat ? "" : keyName(event);
  if (key === "P" || key === "Escape") game.act(game.view.paused ? "next" : "pause");
  if (key === "H") game.act("hint");
}

/** Starts or resumes a game that a tap has just opened, so that it needs no second tap. */
function startIfJustOpened(context: Context, game: Game): void {
  const { tapped, games } = context;
  if (tapped === null || tapped !== games.id) return;
  context.tapped = null;
  if (!document.hidden && mayStartAtOnce(game)) game.act("next");
}

/** Returns whether a game has nothing to show first, and nobody else to wait for. */
function mayStartAtOnce(game: Game): boolean {
  const { view } = game;
  const hasBegun = Boolean(view.stage);
  const explainsTwist = view.twist?.is_new && !view.paused;
  const showsExample = view.kind === "run" && !hasBegun && view.example;
  if (explainsTwist || showsExample || opensWithNotice(view)) return false;
  if (view.device) return false; // the other devices have yet to join
  if (!hasBegun) return !dueNote(game);
  const isAlone = view.players.filter(({ bot }) => !bot).length === 1;
  return view.paused && isAlone;
}
