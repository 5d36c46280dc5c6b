/** The messages between the page and its worker. */

export type Failure = "old-browser" | "download" | "stalled" | "damaged" | "crashed";

export type ToWorker =
  { type: "start"; isIpad: boolean } | { type: "ask"; text: string } | { type: "ping" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; reason: Failure }
  | { type: "pong" }
  // A request gets "working" at once, and then "reply" or "raised".
  | { type: "working" }
  | { type: "reply"; text: string }
  | { type: "raised"; traceback: string };
