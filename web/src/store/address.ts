/** The page's address: a link's parameters in its query, and the page on show in its fragment. */

import { FORMS, PARAMETERS } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { today } from "../platform/calendar";

const DAYS = FORMS.filter((form) => form.takes_day).map(({ name }) => name);
const BRIEF = FORMS.filter((form) => form.is_brief).map(({ name }) => name);

/** What a sentence leaves on the end of a link. */
const PUNCTUATION = /[)\]}>.,;:!?"'“”‘’«»…*]+$/;

/** The language, and whatever else the visit came with. Every address of the visit keeps them. */
const others = read(location.search);
for (const name of PARAMETERS) others.delete(name);

/** The part of a query that describes a game, in one fixed order. The engine judges the values. */
export function parametersIn(query: string): Parameters {
  const all = read(query);
  for (const name of DAYS) if (all.get(name) === "today") all.set(name, today());
  return Object.fromEntries(
    PARAMETERS.filter((name) => all.has(name)).map((name) => [name, all.get(name) ?? ""]),
  );
}

export function withoutPunctuation(text: string): string {
  return text.slice(0, -20) + text.slice(-20).replace(PUNCTUATION, "");
}

/** A seed and a name can be any text, so what they end in is theirs. */
function read(query: string): URLSearchParams {
  const all = new URLSearchParams(query);
  const [name = "", value = ""] = [...all].at(-1) ?? [];
  const isText = name === "seed" || (name === "players" && !/bot:[^,]*,?$/i.test(value));
  if ([...PARAMETERS, "lang"].includes(name) && !isText && all.get(name) === value)
    all.set(name, withoutPunctuation(value));
  return all;
}

export function queryOf(parameters: Parameters): string {
  return new URLSearchParams(parameters).toString();
}

/** Whether a link stands for any game with its settings, and not for one game's boards. */
export function leavesBoardsOpen(link: string): boolean {
  return !["seed", ...DAYS, ...BRIEF].some((name) => new URLSearchParams(link).has(name));
}

/** For somebody else. */
export function linkTo(parameters: Parameters): string {
  return new URL(`./?${queryOf(parameters)}`, location.href).href;
}

export function embedTag(parameters: Parameters): string {
  const attributes = Object.entries(parameters).map(([name, value]) => ` ${name}="${value}"`);
  const script = new URL("./embed.js", location.href).href;
  return `<script src="${script}"></script>\n<ubongo-game${attributes.join("")}></ubongo-game>`;
}

export function linkToPage(page: string): string {
  return new URL(`./#${page}`, location.href).href;
}

export function addressWith(link: string, fragment: string): string {
  const query = [link, others.toString()].filter(Boolean).join("&");
  return location.pathname + (query && `?${query}`) + (fragment && `#${fragment}`);
}

/** As opposed to by a reload, Back or Forward. */
export function cameByLink(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate";
}

export function askedLanguage(): string | null {
  return others.get("lang");
}

/** Lets the player's own choice of language win over the address's. */
export function forgetLanguage(): void {
  const address = new URL(location.href);
  for (const query of [others, address.searchParams]) query.delete("lang");
  history.replaceState(history.state, "", address);
}
