/** The page's client for the engine: requests in, replies out, and a new worker when one dies. */

import type { SnapshotLocation } from "../offline/protocol";
import type { Op, Reply, RequestFor } from "./asking";
import { Connection, type WorkerNews } from "./connection";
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

/** Decides whether to start from a snapshot. If that fails, the usual start follows silently. */
export interface SnapshotStart {
  /** Returns the snapshot to restore, or undefined if there is none to try. */
  begin(): SnapshotLocation | undefined;
  end(outcome: "worked" | "failed" | "abandoned"): void;
}

type PendingRequest = { text: string; resolve(reply: string): void; reject(error: Error): void };

const DEATHS_BEFORE_GIVING_UP = 3;
/** A worker that lasted this long did not die of whatever killed the ones before it. */
const HEALTHY_SECONDS = 60;

/** Sends requests to the worker that runs Python, and replaces the worker if it dies. */
export class Engine {
  /** Whether a worker's script has begun to run, after which it needs nothing of the page. */
  isUnderWay = false;

  #connection: Connection | undefined;
  #wasReady = false;
  #deaths = 0;
  /** Whether the worker was restored from a snapshot and has not yet answered a request. */
  #isOnTrial = false;
  readonly #snapshotStart: SnapshotStart | undefined;
  readonly #unsent: PendingRequest[] = [];
  readonly #unanswered: PendingRequest[] = [];
  readonly #onStatus: (status: Status) => void;

  constructor(onStatus: (status: Status) => void, snapshotStart?: SnapshotStart) {
    this.#snapshotStart = snapshotStart;
    this.#onStatus = onStatus;
  }

  /** Starts a worker, in place of any that is running. The Retry button calls this too. */
  start(): void {
    this.#deaths = 0;
    this.#connect();
  }

  /**
   * Sends a request and resolves with its reply. Requests queue in order until the engine is ready.
   */
  async ask<Name extends Op>(request: RequestFor<Name>): Promise<Reply<Name>> {
    const reply = await new Promise<string>((resolve, reject) => {
      this.#unsent.push({ text: JSON.stringify(request), resolve, reject });
      this.#sendWaiting();
    });
    return JSON.parse(reply);
  }

  /** Replaces the worker by a new one, restored from a snapshot if there is one to try. */
  #connect(): void {
    this.#disconnect();
    const snapshot = this.#snapshotStart?.begin();
    this.#isOnTrial = snapshot !== undefined;
    this.#connection = new Connection({ type: "start", snapshot }, (message) =>
      this.#onMessage(message),
    );
    this.#onStatus({ state: "loading", progress: 0 });
  }

  /** Stops the worker, and rejects the requests that it had not answered. */
  #disconnect(): void {
    this.#endTrial("abandoned");
    this.#connection?.close();
    this.#wasReady = false;
    for (const { reject } of this.#unanswered.splice(0)) {
      reject(new EngineLost("The engine stopped before it answered."));
    }
  }

  /** Sends the queued requests, if the worker is ready. */
  #sendWaiting(): void {
    if (!this.#connection?.isReady) return;
    for (const request of this.#unsent.splice(0)) {
      this.#unanswered.push(request);
      this.#connection.send({ type: "ask", text: request.text });
    }
  }

  /** Handles a message from the worker. A restored worker that fails its trial is replaced. */
  #onMessage(message: WorkerNews): void {
    this.isUnderWay = true;
    if (this.#isOnTrial && (message.type === "failed" || message.type === "raised")) {
      this.#endTrial("failed");
      this.#unsent.unshift(...this.#unanswered.splice(0));
      this.#connect();
      return;
    }
    switch (message.type) {
      case "progress":
        this.#onStatus({ state: "loading", progress: message.fraction });
        break;
      case "ready":
        this.#wasReady = true;
        this.#sendWaiting();
        this.#onStatus({ state: "ready" });
        break;
      case "reply":
        this.#endTrial("worked");
        this.#unanswered.shift()?.resolve(message.text);
        break;
      case "raised":
        this.#unanswered.shift()?.reject(new Error(message.traceback));
        break;
      case "failed":
        this.#recover(message.reason);
    }
  }

  /** Reports how a start from a snapshot turned out, if one was on trial. */
  #endTrial(outcome: Parameters<SnapshotStart["end"]>[0]): void {
    if (this.#isOnTrial) this.#snapshotStart?.end(outcome);
    this.#isOnTrial = false;
  }

  /** Restarts a worker that has died. Gives up if it never became ready, or keeps dying. */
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
