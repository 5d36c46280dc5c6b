/** The messages between the page and its worker. */

import type { SnapshotLocation } from "../offline/protocol";

export type Failure = "old-browser" | "download" | "stalled" | "damaged" | "crashed";

/**
 * A worker's job: to start the engine, perhaps from a snapshot, or to make a snapshot. Both jobs
 * end with "ready" or "failed".
 */
export type Purpose =
  | { type: "start"; snapshot: SnapshotLocation | undefined }
  | { type: "make-snapshot"; snapshot: SnapshotLocation };

export type Start = Purpose & { isIpad: boolean };

export type ToWorker = Start | { type: "ask"; text: string } | { type: "ping" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; reason: Failure }
  | { type: "pong" }
  // A request gets "working" at once, and then "reply" or "raised".
  | { type: "working"; characters: number }
  | { type: "reply"; text: string }
  | { type: "raised"; traceback: string };
