/** Speaks the few things that matter to a player who cannot read, and calls out a solve. */

import type { EventView, MatchView, View } from "../engine/view";
import { hush, speak, unlockVoice, warnsAboutVoices } from "../platform/voice";
import { currentPerson, isSpokenTo, personWith } from "../store/people";
import { settings } from "../store/settings";
import { hintText } from "../text/describe";
import { animalOf, isBot, nameOf } from "../text/names";
import { sidesNews } from "../text/sides";
import { language, t } from "../text/text";
import { hintAt } from "./screens/hint";
import type { Game } from "./session";

/** What there was to say about each game at its last change, so that nothing is said twice. */
const lastNews = new WeakMap<object, string>();

for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(type, () => settings.muted || unlockVoice(), { capture: true });
}

/** Speaks a game's news aloud if it has changed, and calls "Ubongo!" for a solve on this device. */
export function narrate(game: Pick<Game, "view">, events: EventView[]): void {
  const { view } = game;
  const listeners = view.players.flatMap((_, seat) => (listens(view, seat) ? seat : []));
  const before = lastNews.get(game);
  const news = view.paused || !listeners.length ? "" : newsOf(view, listeners);
  lastNews.set(game, news);
  if (settings.muted || document.hidden) return;
  // Some browsers show a warning when asked for a voice. The call alone is not worth that.
  const mayCall = listeners.length > 0 || !warnsAboutVoices;
  const isSolved = events.some(({ kind, seat }) => kind === "solved" && playsHere(view, seat ?? 0));
  // Two hints in a row can have the same words.
  const isFresh = news !== before || events.some(({ kind }) => kind === "hinted");
  const words = [mayCall && isSolved && t("call"), isFresh && news].filter(Boolean).join(" ");
  if (words) speak(words, language());
  else if (before && !news) hush();
}

/** Returns the sentence to speak now: a listener's hint, or else the match's news, or else "". */
function newsOf(view: View, listeners: number[]): string {
  return hintFor(view, listeners) || (view.kind === "match" ? matchNews(withoutNames(view)) : "");
}

/** Returns the view with players named only by their animals, as a voice may be online. */
function withoutNames(view: MatchView): MatchView {
  const players = view.players.map((player, seat) => {
    const creature = animalOf(view.players, seat);
    const animal = isBot(creature) ? null : creature;
    return { ...player, name: "", person: "", vacant: false, animal };
  });
  return { ...view, players };
}

/** Returns the words of the first hint on any of these seats' boards, or "" if there is none. */
function hintFor(view: View, listeners: number[]): string {
  const [hint] = listeners.flatMap((seat) => hintAt(view, seat).hint ?? []);
  return hint ? hintText(hint, view.seats[0]?.grid ?? "") : "";
}

/** Returns a sentence that says who has won or whose turn it is, or "" during play. */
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

/** Returns whether a seat belongs to a person who plays on this device. */
function playsHere({ players, device }: View, seat: number): boolean {
  return !players[seat]?.bot && (!device || device.own === seat);
}

/** Returns whether a seat is played on this device by somebody who wants to be spoken to. */
function listens(view: View, seat: number): boolean {
  // A guest's view names no people, and its own seat is the current player's.
  const guest = view.device ? currentPerson() : undefined;
  const person = personWith(view.players[seat]?.person) ?? guest;
  return playsHere(view, seat) && person !== undefined && isSpokenTo(person);
}
