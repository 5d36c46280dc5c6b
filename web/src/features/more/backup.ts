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

/** Why nothing has changed. */
export type Obstacle = Problem | "unreadable" | "interrupted" | "no-room" | "changed-elsewhere";

export interface Imported {
  isChanged: boolean;
  /** How many saved games stay in the file, because storage is full. */
  gamesWithoutRoom: number;
}

export async function askForBackup(ask: Ask): Promise<Reply<"export">> {
  giveTokens();
  const games = textsOfGames(gamesOfEveryFrame().filter(isWorthKeeping));
  const stored = { ...allButGames(), ...games, settings: JSON.stringify(settings) };
  const reply = await ask({ op: "export", stored });
  const hasWorkerDied = !reply.text && !reply.problem;
  return hasWorkerDied ? ask({ op: "export", stored }) : reply;
}

/** One file on its way in. Nothing is stored before `confirm`. */
export class Import {
  preview: ImportPreview | undefined;
  private backup = "";
  private chosen: Record<string, string> = {};

  constructor(private readonly ask: Ask) {}

  async open(file: Blob): Promise<Obstacle | null> {
    const huge: Problem = { code: "huge-backup", name: "", value: "" };
    if (file.size > 2 * (MAX_BACKUP + 1)) return huge; // as UTF-16, with its mark
    const text = await textOf(file);
    if (text === null) return "unreadable";
    this.backup = text;
    return text.length > MAX_BACKUP ? huge : this.choose({});
  }

  /** For people in the file, by their ids there: an id here, "new" or "out". */
  async choose(change: Record<string, string>): Promise<Obstacle | null> {
    const chosen = { ...this.chosen, ...change };
    const { preview, problem } = await this.ask({ op: "preview", ...this.facts(), chosen });
    if (!preview) return problem ?? "interrupted";
    Object.assign(this, { preview, chosen });
    return null;
  }

  /** Does what the preview shows, if that is still wanted once the engine has answered. */
  async confirm(isWanted: () => boolean): Promise<Obstacle | Imported> {
    const before = JSON.stringify(allButGames());
    const facts = this.facts();
    const { chosen, preview: shown } = this;
    const reply = await this.ask({ op: "merge", ...facts, chosen, nonce: randomWord() });
    const { preview, changes, games = [], problem } = reply;
    if (!preview || !changes || !isWanted()) return problem ?? "interrupted";
    // Another tab has stored something in the meantime, which must not be written over.
    if (JSON.stringify(allButGames()) !== before) return this.confirm(isWanted);
    this.preview = preview;
    if (!shown || outcomeOf(shown) !== outcomeOf(preview)) return "changed-elsewhere";
    if (!store(changes, reply)) return "no-room";
    const storedGames = games.filter((game) => storeGame(game, facts.stored)).length;
    return {
      isChanged: Object.keys(changes).length + storedGames > 0,
      gamesWithoutRoom: games.length - storedGames,
    };
  }

  private facts() {
    const games = gamesOfEveryFrame();
    const stored = { ...allButGames(), ...textsOfGames(games) };
    return {
      backup: this.backup,
      stored,
      busy: [...new Set(games.flatMap(({ owners }) => owners))],
    };
  }
}

function allButGames(): Record<string, string> {
  const tables = keysAfter("results:").map((game) => `results:${game}`);
  return { ...peopleAndRecords(), ...textsOf(["aliases", "draft", "class", ...tables]) };
}

/** Stores a game for this frame, and returns whether there was room. */
function storeGame(game: ArrivingGame, seenByEngine: Record<string, string>): boolean {
  const hasBeenPlayedOn = read(`save:${game.id}`) !== (seenByEngine[`save:${game.id}`] ?? null);
  const id = hasBeenPlayedOn ? randomWord() : game.id;
  const label = { ...members(game.label), frame: frameName, revision: randomWord() };
  return writeAll({
    [`game:${id}`]: JSON.stringify(label),
    [`save:${id}`]: game.save,
    ...(game.pupil ? { [`pupil:${id}`]: game.pupil } : {}),
  });
}

/** What was agreed to, without the counts that go on changing while somebody plays. */
function outcomeOf({ arrivals, teaching }: ImportPreview): string {
  const fates = arrivals.map(({ choice, animal }) => [choice, animal]);
  return JSON.stringify([fates, teaching.without_room]);
}

function store(
  changes: Record<string, string>,
  { ids = {}, settings: text = "" }: Reply<"merge">,
): boolean {
  const theirs = members(text);
  const change = unchosen(readSettings(theirs), ids);
  const after = { format: theirs.format, ...members(read("settings")), ...change };
  if (!storeWithPeople({ ...changes, settings: JSON.stringify(after) })) return false;
  changeSettings(change); // for this page and the other tabs
  return true;
}

/** What has been chosen on this device stands. */
function unchosen(theirs: Settings, ids: Record<string, string>): Partial<Settings> {
  const seats = theirs.together.seats
    .map((seat) => ("person" in seat ? { person: ids[seat.person] ?? "" } : seat))
    .filter((seat) => !("person" in seat) || seat.person);
  const hasPeople = seats.some((seat) => "person" in seat);
  const isWhole = seats.length === theirs.together.seats.length;
  const isOneOfThem = Object.values(ids).includes(currentPerson().id);
  const usual = readSettings({});
  const taken = Object.entries({
    ...theirs,
    current: isOneOfThem ? (ids[theirs.current] ?? "") : "",
    together: { ...theirs.together, seats: hasPeople || isWhole ? seats : [] },
  }).filter(
    ([name]) =>
      JSON.stringify(Reflect.get(settings, name)) === JSON.stringify(Reflect.get(usual, name)),
  );
  return Object.fromEntries(taken);
}

function textOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}
