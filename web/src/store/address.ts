/** Reads and builds the page's URL. The query describes a game, and the fragment names a page. */

import { FORMS, PARAMETERS } from "../engine/catalogue";
import type { Parameters } from "../engine/view";
import { today } from "../platform/calendar";

const DAY_PARAMETERS = FORMS.filter((form) => form.takes_day).map(({ name }) => name);
const BRIEF_FORM_PARAMETERS = FORMS.filter((form) => form.is_brief).map(({ name }) => name);

/** Matches the punctuation that ends up on a link when it is copied out of a sentence. */
const PUNCTUATION = /[)\]}>.,;:!?"'“”‘’«»…*]+$/;

/** The query's parameters that describe no game, such as `lang`. Every later URL keeps them. */
const otherParameters = parseQuery(location.search);
for (const name of PARAMETERS) otherParameters.delete(name);

/** Returns the parameters of a query that describe a game, in a fixed order and unchecked. */
export function parametersIn(query: string): Parameters {
  const all = parseQuery(query);
  for (const name of DAY_PARAMETERS) if (all.get(name) === "today") all.set(name, today());
  return Object.fromEntries(
    PARAMETERS.filter((name) => all.has(name)).map((name) => [name, all.get(name) ?? ""]),
  );
}

/** Returns a text without the punctuation at its end, removing at most 20 characters. */
export function withoutPunctuation(text: string): string {
  return text.slice(0, -20) + text.slice(-20).replace(PUNCTUATION, "");
}

/**
 * Parses a query, and strips punctuation that a sentence has left on its last value. A seed or a
 * player's name is left alone, because those may really end in punctuation.
 */
function parseQuery(query: string): URLSearchParams {
  const all = new URLSearchParams(query);
  const [name = "", value = ""] = [...all].at(-1) ?? [];
  const endsWithBot = /bot:[^,]*,?$/i.test(value);
  const isFreeText = name === "seed" || (name === "players" && !endsWithBot);
  const isOurs = name === "lang" || PARAMETERS.includes(name);
  const isValueInUse = all.get(name) === value; // of a repeated name, the first value counts
  if (isOurs && !isFreeText && isValueInUse) all.set(name, withoutPunctuation(value));
  return all;
}

export function queryOf(parameters: Parameters): string {
  return new URLSearchParams(parameters).toString();
}

/** Returns whether a link deals new boards each time: it names no seed, day or stop. */
export function leavesBoardsOpen(link: string): boolean {
  return !["seed", ...DAY_PARAMETERS, ...BRIEF_FORM_PARAMETERS].some((name) =>
    new URLSearchParams(link).has(name),
  );
}

/** Returns the full URL of a game with these parameters, for sharing. */
export function linkTo(parameters: Parameters): string {
  return new URL(`./?${queryOf(parameters)}`, location.href).href;
}

/** Returns the HTML that embeds a game with these parameters in another site. */
export function embedTag(parameters: Parameters): string {
  const attributes = Object.entries(parameters).map(([name, value]) => ` ${name}="${value}"`);
  const script = new URL("./embed.js", location.href).href;
  return `<script src="${script}"></script>\n<ubongo-game${attributes.join("")}></ubongo-game>`;
}

export function linkToPage(page: string): string {
  return new URL(`./#${page}`, location.href).href;
}

/** Returns this page's path with a game's query and a fragment, keeping `lang` and the like. */
export function addressWith(link: string, fragment: string): string {
  const query = [link, otherParameters.toString()].filter(Boolean).join("&");
  return location.pathname + (query && `?${query}`) + (fragment && `#${fragment}`);
}

/** Returns whether the page was opened by a link, and not by a reload, Back or Forward. */
export function cameByLink(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate";
}

/** Returns the language that the URL asks for, or null. */
export function askedLanguage(): string | null {
  return otherParameters.get("lang");
}

/** Removes `lang` from the URL, so that the player's own choice of language applies. */
export function forgetLanguage(): void {
  const address = new URL(location.href);
  for (const query of [otherParameters, address.searchParams]) query.delete("lang");
  history.replaceState(history.state, "", address);
}
