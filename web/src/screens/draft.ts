/** The choices in the menu, before they become a game's address. */

import type { Address } from "../engine/requests";
import type { Form, Level, Scoring, Skill } from "../engine/view";
import { nameOf } from "../text/text";

export interface DraftPlayer {
  name: string;
  bot: Skill | null;
  level: Level;
  seconds: number;
}

export interface Draft {
  mode: "hotseat" | "table" | "solo";
  players: DraftPlayer[];
  scoring: Scoring;
  form: Form;
  length: number;
  soloLevel: Level;
}

export const MAX_PLAYERS = 4;
export const MAX_NAME = 60;

export function newPlayer(like?: DraftPlayer): DraftPlayer {
  return { name: "", bot: null, level: like?.level ?? "easy", seconds: like?.seconds ?? 60 };
}

export function firstDraft(): Draft {
  return {
    mode: "hotseat",
    players: [newPlayer(), newPlayer()],
    scoring: "classic",
    form: "minutes",
    length: 5,
    soloLevel: "easy",
  };
}

export function addressOf({ mode, players, scoring, form, length, soloLevel }: Draft): Address {
  if (mode === "solo") return { mode, level: soloLevel, [form]: String(length) };
  // In an address, a comma parts two names and "bot:" seats a bot.
  const typed = players.map(({ name, bot }) => ({
    name: name
      .replaceAll(",", " ")
      .trim()
      .replace(/^(bot):/i, "$1 "),
    bot,
  }));
  return {
    mode,
    scoring,
    players: typed.map(({ bot }, seat) => (bot ? `bot:${bot}` : nameOf(typed, seat))).join(),
    level: players.map(({ level }) => level).join(),
    seconds: players.map(({ seconds }) => seconds).join(),
  };
}
