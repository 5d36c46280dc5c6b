/** The page's way to the engine: requests in, replies out, and a new worker when one dies. */

import { Connection, type News } from "./connection";
import type { Failure } from "./protocol";
import type { Request } from "./requests";
import type { Reply } from "./view";

export type { Failure };

export type Status =
  | { state: "loading"; progress: number }
  | { state: "ready" }
  | { state: "failed"; reason: Failure };

/** The worker went away before it answered, and its game went with it. */
export class EngineLost extends Error {
  override name = "EngineLost";
}

type Question = { text: string; resolve(reply: string): void; reject(error: Error): void };

const DEATHS_BEFORE_GIVING_UP = 3;
/** A worker that lasted this long did not die of whatever killed the ones before it. */
const HEALTHY_SECONDS = 60;
export class Engine {
  /** Whether a worker's script has begun to run, after which it needs nothing of the page. */
  isUnderWay = false;

  #connection: Connection | undefined;
  #wasReady = false;
  #deaths = 0;
  readonly #unsent: Question[] = [];
  readonly #unanswered: Question[] = [];
  readonly #onStatus: (status: Status) => void;

  constructor(onStatus: (status: Status) => void) {
    this.#onStatus = onStatus;
  }

  /** Also serves as Retry: it replaces any worker. */
  start(): void {
    this.#deaths = 0;
    this.#connect();
  }

  /** Requests are answered in order, and wait for as long as the engine is not ready. */
  async ask(request: Request): Promise<Reply> {
    const reply = await new Promise<string>((resolve, reject) => {
      this.#unsent.push({ text: JSON.stringify(request), resolve, reject });
      this.#sendWaiting();
    });
    return JSON.parse(reply);
  }

  #connect(): void {
    this.#disconnect();
    this.#connection = new Connection((news) => this.#hear(news));
    this.#onStatus({ state: "loading", progress: 0 });
  }

  #disconnect(): void {
    this.#connection?.close();
    this.#wasReady = false;
    for (const { reject } of this.#unanswered.splice(0)) {
      reject(new EngineLost("The engine stopped before it answered."));
    }
  }

  #sendWaiting(): void {
    if (!this.#connection?.isReady) return;
    for (const question of this.#unsent.splice(0)) {
      this.#unanswered.push(question);
      this.#connection.send({ type: "ask", text: question.text });
    }
  }

  #hear(news: News): void {
    this.isUnderWay = true;
    switch (news.type) {
      case "progress":
        this.#onStatus({ state: "loading", progress: news.fraction });
        break;
      case "ready":
        this.#wasReady = true;
        this.#sendWaiting();
        this.#onStatus({ state: "ready" });
        break;
      case "reply":
        this.#unanswered.shift()?.resolve(news.text);
        break;
      case "raised":
        this.#unanswered.shift()?.reject(new Error(news.traceback));
        break;
      case "failed":
        this.#recover(news.reason);
    }
  }

  #recover(reason: Failure): void {
    if ((this.#connection?.uptime ?? 0) >= HEALTHY_SECONDS) this.#deaths = 0;
    if (this.#wasReady && ++this.#deaths < DEATHS_BEFORE_GIVING_UP) {
      this.#connect();
    } else {
      this.#disconnect();
      this.#onStatus({ state: "failed", reason });
    }
  }
}
