/** Puts all that is stored into a file, and adds a file to what is stored. */

import type { Ask, Reply } from "../../engine/asking";
import { MAX_BACKUP } from "../../engine/catalogue";
import type { ArrivingGame, ImportPreview, Problem } from "../../engine/view";
import { frameName } from "../../platform/host-page";
import { randomWord } from "../../platform/random";
import { keysAfter, members, read, textsOf, writeAll } from "../../platform/storage";
import { currentPerson, giveTokens, peopleAndRecords, storeWithPeople } from "../../store/people";
import { isWorthKeeping } from "../../store/room";
import { gamesOfEveryFrame, textsOfGames } from "../../store/saved-games";
import { changeSettings, readSettings, type Settings, settings } from "../../store/settings";

/** Why an export or an import did not happen. */
export type BackupFailure =
  Problem | "unreadable" | "interrupted" | "no-room" | "changed-elsewhere";

export interface Imported {
  /** Whether the import stored anything. */
  isChanged: boolean;
  /** How many saved games stay in the file, because storage is full. */
  gamesWithoutRoom: number;
}

/**
 * Asks the engine for a backup of everything stored. Tries once more if the worker died meanwhile.
 */
export async function askForBackup(ask: Ask): Promise<Reply<"export">> {
  giveTokens();
  const games = textsOfGames(gamesOfEveryFrame().filter(isWorthKeeping));
  const stored = { ...storedExceptGames(), ...games, settings: JSON.stringify(settings) };
  const reply = await ask({ op: "export", stored });
  const hasWorkerDied = !reply.text && !reply.problem;
  return hasWorkerDied ? ask({ op: "export", stored }) : reply;
}

/**
 * The import of one backup file: `open` it, `choose` who is who, then `confirm`. Only `confirm`
 * stores anything.
 */
export class Import {
  preview: ImportPreview | undefined;
  private backup = "";
  private chosen: Record<string, string> = {};

  constructor(private readonly ask: Ask) {}

  /**
   * Reads the file and makes the first preview. Returns null, or why the file cannot be imported.
   */
  async open(file: Blob): Promise<BackupFailure | null> {
    const huge: Problem = { code: "huge-backup", name: "", value: "" };
    if (file.size > 2 * (MAX_BACKUP + 1)) return huge; // The limit in bytes, if the file is UTF-16.
    const text = await textOf(file);
    if (text === null) return "unreadable";
    this.backup = text;
    return text.length > MAX_BACKUP ? huge : this.choose({});
  }

  /**
   * Changes what becomes of people in the file, and updates the preview. `change` maps a person's
   * id in the file to the id of a person on this device, "new" or "out". Returns null on success.
   */
  async choose(change: Record<string, string>): Promise<BackupFailure | null> {
    const chosen = { ...this.chosen, ...change };
    const { preview, problem } = await this.ask({ op: "preview", ...this.requestData(), chosen });
    if (!preview) return problem ?? "interrupted";
    Object.assign(this, { preview, chosen });
    return null;
  }

  /**
   * Stores what the preview shows, and returns what was stored or why nothing was. It stores
   * nothing if `isWanted` has turned false by the time the engine answers, or if the outcome would
   * now differ from the preview.
   */
  async confirm(isWanted: () => boolean): Promise<BackupFailure | Imported> {
    const before = JSON.stringify(storedExceptGames());
    const requestData = this.requestData();
    const { chosen, preview: shown } = this;
    const reply = await this.ask({ op: "merge", ...requestData, chosen, nonce: randomWord() });
    const { preview, changes, games = [], problem } = reply;
    if (!preview || !changes || !isWanted()) return problem ?? "interrupted";
    // Another tab has stored something in the meantime, which must not be written over.
    if (JSON.stringify(storedExceptGames()) !== before) return this.confirm(isWanted);
    this.preview = preview;
    if (!shown || outcomeOf(shown) !== outcomeOf(preview)) return "changed-elsewhere";
    if (!storeMerged(changes, reply)) return "no-room";
    const storedGames = games.filter((game) => storeGame(game, requestData.stored)).length;
    return {
      isChanged: Object.keys(changes).length + storedGames > 0,
      gamesWithoutRoom: games.length - storedGames,
    };
  }

  /**
   * Returns the engine's inputs: the backup, all that is stored, and the people who have saved
   * games.
   */
  private requestData() {
    const games = gamesOfEveryFrame();
    const stored = { ...storedExceptGames(), ...textsOfGames(games) };
    return {
      backup: this.backup,
      stored,
      busy: [...new Set(games.flatMap(({ owners }) => owners))],
    };
  }
}

/** Returns the stored texts of people, records, My box and teachers' work, by their keys. */
function storedExceptGames(): Record<string, string> {
  const tables = keysAfter("results:").map((game) => `results:${game}`);
  return { ...peopleAndRecords(), ...textsOf(["aliases", "box", "draft", "class", ...tables]) };
}

/**
 * Stores an imported game for this frame, and returns whether there was room. If the game of the
 * same id was played on since the engine saw it, the imported game gets a new id.
 */
function storeGame(game: ArrivingGame, seenByEngine: Record<string, string>): boolean {
  const hasChangedMeanwhile = read(`save:${game.id}`) !== (seenByEngine[`save:${game.id}`] ?? null);
  const id = hasChangedMeanwhile ? randomWord() : game.id;
  const label = { ...members(game.label), frame: frameName, revision: randomWord() };
  return writeAll({
    [`game:${id}`]: JSON.stringify(label),
    [`save:${id}`]: game.save,
    ...(game.pupil ? { [`pupil:${id}`]: game.pupil } : {}),
  });
}

/**
 * Returns a text for comparing two previews: what becomes of each person, and what finds no room.
 * It leaves out the counts that keep changing while somebody plays.
 */
function outcomeOf({ arrivals, teaching, box }: ImportPreview): string {
  const fates = arrivals.map(({ choice, animal }) => [choice, animal]);
  return JSON.stringify([fates, teaching.without_room, box.without_room]);
}

/**
 * Stores the merged people, records and settings all together, and returns whether there was room.
 */
function storeMerged(
  changes: Record<string, string>,
  { ids = {}, settings: text = "" }: Reply<"merge">,
): boolean {
  const theirs = members(text);
  const change = settingsToImport(readSettings(theirs), ids);
  const after = { format: theirs.format, ...members(read("settings")), ...change };
  if (!storeWithPeople({ ...changes, settings: JSON.stringify(after) })) return false;
  changeSettings(change); // for this page and the other tabs
  return true;
}

/**
 * Returns those of a backup's settings that are still at their defaults on this device. `ids` maps
 * people's ids in the backup to their ids here.
 */
function settingsToImport(theirs: Settings, ids: Record<string, string>): Partial<Settings> {
  const seats = theirs.together.seats
    .map((seat) => ("person" in seat ? { person: ids[seat.person] ?? "" } : seat))
    .filter((seat) => !("person" in seat) || seat.person);
  const hasPeople = seats.some((seat) => "person" in seat);
  const hasEverySeat = seats.length === theirs.together.seats.length;
  const isCurrentPersonInBackup = Object.values(ids).includes(currentPerson().id);
  const offered = {
    ...theirs,
    current: isCurrentPersonInBackup ? (ids[theirs.current] ?? "") : "",
    together: { ...theirs.together, seats: hasPeople || hasEverySeat ? seats : [] },
  };
  const defaults = readSettings({});
  const isAtDefault = (name: string) =>
    JSON.stringify(Reflect.get(settings, name)) === JSON.stringify(Reflect.get(defaults, name));
  return Object.fromEntries(Object.entries(offered).filter(([name]) => isAtDefault(name)));
}

/**
 * Returns a file's text, or null if it cannot be read. Unlike `Blob.text`, a FileReader detects
 * UTF-16.
 */
function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}
