/** The page's way to the engine: requests in, replies out, and a new worker when one dies. */

import type { SnapshotLocation } from "../offline/protocol";
import type { Op, Reply, RequestFor } from "./asking";
import { Connection, type News } from "./connection";
import type { Failure } from "./protocol";

export type { Failure };

export type Status =
  | { state: "loading"; progress: number }
  | { state: "ready" }
  | { state: "failed"; reason: Failure };

/** The worker went away before it answered, and its game went with it. */
export class EngineLost extends Error {
  override name = "EngineLost";
}

/** A start from a snapshot. One that goes wrong is followed by the usual start, without a word. */
export interface ShortCut {
  /** Undefined if there is none to try. */
  begin(): SnapshotLocation | undefined;
  end(outcome: "worked" | "failed" | "abandoned"): void;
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
  /** A restored worker is on trial until it has answered a request. */
  #isOnTrial = false;
  readonly #shortCut: ShortCut | undefined;
  readonly #unsent: Question[] = [];
  readonly #unanswered: Question[] = [];
  readonly #onStatus: (status: Status) => void;

  constructor(onStatus: (status: Status) => void, shortCut?: ShortCut) {
    this.#shortCut = shortCut;
    this.#onStatus = onStatus;
  }

  /** Also serves as Retry: it replaces any worker. */
  start(): void {
    this.#deaths = 0;
    this.#connect();
  }

  /** Requests are answered in order, and wait for as long as the engine is not ready. */
  async ask<Name extends Op>(request: RequestFor<Name>): Promise<Reply<Name>> {
    const reply = await new Promise<string>((resolve, reject) => {
      this.#unsent.push({ text: JSON.stringify(request), resolve, reject });
      this.#sendWaiting();
    });
    return JSON.parse(reply);
  }

  #connect(): void {
    this.#disconnect();
    const snapshot = this.#shortCut?.begin();
    this.#isOnTrial = snapshot !== undefined;
    this.#connection = new Connection({ type: "start", snapshot }, (news) => this.#hear(news));
    this.#onStatus({ state: "loading", progress: 0 });
  }

  #disconnect(): void {
    this.#endTrial("abandoned");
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
    if (this.#isOnTrial && (news.type === "failed" || news.type === "raised")) {
      this.#endTrial("failed");
      this.#unsent.unshift(...this.#unanswered.splice(0));
      this.#connect();
      return;
    }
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
        this.#endTrial("worked");
        this.#unanswered.shift()?.resolve(news.text);
        break;
      case "raised":
        this.#unanswered.shift()?.reject(new Error(news.traceback));
        break;
      case "failed":
        this.#recover(news.reason);
    }
  }

  #endTrial(outcome: Parameters<ShortCut["end"]>[0]): void {
    if (this.#isOnTrial) this.#shortCut?.end(outcome);
    this.#isOnTrial = false;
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
