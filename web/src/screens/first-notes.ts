/** What a player must know and the page cannot fix. Each is told once, before a game's roll. */

import type { View } from "../engine/requests";
import { isIpad, isIphone, isSafari } from "../platform/device";
import { isFramed } from "../platform/host-page";
import { settings } from "../platform/settings";
import { read, write } from "../platform/storage";
import type { Session } from "../play/session";
import { t } from "../text/text";
import { note } from "../widgets/note";

/** The most urgent first. */
const NOTES = [
  { name: "gestures", picture: "hand", applies: (view: View) => isIpad && hasManyHands(view) },
  { name: "frame-storage", picture: "save", applies: () => isSafari && isFramed },
  { name: "silent", picture: "mute", applies: () => (isIpad || isIphone) && !settings.muted },
] as const;

/** For where storage fails. */
const toldThisVisit = new Set<string>();
/** One note is enough for a game. */
const rolled = new WeakSet<Session>();

export function firstNote(session: Session) {
  const due = dueNote(session);
  return due ? note(due.picture, t(`note.${due.name}`)) : "";
}

/** Rolling puts the note away, so it needs no button of its own. */
export function markNoteAsTold(session: Session): void {
  const due = dueNote(session);
  rolled.add(session);
  if (!due) return;
  toldThisVisit.add(due.name);
  write(`told:${due.name}`, "1");
}

function dueNote(session: Session) {
  if (rolled.has(session)) return undefined;
  return NOTES.find(
    ({ name, applies }) =>
      applies(session.view) && !toldThisVisit.has(name) && read(`told:${name}`) === null,
  );
}

function hasManyHands({ mode, players }: View): boolean {
  return mode === "table" && players.filter(({ bot }) => !bot).length > 1;
}
