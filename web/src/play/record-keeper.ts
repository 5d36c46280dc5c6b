import { MAX_BACKUP } from "../engine/catalogue";
import type { Request } from "../engine/requests";
import type { BadgeView, Code, Problem, RecordsView, Reply } from "../engine/view";
import { today } from "../platform/calendar";
import { readBackupSettings, type Settings, settings } from "../platform/settings";
import { members, read, write } from "../platform/storage";

interface Listener {
  redraw(): void;
  refused(problem: Problem): void;
}

type Question = { op: "records" } | { op: "record" } | { op: "merge"; backup: string };

/** The solo records. The engine reads and changes them; this only stores its text. */
export class RecordKeeper {
  view: RecordsView | null = null;
  private toldOfNewer = false;

  constructor(
    private readonly send: (request: Request) => Promise<Reply>,
    private readonly listener: Listener,
  ) {}

  get text(): string {
    return read("records") ?? "";
  }

  get backup(): string {
    return JSON.stringify({ ...members(this.view?.text ?? this.text), settings }, null, 1);
  }

  async look(): Promise<void> {
    const { records, problem } = await this.ask({ op: "records" });
    if (!records && !problem) return this.look(); // its worker died
    this.view = records ?? null;
    this.listener.redraw();
  }

  /** Takes in whatever the game in progress has achieved, and says what that earned. */
  async record(noted: (earned: BadgeView[]) => void): Promise<void> {
    const { records, earned = [] } = await this.ask({ op: "record" });
    if (!records) return;
    this.keep(records);
    noted(earned);
    this.listener.redraw();
  }

  /** Adds a backup's records to ours and gives its settings, or else changes nothing. */
  async merge(file: File): Promise<Partial<Settings> | null> {
    const refuse = (code: Code) => {
      this.listener.refused({ code, name: "", value: "" });
      return null;
    };
    if (file.size > 2 * MAX_BACKUP) return refuse("huge-backup"); // UTF-16 takes two bytes each
    this.toldOfNewer = false;
    const reply = await this.ask({ op: "merge", backup: await textOf(file) });
    if (!reply.records) return reply.problem ? null : this.merge(file);
    const theirs = readBackupSettings(members(reply.settings ?? null));
    if (!theirs) return refuse("bad-backup-settings");
    this.keep(reply.records);
    return theirs;
  }

  private keep(view: RecordsView): void {
    this.view = view;
    if (view.text !== this.text) write("records", view.text);
  }

  private async ask(question: Question): Promise<Reply> {
    const records = this.text;
    const reply = await this.send({ ...question, records, today: today() });
    // Another answer or another tab got in between, and its change must not be written over.
    if (this.text !== records) return this.ask(question);
    const code = reply.problem?.code;
    if (reply.problem && !(code === "newer-records" && this.toldOfNewer))
      this.listener.refused(reply.problem);
    this.toldOfNewer ||= code === "newer-records";
    if (code !== "damaged-records") return reply;
    const aside = `damaged-records:${Date.now()}`;
    write(aside, records);
    write("records", "", aside);
    return this.ask(question);
  }
}

/** Windows editors may have saved the file as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
