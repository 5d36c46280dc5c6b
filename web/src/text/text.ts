import type { FormEntry } from "../engine/catalogue";
import type { BadgeView, Measure, Problem, RecordTable } from "../engine/view";
import type english from "./languages/en.json";

export type Keys<File> = Record<keyof File, true>;
/** The keys of all texts. Each folder of words adds its own by extending this interface. */
export interface Words extends Keys<typeof english> {}
export type Key = keyof Words;
/** One language's texts by key. A text with plural forms is an object of those forms. */
export type Catalogue = Partial<Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>>;

const catalogues = new Map<string, Catalogue>();

/**
 * Adds a folder's texts to the catalogues. `files` maps paths such as "./de.json" to their texts.
 */
export function addWords(files: Record<string, Catalogue>): void {
  for (const [path, words] of Object.entries(files)) {
    const name = path.replace(/.*\/|\.json/g, "");
    catalogues.set(name, { ...catalogues.get(name), ...words });
  }
}

addWords(import.meta.glob<Catalogue>("./languages/*.json", { eager: true, import: "default" }));

export const LANGUAGES = [...catalogues].map(([value, { language }]) => ({
  value,
  label: String(language),
}));

let currentLanguage = "en";

export function language(): string {
  return currentLanguage;
}

/** Returns our language for a tag such as "de-AT", or undefined if we do not have it. */
export function knownLanguage(tag: string): string | undefined {
  const wanted = tag.trim().toLowerCase();
  return [wanted, wanted.split(/[-_]/)[0] ?? ""].find((each) => catalogues.has(each));
}

/** Switches to the first of these languages that we have, or else to English. */
export function useLanguage(wishes: string[]): void {
  currentLanguage = wishes.map(knownLanguage).find(Boolean) ?? "en";
  document.documentElement.lang = currentLanguage;
}

/** Returns the locales for numbers. English is the fallback, instead of the device's language. */
const locales = () => [currentLanguage, "en"];

/**
 * Returns the text for a key in the present language, or else in English. Each `{name}` in it is
 * replaced from `values`, and `values.count` picks the plural form.
 */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const entry = catalogues.get(currentLanguage)?.[key] ?? catalogues.get("en")?.[key] ?? "";
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(locales()).select(Number(values.count))] ?? entry.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    if (typeof value === "string") return isolated(value);
    return value >= 1000 ? value.toLocaleString(locales()) : `${value}`;
  });
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Wraps a right-to-left name in Unicode isolates, so that it does not reorder the words around it.
 */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) && !name.includes("\u2068") ? `\u2068${name}\u2069` : name;
}

/** Returns a text as `t` does, for a key that is built at run time and cannot be type-checked. */
export function wordsFor(key: string, values?: Record<string, string | number>): string {
  return t(key as Key, values);
}

/** Returns a text in the words of a grid. The key `KEY.GRID`, if there is one, replaces `KEY`. */
export function wordsOn(grid: string, key: Key, values?: Record<string, string | number>) {
  return wordsFor(`${key}.${grid}`, values) || t(key, values);
}

/** Returns the words of a badge from the engine, with its count, time, day and level filled in. */
export function badgeText({ words, count, milliseconds, day, level }: BadgeView): string {
  return wordsFor(words, {
    count: count ?? "",
    time: milliseconds === null ? "" : duration(milliseconds).replace(/[.,]0 /, "\u00a0"),
    day: day ? dayText(day) : "",
    level: level ? t(`level.${level}`) : "",
  }).trim();
}

const DATE_PARTS = {
  day: { day: "numeric", month: "short" },
  dated: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
} as const;

/** Formats 2031-04-05 as "5 Apr", and adds the year unless it is the present year. */
export function dayText(day: string): string {
  return dateText(day, day.startsWith(`${new Date().getFullYear()}-`) ? "day" : "dated");
}

/**
 * Formats a date such as 2031-04-05 in the present language. Our own patterns stand in where the
 * browser lacks the language, as Chrome lacks Mongolian.
 */
export function dateText(text: string, kind: keyof typeof DATE_PARTS): string {
  const date = new Date(`${text}T12:00`);
  if (Number.isNaN(date.getTime())) return text;
  const regional = navigator.languages.filter((tag) => knownLanguage(tag) === currentLanguage);
  const known = Intl.DateTimeFormat.supportedLocalesOf([...regional, currentLanguage]);
  if (known.length) return date.toLocaleDateString(known, DATE_PARTS[kind]);
  const year = String(date.getFullYear());
  return t(`date.${kind}`, { day: date.getDate(), month: date.getMonth() + 1, year });
}

/** Returns the short name of the weekday of a date such as 2031-04-05. */
export function weekdayText(day: string): string {
  return t("date.weekdays").split(" ")[new Date(`${day}T12:00`).getDay()] ?? "";
}

/** Returns the sentence that tells the player why the engine refused something. */
export function explain({ code, name, value }: Problem): string {
  if (code === "bad-puzzle") return `${t("problem.bad-puzzle")} ${faultText(value)}`;
  return wordsFor(`problem.${code}`, { name, value: name === "day" ? dayText(value) : value });
}

/**
 * Returns the sentence for a puzzle's fault. `lines` has the fault's name, then a detail a line.
 */
export function faultText(lines: string, grid = ""): string {
  const [fault, ...details] = lines.split("\n");
  const values = Object.fromEntries(details.entries());
  return wordsFor(`fault.${fault}.${grid}`, values) || wordsFor(`fault.${fault}`, values);
}

/** Formats whole seconds as a clock shows them: 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

let hasWholeSeconds = false;

/** Sets whether `duration` leaves out all fractions of a second, which mean nothing to a child. */
export function useWholeSeconds(isWanted: boolean): void {
  hasWholeSeconds = isWanted;
}

/** Formats a solving time: seconds with tenths below a minute, and else minutes and seconds. */
export function duration(milliseconds: number, leastDecimals = 0): string {
  const isLong = milliseconds >= 60_000;
  const decimals = hasWholeSeconds ? 0 : Math.max(leastDecimals, isLong ? 0 : 1);
  const scale = 10 ** decimals;
  const roundedDown = Math.floor(((milliseconds % 60_000) * scale) / 1000) / scale;
  const seconds = roundedDown.toLocaleString(locales(), {
    minimumFractionDigits: decimals,
    minimumIntegerDigits: isLong ? 2 : 1,
  });
  return isLong
    ? `${Math.floor(milliseconds / 60_000)}:${seconds}`
    : t("time.seconds", { count: seconds });
}

/** Returns the fewest decimals with which two times read differently, or 0 if they never do. */
export function decimalsApart(a: number, b: number): number {
  return [0, 1, 2, 3].find((decimals) => duration(a, decimals) !== duration(b, decimals)) ?? 0;
}

/** Returns the length of a solo run in its form's unit, such as "5 puzzles". */
export function lengthText({ unit }: FormEntry, count: number): string {
  return wordsFor(`count.${unit}`, { count });
}

/** Formats the result of a run, which is a number of puzzles or a time. */
export function resultText(measure: Measure, result: number, decimals?: number): string {
  return measure === "count" ? t("count.puzzles", { count: result }) : duration(result, decimals);
}

/** Formats a table's best result, after its number of tiles if the table has one. */
export function recordText({ size, measure, best }: RecordTable): string {
  const result = resultText(measure, best);
  return size === null ? result : `${t("count.tiles", { count: size })} · ${result}`;
}
