/** Warns of browser limits that the page cannot fix. Each note is shown once, before a roll. */

import type { View } from "../../engine/view";
import { isIpad, isSafari } from "../../platform/device";
import { isFramed } from "../../platform/host-page";
import { read, write } from "../../platform/storage";
import { t } from "../../text/text";
import { note } from "../../widgets/note";
import type { Game } from "../session";
import { isRoundATable } from "./seat";

/** The notes, with the most urgent first. */
const NOTES = [
  { name: "gestures", picture: "hand", applies: (view: View) => isIpad && hasManyHands(view) },
  { name: "frame-storage", picture: "save", applies: () => isSafari && isFramed },
] as const;

/** The games that have been rolled. They show no more notes, as one is enough for a game. */
const rolled = new WeakSet<Game>();

/** Draws the note that is due before this game's first roll, if any is. */
export function firstNote(game: Game) {
  const due = dueNote(game);
  return due ? note(due.picture, t(`note.${due.name}`)) : "";
}

/** Remembers that the due note has been shown. It is called when the die is rolled. */
export function markNoteAsTold(game: Game): void {
  const due = dueNote(game);
  rolled.add(game);
  if (!due) return;
  write(`told:${due.name}`, "1");
}

/** Returns the most urgent note that applies to a game and has never been shown, if any. */
export function dueNote(game: Game) {
  const { view } = game;
  if (rolled.has(game) || (view.kind === "run" && !view.rolls)) return undefined;
  return NOTES.find(({ name, applies }) => applies(view) && read(`told:${name}`) === null);
}

/** Returns whether several people will touch this screen at once. */
function hasManyHands(view: View): boolean {
  return isRoundATable(view) && view.players.filter(({ bot }) => !bot).length > 1;
}
