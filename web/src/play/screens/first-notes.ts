/** What a player must know and the page cannot fix. Each is told once, before a game's roll. */

import type { View } from "../../engine/view";
import { isIpad, isSafari } from "../../platform/device";
import { isFramed } from "../../platform/host-page";
import { read, write } from "../../platform/storage";
import { t } from "../../text/text";
import { note } from "../../widgets/note";
import type { Game } from "../session";
import { isRoundATable } from "./seat";

/** The most urgent first. */
const NOTES = [
  { name: "gestures", picture: "hand", applies: (view: View) => isIpad && hasManyHands(view) },
  { name: "frame-storage", picture: "save", applies: () => isSafari && isFramed },
] as const;

/** One note is enough for a game. */
const rolled = new WeakSet<Game>();

export function firstNote(game: Game) {
  const due = dueNote(game);
  return due ? note(due.picture, t(`note.${due.name}`)) : "";
}

/** Rolling puts the note away, so it needs no button of its own. */
export function markNoteAsTold(game: Game): void {
  const due = dueNote(game);
  rolled.add(game);
  if (!due) return;
  write(`told:${due.name}`, "1");
}

export function dueNote(game: Game) {
  const { view } = game;
  if (rolled.has(game) || (view.kind === "run" && !view.rolls)) return undefined;
  return NOTES.find(({ name, applies }) => applies(view) && read(`told:${name}`) === null);
}

function hasManyHands(view: View): boolean {
  return isRoundATable(view) && view.players.filter(({ bot }) => !bot).length > 1;
}
