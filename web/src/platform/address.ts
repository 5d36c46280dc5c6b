import type { Address } from "../engine/requests";

const GAME_PARAMETERS = [
  "mode",
  "players",
  "level",
  "scoring",
  "seconds",
  "minutes",
  "puzzles",
  "daily",
  "practice",
  "puzzle",
  "beat",
  "seed",
  "generator",
];

/** The parameters of the page's address that describe a game. The engine judges their values. */
export function pageAddress(): Address {
  const query = new URLSearchParams(location.search);
  if (query.get("daily") === "today") query.set("daily", today());
  return Object.fromEntries(
    GAME_PARAMETERS.filter((name) => query.has(name)).map((name) => [name, query.get(name) ?? ""]),
  );
}

export function linkOf(address: Address): string {
  return new URLSearchParams(address).toString();
}

export function urlOf(address: Address): string {
  return new URL(`./?${linkOf(address)}`, location.href).href;
}

/** The date on the player's own calendar, as 2031-04-05. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A history entry's state outlives a reload, but a new visit starts without it. */
export function rememberGame(id: string): void {
  if (rememberedGame() !== id) history.replaceState({ game: id }, "");
}

export function rememberedGame(): unknown {
  return history.state?.game;
}

/** Takes the game out of the page's address and history, so that a reload stays in the menu. */
export function forgetGame(): void {
  const url = new URL(location.href);
  for (const name of GAME_PARAMETERS) url.searchParams.delete(name);
  history.replaceState(null, "", url);
}

export function randomWord(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    "",
  );
}

export function askedLanguage(): string | null {
  return new URLSearchParams(location.search).get("lang");
}

/** Lets the player's own choice of language win over the address's. */
export function forgetLanguage(): void {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}
