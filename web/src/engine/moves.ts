import type { Command } from "./requests";

type Unstamped<Each> = Each extends { do: "lay" | "stow" | "clear" | "undo" | "send-hint" }
  ? Omit<Each, "seat" | "at">
  : never;

export type Lay = Extract<Command, { do: "lay" }>;

/** A command as a seat reports it. The seat's number and the time are added on the way. */
export type TileMove = Unstamped<Command>;
