import type { Request } from "../engine/requests";
import type { Problem, RecordsView, Reply } from "../engine/view";
import { today } from "../platform/address";
import { changeSettings, readBackupSettings, settings } from "../platform/settings";
import { members, read, remove, write } from "../platform/storage";

const MAX_FILE_BYTES = 4_000_000;

interface Keeper {
  ask(request: Request): Promise<Reply>;
  refused(problem: Problem): void;
  changed(events: []): void;
}

/** The solo records. The engine reads and changes them; this only stores its text. */
export class Records {
  view: RecordsView | null = null;
  /** Where storage fails, records still last as long as the page. */
  private unstored: string | null = null;

  constructor(private readonly keeper: Keeper) {}

  /** Needed to start a practice, which must not wait for the engine. */
  get rung(): number {
    return Number(members(this.text).practice) || 0;
  }

  get backup(): string {
    return JSON.stringify(
      { ...members(this.text || (this.view?.text ?? null)), settings },
      null,
      1,
    );
  }

  async look(): Promise<void> {
    this.view = (await this.ask({ op: "records" })).records ?? null;
    this.keeper.changed([]);
  }

  /** Takes in whatever the game in progress has achieved. */
  async record(): Promise<void> {
    if (this.view) this.view.new_best = false;
    const { records } = await this.ask({ op: "record" });
    if (records) this.keep(records);
  }

  /** Adds a backup's records to ours and takes its settings, or else changes nothing. */
  async restore(file: File): Promise<boolean> {
    const refuse = (name: string) => this.keeper.refused({ code: "bad-backup", name, value: "" });
    if (file.size > MAX_FILE_BYTES) {
      refuse("length");
      return false;
    }
    const { records, settings } = await this.ask({ op: "import", file: await textOf(file) });
    if (!records) return false;
    const theirs = readBackupSettings(members(settings ?? null));
    if (!theirs) {
      refuse("settings");
      return false;
    }
    changeSettings(theirs);
    this.keep(records);
    return true;
  }

  private get text(): string {
    return this.unstored ?? read("records") ?? "";
  }

  private keep(view: RecordsView): void {
    this.view = view;
    this.unstored = write("records", view.text) ? null : view.text;
    this.keeper.changed([]);
  }

  private async ask(
    request: { op: "records" | "record" } | { op: "import"; file: string },
  ): Promise<Reply> {
    const reply = await this.keeper.ask({ ...request, records: this.text, today: today() });
    if (!reply.problem && !reply.records) return this.ask(request); // its worker died
    if (reply.problem) this.keeper.refused(reply.problem);
    if (reply.problem?.code !== "damaged-records") return reply;
    if (write(`damaged-records:${Date.now()}`, this.text)) remove("records");
    else this.unstored = "";
    return this.ask(request);
  }
}

/** Windows editors may have saved the file as UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
