/** The messages between a host and a guest. Each side checks the shape of what it receives. */

import { ANIMALS } from "../../engine/catalogue";
import { NEWS_SHAPE } from "../../engine/news-shape";
import type { Command } from "../../engine/requests";
import type { Animal, GuestNews } from "../../engine/view";
import { conforms, type Shape } from "./conforms";
import type { Limits } from "./peer";

export interface Identity {
  name: string;
  animal: Animal;
}

/** A guest's first message. `match` and `seat` say where the guest's device last played. */
export type Hello = { type: "hello"; match: number; seat: number } & Identity;
/** A guest's command. The host confirms it by `id`, and ignores it if the attempt `go` is over. */
export type Move = { type: "move"; id: number; go: number; command: Command };
export type FromGuest = Hello | Move | { type: "bye"; mayReturn: boolean };
export type FromHost =
  ({ type: "news" } & GuestNews) | { type: "done"; id: number } | { type: "bye" | "seat-taken" };

export const GUEST_LIMITS: Limits = { characters: 1000, perSecond: 20, burst: 200 };
export const HOST_LIMITS: Limits = { characters: 100_000, perSecond: 150, burst: 2000 };

/** The shape of each message from a guest. The engine checks the contents of a command. */
const FROM_GUEST: Record<FromGuest["type"], Shape> = {
  hello: {
    members: { name: "string", animal: { among: ANIMALS }, match: "number", seat: "number" },
  },
  move: { members: { id: "number", go: "number", command: { members: { do: "string" } } } },
  bye: { members: { mayReturn: "boolean" } },
};
const FROM_HOST: Record<FromHost["type"], Shape> = {
  news: NEWS_SHAPE,
  done: { members: { id: "number" } },
  bye: { members: {} },
  "seat-taken": { members: {} },
};

export function isFromGuest(message: unknown): message is FromGuest {
  return isOneOf(FROM_GUEST, message);
}

export function isFromHost(message: unknown): message is FromHost {
  return isOneOf(FROM_HOST, message);
}

/** Returns whether the message has a known `type`, and the shape that is listed for that type. */
function isOneOf(shapes: Record<string, Shape>, message: unknown): boolean {
  const { type } = Object(message);
  return Object.entries(shapes).some(([name, shape]) => name === type && conforms(message, shape));
}
