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

type Question =
  | { op: "records" }
  | { op: "month"; within: string }
  | { op: "land"; stop: number }
  | { op: "record"; seat: number }
  | { op: "record_save"; seat: number; save: string; played: string }
  | { op: "record_guest_match"; person: string; match: number; is_won: boolean };

export function recordsText(person: string): string {
  return read(recordsKey(person)) ?? "";
}

const levelOf = (person: string) => personWith(person)?.level ?? USUAL_LEVEL;

/** Everybody's records. The engine reads and changes them; this only stores its texts. */
export class RecordKeeper {
  private readonly known = new Map<string, { asked: string; reply: object }>();
  private toldOfNewer = false;
  /** The game must stay in the engine until this has settled, as it may be asked about again. */
  recording: Promise<unknown> = Promise.resolve();

  constructor(private readonly listener: Listener) {}

  /** Asks, unless nothing that the answer depends on has changed. */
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

  /** The latest reply about this person. */
  about<Name extends Question["op"]>(person: string, op: Name): Reply<Name> {
    return this.known.get(`${person} ${op}`)?.reply ?? {};
  }

  /** Takes in what the game in progress has achieved, and says what that earned. Null is not yet. */
  record(players: PlayerView[]): Promise<BadgeView[] | null> {
    const people = players.map(({ person }) => person);
    const asking = this.recordSeats(people, (seat) => ({ op: "record", seat }));
    this.recording = Promise.all([this.recording, asking]).then(() => {});
    return asking;
  }

  /** Takes in what a saved game has achieved, as `record` does. `played` is its last day. */
  recordSave(people: string[], save: string, played: string): Promise<BadgeView[] | null> {
    return this.recordSeats(people, (seat) => ({ op: "record_save", seat, save, played }));
  }

  private async recordSeats(people: string[], question: (seat: number) => Question) {
    const replies = await Promise.all(
      people.map((person, seat) =>
        personWith(person) ? this.ask(person, question(seat)) : { earned: [] },
      ),
    );
    return replies.every(({ earned }) => earned) ? (replies[0]?.earned ?? null) : null;
  }

  /** A match that was played as a guest of another device. */
  async recordGuestMatch(
    person: string,
    outcome: { match: number; is_won: boolean },
  ): Promise<void> {
    const reply = await this.ask(person, { op: "record_guest_match", person, ...outcome });
    if (!Object.keys(reply).length) return this.recordGuestMatch(person, outcome); // its worker died
  }

  private async ask(person: string, question: Question): Promise<Reply<"record">> {
    const records = recordsText(person);
    const request = { ...question, records, today: today(), level: levelOf(person) };
    const reply: Reply<"record"> = await this.listener.ask<Question["op"]>(request);
    // Another answer or another tab got in between, and its change must not be written over.
    if (recordsText(person) !== records) return this.ask(person, question);
    const { problem, texts } = reply;
    const text = (personWith(person) && texts?.[person]) || records;
    if (text !== records && !(await replace(recordsKey(person), records, text)))
      return this.ask(person, question);
    const isNewer = problem?.code === "newer-records";
    if (problem && !(isNewer && this.toldOfNewer)) this.listener.refused(problem);
    this.toldOfNewer ||= isNewer;
    return reply;
  }
}
