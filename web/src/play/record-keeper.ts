import type { Ask, Reply } from "../engine/asking";
import { USUAL_LEVEL } from "../engine/catalogue";
import type { BadgeView, PlayerView, Problem } from "../engine/view";
import { today } from "../platform/calendar";
import { read, replace } from "../platform/storage";
import { personWith, recordsKey } from "../store/people";

export interface Listener {
  ask: Ask;
  refresh(): void;
  refused(problem: Problem): void;
}

/** A request about one person's records, without the members that `RecordKeeper` adds. */
type Question =
  | { op: "records" }
  | { op: "month"; within: string }
  | { op: "land"; stop: number }
  | { op: "record"; seat: number }
  | { op: "record_save"; seat: number; save: string; played: string }
  | { op: "record_guest_match"; person: string; match: number; is_won: boolean };

/** Returns a person's records as they are stored, or "" if they have none. */
export function recordsText(person: string): string {
  return read(recordsKey(person)) ?? "";
}

const levelOf = (person: string) => personWith(person)?.level ?? USUAL_LEVEL;

/** Asks the engine about people's records, and stores the changed records that it returns. */
export class RecordKeeper {
  private readonly known = new Map<string, { asked: string; reply: object }>();
  private toldOfNewer = false;
  /** Resolves when all recording is done. Until then, the engine must keep the current game. */
  recording: Promise<unknown> = Promise.resolve();

  constructor(private readonly listener: Listener) {}

  /** Asks a question about a person's records, unless the last answer is still up to date. */
  want(person: string, question: Question = { op: "records" }): void {
    const key = `${person} ${question.op}`;
    const known = this.known.get(key) ?? { asked: "", reply: {} };
    const asked = [JSON.stringify(question), today(), levelOf(person), recordsText(person)].join();
    if (known.asked === asked) return;
    this.known.set(key, Object.assign(known, { asked }));
    void this.ask(person, question).then((reply) => {
      if (Object.keys(reply).length) known.reply = reply;
      else known.asked = ""; // its worker died
      this.listener.refresh();
    });
  }

  /** Returns the latest reply to this kind of question about a person, or {} before the first. */
  about<Name extends Question["op"]>(person: string, op: Name): Reply<Name> {
    return this.known.get(`${person} ${op}`)?.reply ?? {};
  }

  /**
   * Adds the current game's results to each player's records. Resolves with the badges that the
   * first seat earned, or with null if any seat could not be recorded.
   */
  record(players: PlayerView[]): Promise<BadgeView[] | null> {
    const people = players.map(({ person }) => person);
    const asking = this.recordSeats(people, (seat) => ({ op: "record", seat }));
    this.recording = Promise.all([this.recording, asking]).then(() => {});
    return asking;
  }

  /** Records a saved game's results, as `record` does. `played` is the day it was last played. */
  recordSave(people: string[], save: string, played: string): Promise<BadgeView[] | null> {
    return this.recordSeats(people, (seat) => ({ op: "record_save", seat, save, played }));
  }

  /**
   * Sends a recording request for each seat that holds a person of this device. Resolves with the
   * first seat's badges, or with null if any request failed.
   */
  private async recordSeats(people: string[], question: (seat: number) => Question) {
    const replies = await Promise.all(
      people.map((person, seat) =>
        personWith(person) ? this.ask(person, question(seat)) : { earned: [] },
      ),
    );
    return replies.every(({ earned }) => earned) ? (replies[0]?.earned ?? null) : null;
  }

  /** Adds to a person's records a match that they played as a guest of another device. */
  async recordGuestMatch(
    person: string,
    outcome: { match: number; is_won: boolean },
  ): Promise<void> {
    const reply = await this.ask(person, { op: "record_guest_match", person, ...outcome });
    if (!Object.keys(reply).length) return this.recordGuestMatch(person, outcome); // its worker died
  }

  /**
   * Sends a question with a person's records, and stores the records that come back. If the stored
   * records change meanwhile, it asks again, so that no change is overwritten.
   */
  private async ask(person: string, question: Question): Promise<Reply<"record">> {
    const records = recordsText(person);
    const request = { ...question, records, today: today(), level: levelOf(person) };
    const reply: Reply<"record"> = await this.listener.ask<Question["op"]>(request);
    if (recordsText(person) !== records) return this.ask(person, question);
    const { problem, texts } = reply;
    const updated = texts?.[person];
    // The person may have been removed while the engine was working.
    if (updated && updated !== records && personWith(person)) {
      const isStored = await replace(recordsKey(person), records, updated);
      if (!isStored) return this.ask(person, question);
    }
    // Records from a newer release fail every request, so that is reported only once.
    const isNewer = problem?.code === "newer-records";
    if (problem && !(isNewer && this.toldOfNewer)) this.listener.refused(problem);
    this.toldOfNewer ||= isNewer;
    return reply;
  }
}
