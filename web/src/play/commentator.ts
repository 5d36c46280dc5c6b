/** Turns the course of a game into sounds, and into words for screen readers. */

import type { EventView, MatchView, View } from "../engine/view";
import { say } from "../platform/speech";
import {
  emptyCellsText,
  hintLines,
  nameWithShape,
  outlineText,
  seatTileText,
} from "../text/describe";
import { nameOf } from "../text/names";
import { isLostByAll, sidesNews } from "../text/sides";
import { duration, t, wordsFor, wordsOn } from "../text/text";
import { roundTitle } from "../widgets/gems";
import { LAST_SECONDS, secondsLeft } from "../widgets/hourglass";
import { sound } from "../widgets/sound";
import { twistRule } from "../widgets/twists";
import { narrate } from "./narrator";
import { hintAt } from "./screens/hint";
import type { Session } from "./session";

/** A screen reader announces the time when this many seconds are left. */
const WARNINGS = [LAST_SECONDS, 30];
/** By seat, how many semitones the call of "Ubongo!" is shifted. */
const SEAT_PITCH = [0, 2, -3, 4];

/** The phase, pause and stage at the last comment, so that a scene is announced only once. */
let lastScene = "";
let lastPhase = "";
/** Maps each time limit to the seconds that were left of it at the last check. */
let lastSeconds = new Map<number, number>();

/** Plays the sounds and makes the announcements for a game's new events and its new scene. */
export function comment(session: Session, events: EventView[]): void {
  const { view } = session;
  for (const event of events) commentOnEvent(view, event);
  const scene = [view.phase, view.paused, view.stage].join();
  if (scene !== lastScene) {
    lastSeconds = new Map();
    if (view.phase === "rolling" && !view.paused && lastPhase !== "rolling") sound("die");
    const explainsTwist = ["ready", "handover", "solving"].includes(view.phase);
    const lines = sceneLines(view);
    if (view.twist && explainsTwist) lines.push(twistRule(view.twist));
    if (lines.length) say(...lines);
  }
  lastScene = scene;
  lastPhase = view.phase;
  narrate(session, events);
  watchTheTime(session);
}

/** Plays the sound for one event of a game, and tells screen readers what happened. */
function commentOnEvent(view: View, { kind, seat, tile, milliseconds }: EventView): void {
  const board = view.seats.find((each) => each.seat === seat);
  const name = nameOf(view.players, seat ?? 0);
  const byPerson = !view.players[seat ?? 0]?.bot;
  if (kind === "joined") sound("draw");
  if (kind === "joined" || kind === "left") say(t(`guest.${kind}`, { name }));
  if (kind === "drew") sound("draw");
  if (kind === "scored") sound("gems");
  if (kind === "finished") sound("finale");
  if (kind === "solved") {
    // Each seat has its own pitch, and keeps its voice down while others are still solving.
    sound(byPerson ? "ubongo" : "beep", { semitones: SEAT_PITCH[seat ?? 0], isSoft: view.running });
    say(`${name}: ${t("call")} ${duration(milliseconds ?? 0)}`);
  }
  if (kind === "out" && byPerson && board) {
    if (board.status === "time-up") sound("time-up", { isSoft: view.running });
    const why = wordsFor(`out.${board.status}`);
    say(isLostByAll(view) ? why : `${name}: ${why}`);
  }
  if (kind === "cleared") say(wordsOn(board?.grid ?? "", "say.cleared"));
  if (tile !== null && board && byPerson) {
    say(seatTileText(board, tile).replace(/\.?$/, "."), emptyCellsText(board));
  }
  const { hint } = hintAt(view, seat ?? 0);
  if (kind === "hinted" && hint && board) say(...hintLines(hint, board));
}

/** Returns what a screen reader says when a game enters its current phase. */
function sceneLines(view: View): string[] {
  const people = view.seats.filter(({ seat }) => !view.players[seat]?.bot);
  if (view.paused) return [t("paused")];
  if (view.phase === "solving") {
    return people.flatMap((board) => [
      `${nameOf(view.players, board.seat)}.`,
      outlineText(board),
      wordsOn(board.grid, "say.tiles", {
        names: board.tiles.map(({ name }) => nameWithShape(name)).join(", "),
      }),
    ]);
  }
  if (view.phase === "rolling" && view.symbol) return [t(`symbol.${view.symbol}`)];
  if (view.kind === "match") return matchLines(view);
  const count = view.players[0]?.score ?? 0;
  return view.phase === "over" ? [`${t("solo.solved", { count })}.`, duration(view.clock)] : [];
}

/** Returns what a screen reader says between a match's puzzles: who is next, or the results. */
function matchLines(view: MatchView): string[] {
  const { phase, players, turn } = view;
  const upNext = view.is_race ? [] : turn.map((seat) => nameOf(players, seat));
  if (phase === "ready") {
    return [`${roundTitle(view)}.`, ...upNext];
  }
  if (phase === "handover") return [...upNext, t("handover")];
  if (phase === "second-chance") return [t("second-chance"), ...upNext];
  if (phase !== "results" && phase !== "over") return [];
  if (view.sides.length) return [sidesNews(view)];
  return players.map(({ place, score }, seat) => {
    const prizes = phase === "results" ? view.prizes.filter((prize) => prize.seat === seat) : [];
    const parts = [
      place === null ? t("unfinished") : t("place", { place }),
      ...prizes.map(({ gem }) => t(`gem.${gem}`)),
      t("count.points", { count: score }),
    ];
    return `${nameOf(players, seat)}: ${parts.join(", ")}.`;
  });
}

/** Ticks during the last seconds of each person's time, and warns screen readers as it runs low. */
export function watchTheTime({ view, time }: Session): void {
  if (!time.running) return;
  for (const { seat, limit, status } of view.seats) {
    const left = secondsLeft({ ...time, limit });
    if (limit === null || !left || status !== "solving" || view.players[seat]?.bot) continue;
    const before = lastSeconds.get(limit) ?? left;
    lastSeconds.set(limit, left);
    if (left < before && left <= LAST_SECONDS) sound("tick");
    if (WARNINGS.some((mark) => left <= mark && mark < before)) say(t("say.left", { count: left }));
  }
}
