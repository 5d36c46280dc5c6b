/** Stands in for the page's worker, and passes each request to the real engine. */

import type { Lay } from "../../../src/engine/moves";
import type { FromWorker, ToWorker } from "../../../src/engine/protocol";
import type { Command } from "../../../src/engine/requests";
import { callPython } from "../../real-engine";

export class EngineWorker {
  onmessage = (_event: { data: FromWorker }) => {};
  /** Sees each request first. It may change the request, or hold it and all later ones back. */
  intercept: (request: string) => unknown = (request) => request;
  private readonly bridge: number = callPython("open_bridge");
  private isAlive = true;
  private queue: Promise<void>;

  /** The worker answers nothing until `download` has resolved. */
  constructor(download: Promise<void>) {
    this.queue = download;
  }

  postMessage(message: ToWorker): void {
    if (message.type === "start")
      queueMicrotask(() => this.tell({ type: "progress", fraction: 0 }));
    if (message.type === "ping") this.tell({ type: "pong" });
    else this.queue = this.queue.then(() => this.answer(message));
  }

  terminate(): void {
    if (this.isAlive) callPython("close_bridge", this.bridge);
    this.isAlive = false;
  }

  /** Returns the moves that lay a solution of a seat's puzzle. Seats count from 0. */
  solvingMoves(seat: number): Lay[] {
    const moves: Command[] = callPython("moves_that_solve", this.bridge, seat);
    return moves.filter((move) => move.do === "lay");
  }

  private async answer(message: ToWorker): Promise<void> {
    if (message.type !== "ask") return this.tell({ type: "ready" });
    const request = await this.intercept(message.text);
    if (!this.isAlive) return;
    try {
      this.tell({ type: "reply", text: callPython("handle", this.bridge, request) });
    } catch (error) {
      this.tell({ type: "raised", traceback: String(error) });
    }
  }

  private tell(data: FromWorker): void {
    if (this.isAlive) this.onmessage({ data });
  }
}
