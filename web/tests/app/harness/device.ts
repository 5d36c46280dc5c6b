/** A simulated device: what its tabs share, such as the clock and the storage. */

import { expect, onTestFinished, vi } from "vitest";
import { SeededRandom } from "../../seeded-random";
import { Clock } from "./clock";
import type { Page } from "./page";
import { CAT_AND_BEAR } from "./python";

export const SITE = "https://example.test/ubongo/";
export const PREFIX = "ubongo:/ubongo/:";
export const DAY = 86_400_000;

export interface DeviceOptions {
  /** What earlier visits have stored, by key without the prefix. The default is Cat and Bear. */
  stored?: Record<string, string>;
  /** The time at which the device is switched on. */
  date?: string;
  timeZone?: string;
  screen?: [width: number, height: number];
  /** Whether the die and other scenes take their full time. By default, motion is reduced. */
  inMotion?: boolean;
  /** Members of `navigator` to add or replace. */
  navigator?: object;
  /** Globals to add or replace. */
  globals?: object;
}

export class Device {
  readonly clock: Clock;
  readonly pages = new Set<Page>();
  /** The texts in local storage, by their whole keys. */
  readonly storage: Record<string, string> = {};
  /** How many characters local storage holds, keys included. */
  quota = Number.POSITIVE_INFINITY;
  clipboard = "";
  /** The files that pages have offered for download. */
  readonly downloads: Blob[] = [];
  /** The errors that pages have thrown or reported. Any left at the end fail the test. */
  readonly errors: unknown[] = [];
  /** Resolves when Python has been downloaded. */
  download = Promise.resolve();
  readonly random = new SeededRandom(1);

  constructor(readonly options: DeviceOptions = {}) {
    const { stored = CAT_AND_BEAR, date = "2031-04-07T12:00Z", timeZone = "UTC" } = options;
    vi.stubEnv("TZ", timeZone);
    this.clock = new Clock(Date.parse(date));
    this.store(stored);
    onTestFinished(() => {
      for (const page of this.pages) page.kill();
      expect(this.errors).toEqual([]);
    });
  }

  /** Returns the game's texts in local storage, by key without the prefix. */
  get stored(): Record<string, string> {
    const entries = Object.entries(this.storage);
    return Object.fromEntries(entries.map(([key, text]) => [key.slice(PREFIX.length), text]));
  }

  /** Returns how many characters local storage holds now, keys included. */
  get used(): number {
    return Object.entries(this.storage).flat().join("").length;
  }

  /** Returns the solo runs in the first player's tables of records. */
  get recordedRuns(): object[] {
    return JSON.parse(this.stored.records ?? "{}").runs ?? [];
  }

  /** Returns the text of the file that was last offered for download. */
  lastDownload(): Promise<string> {
    return this.downloads[this.downloads.length - 1].text();
  }

  /** Puts texts into local storage without telling any page. */
  store(texts: Record<string, string>): void {
    for (const [key, text] of Object.entries(texts)) this.storage[PREFIX + key] = text;
  }

  /** Returns the stored texts whose keys begin like this. */
  textsAt(start: string): string[] {
    return Object.entries(this.stored).flatMap(([key, text]) =>
      key.startsWith(start) ? text : [],
    );
  }

  /** Holds Python's download back, and returns a function that lets it finish. */
  stallDownload(): () => void {
    let finish = () => {};
    this.download = new Promise((resolve) => {
      finish = resolve;
    });
    return finish;
  }

  /** Returns a page's `localStorage`, which tells the other pages of each change. */
  localStorageFor(page: Page) {
    const tellOthers = (key: string) =>
      this.forOthers(page, (other) => other.fire(other.window, "storage", { key }));
    const methods = {
      getItem: (key: string) => this.storage[key] ?? null,
      setItem: (key: string, text: string) => {
        const old = this.storage[key];
        const growth = text.length - (old?.length ?? -key.length);
        if (growth > 0 && this.used + growth > this.quota) {
          throw new DOMException("full", "QuotaExceededError");
        }
        this.storage[key] = text;
        if (text !== old) tellOthers(key);
      },
      removeItem: (key: string) => {
        if (key in this.storage) tellOthers(key);
        delete this.storage[key];
      },
    };
    return new Proxy(this.storage, { get: (_, name) => Reflect.get(methods, name) });
  }

  /** Tells every other page of something, a moment from now. */
  forOthers(sender: Page, tell: (other: Page) => void): void {
    queueMicrotask(() => {
      for (const page of this.pages) if (page !== sender) tell(page);
    });
  }
}
