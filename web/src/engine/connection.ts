/** The life of one worker, from its start until it fails or falls silent. */

import { canRunPython, isIpad, moduleWorker } from "./browser";
import type { Failure, FromWorker, Purpose, ToWorker } from "./protocol";
import workerAddress from "./worker?worker&url";

/** For how many seconds a worker may say nothing, by what it is doing. */
const SILENCE_LIMITS = {
  spawning: 20,
  downloading: 20,
  booting: 60,
  restoring: 15,
  idle: 5,
  working: 20,
};

/** A request gets a second more for so many characters, as a slow tablet needs for a big backup. */
const CHARACTERS_A_SECOND = 20_000;

/** The worker's messages that a connection passes on. The others only feed its watchdog. */
export type WorkerNews = Exclude<FromWorker, { type: "pong" | "working" }>;

/** Whether the last worker never spoke, so that the cached copy of its script may be bad. */
let scriptIsSuspect = false;

/** Starts one worker, passes its messages on, and reports failure if it is silent too long. */
export class Connection {
  /** The seconds for which the page has been visible since the worker became ready. */
  uptime = 0;

  #worker: Worker | undefined;
  #activity: keyof typeof SILENCE_LIMITS = "spawning";
  #silentSeconds = 0;
  #extraSeconds = 0;
  #closed = false;
  readonly #timer = setInterval(() => this.#tick(), 1000);
  readonly #onNews: (news: WorkerNews) => void;

  readonly #purpose: Purpose;

  constructor(purpose: Purpose, onNews: (news: WorkerNews) => void) {
    this.#purpose = purpose;
    this.#onNews = onNews;
    this.#refreshScript()
      .then(() => this.#spawn())
      .catch(() => this.#fail("download"));
  }

  get isReady(): boolean {
    return !this.#closed && (this.#activity === "idle" || this.#activity === "working");
  }

  send(message: ToWorker): void {
    this.#worker?.postMessage(message);
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#worker?.terminate();
  }

  /** Downloads the worker's script past the HTTP cache, if the cached copy may be bad. */
  async #refreshScript(): Promise<void> {
    if (scriptIsSuspect) await (await fetch(workerAddress, { cache: "reload" })).blob();
  }

  /** Creates the worker and tells it what to do, or fails if the browser is too old. */
  #spawn(): void {
    if (this.#closed) return;
    this.#worker = canRunPython() ? moduleWorker(workerAddress) : undefined;
    if (!this.#worker) {
      this.#fail("old-browser");
      return;
    }
    this.#worker.onmessage = ({ data }) => this.#onMessage(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(this.#activity === "spawning" ? "download" : "crashed");
    };
    this.send({ ...this.#purpose, isIpad });
  }

  /** Resets the watchdog, notes what the worker is now doing, and passes its news on. */
  #onMessage(message: FromWorker): void {
    if (this.#closed) return;
    this.#silentSeconds = 0;
    this.#extraSeconds = 0;
    if (message.type === "failed") this.#fail(message.reason);
    else if (message.type === "working") {
      this.#activity = "working";
      this.#extraSeconds = Math.floor(message.characters / CHARACTERS_A_SECOND);
    } else if (message.type === "progress") {
      const { type, snapshot } = this.#purpose;
      const starting = type === "start" && snapshot ? "restoring" : "booting";
      this.#activity = message.fraction < 1 ? "downloading" : starting;
      this.#onNews(message);
    } else if (message.type !== "pong") {
      this.#activity = "idle";
      this.#onNews(message);
    }
  }

  /**
   * Runs the watchdog, once a second: pings a ready worker, and fails one that has been silent too
   * long. It counts ticks instead of reading the clock, so time hidden or asleep does not count.
   */
  #tick(): void {
    if (document.hidden) {
      this.#silentSeconds = 0;
    } else if (++this.#silentSeconds > SILENCE_LIMITS[this.#activity] + this.#extraSeconds) {
      this.#fail(this.isReady ? "crashed" : "stalled");
    } else if (this.isReady) {
      this.uptime++;
      this.send({ type: "ping" }); // a killed worker fires no event
    }
  }

  /** Stops the worker and reports why, unless the connection is already closed. */
  #fail(reason: Failure): void {
    if (this.#closed) return;
    scriptIsSuspect = this.#activity === "spawning";
    this.close();
    this.#onNews({ type: "failed", reason });
  }
}
