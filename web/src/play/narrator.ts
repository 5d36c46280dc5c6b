/** Speaks the few things that matter to a player who cannot read, and calls out a solve. */

import type { EventView, MatchView, View } from "../engine/view";
import { hush, speak, unlockVoice } from "../platform/voice";
import { currentPerson, isSpokenTo, personWith } from "../store/people";
import { settings } from "../store/settings";
import { hintText } from "../text/describe";
import { nameOf } from "../text/names";
import { sidesNews } from "../text/sides";
import { language, t } from "../text/text";
import { hintAt } from "./screens/hint";
import type { Game } from "./session";

/** What there was to say of each game when it last changed. */
const lastNews = new WeakMap<object, string>();

addEventListener("pointerup", () => settings.muted || unlockVoice(language()), { capture: true });

export function narrate(game: Pick<Game, "view">, events: EventView[]): void {
  const { view } = game;
  const [news, before] = [view.paused ? "" : newsOf(view), lastNews.get(game)];
  lastNews.set(game, news);
  if (settings.muted || document.hidden) return;
  // Two hints in a row can have the same words.
  const isFresh = news !== before || events.some(({ kind }) => kind === "hinted");
  const isCalled = events.some(({ kind, seat }) => kind === "solved" && playsHere(view, seat ?? 0));
  const words = [isCalled && t("call"), isFresh && news].filter(Boolean).join(" ");
  if (words) speak(words, language());
  else if (before && !news) hush();
}

function newsOf(view: View): string {
  const listeners = view.players.flatMap((_, seat) => (listens(view, seat) ? seat : []));
  if (!listeners.length) return "";
  return hintFor(view, listeners) || (view.kind === "match" ? matchNews(view) : "");
}

function hintFor(view: View, listeners: number[]): string {
  const [hint] = listeners.flatMap((seat) => hintAt(view, seat).hint ?? []);
  return hint ? hintText(hint) : "";
}

function matchNews(view: MatchView): string {
  const { phase, players, turn, is_race } = view;
  if (view.sides.length && (phase === "results" || phase === "over")) return sidesNews(view);
  const named = (seats: number[]) => ({
    name: seats.map((seat) => nameOf(players, seat)).join(", "),
  });
  const winners = players.flatMap(({ place }, seat) => (place === 1 ? seat : []));
  if (phase === "results")
    return winners.length ? t("voice.round", named(winners)) : t("voice.nobody");
  if (phase === "over")
    return t(winners.length === 1 ? "voice.match" : "voice.shared", named(winners));
  const upNext = is_race ? [] : turn.filter((seat) => !players[seat]?.bot);
  const isWaiting = phase === "ready" || phase === "handover" || phase === "second-chance";
  return isWaiting && upNext.length ? t("voice.turn", named(upNext)) : "";
}

function playsHere({ players, device }: View, seat: number): boolean {
  return !players[seat]?.bot && (!device || device.own === seat);
}

function listens(view: View, seat: number): boolean {
  // A guest's view names no people, and its own seat is the current player's.
  const guest = view.device ? currentPerson() : undefined;
  const person = personWith(view.players[seat]?.person) ?? guest;
  return playsHere(view, seat) && person !== undefined && isSpokenTo(person);
}
