import type { FormEntry } from "../engine/catalogue";
import type { BadgeView, Measure, Problem, RecordTable } from "../engine/view";
import type english from "./languages/en.json";

export type Keys<File> = Record<keyof File, true>;
/** Each folder of words adds its keys. */
export interface Words extends Keys<typeof english> {}
export type Key = keyof Words;
export type Catalogue = Partial<Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>>;

const catalogues = new Map<string, Catalogue>();

/** Each feature brings its own words, as a folder with a file for each language. */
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

let code = "en";

export function language(): string {
  return code;
}

/** Our language for a tag such as "de-AT", if we have one. */
export function knownLanguage(tag: string): string | undefined {
  const wanted = tag.trim().toLowerCase();
  return [wanted, wanted.split(/[-_]/)[0] ?? ""].find((each) => catalogues.has(each));
}

/** Switches to the first of these that we have. */
export function useLanguage(wishes: string[]): void {
  code = wishes.map(knownLanguage).find(Boolean) ?? "en";
  document.documentElement.lang = code;
}

/** A browser that lacks a language's number rules uses English ones, and not the device's. */
const locales = () => [code, "en"];

/** The text for a key. `{name}` stands for a value, and `count` picks the plural. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const entry = catalogues.get(code)?.[key] ?? catalogues.get("en")?.[key] ?? "";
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

/** So that a name that reads from the right does not take the words and numbers beside it along. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) && !name.includes("\u2068") ? `\u2068${name}\u2069` : name;
}

/** For a key that the engine names, as it does those of its variants. */
export function wordsFor(key: string, values?: Record<string, string | number>): string {
  return t(key as Key, values);
}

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

/** 2031-04-05 as "5 Apr", with the year unless it is this one. */
export function dayText(day: string): string {
  return dateText(day, day.startsWith(`${new Date().getFullYear()}-`) ? "day" : "dated");
}

/** Where the browser lacks the language's dates, as Chrome does Mongolian's, ours stand in. */
export function dateText(text: string, kind: keyof typeof DATE_PARTS): string {
  const date = new Date(`${text}T12:00`);
  if (Number.isNaN(date.getTime())) return text;
  const regional = navigator.languages.filter((tag) => knownLanguage(tag) === code);
  const known = Intl.DateTimeFormat.supportedLocalesOf([...regional, code]);
  if (known.length) return date.toLocaleDateString(known, DATE_PARTS[kind]);
  const year = String(date.getFullYear());
  return t(`date.${kind}`, { day: date.getDate(), month: date.getMonth() + 1, year });
}

export function weekdayText(day: string): string {
  return t("date.weekdays").split(" ")[new Date(`${day}T12:00`).getDay()] ?? "";
}

export function explain({ code, name, value }: Problem): string {
  if (code === "bad-puzzle") return `${t("problem.bad-puzzle")} ${faultText(value)}`;
  return wordsFor(`problem.${code}`, { name, value: name === "day" ? dayText(value) : value });
}

/** A puzzle's fault comes as its name and its details, a line each. */
export function faultText(lines: string): string {
  const [fault, ...details] = lines.split("\n");
  return wordsFor(`fault.${fault}`, Object.fromEntries(details.entries()));
}

/** Whole seconds as a clock shows them: 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A solve's time: tenths of a second while they matter, then minutes and seconds. */
export function duration(milliseconds: number, leastDecimals = 0): string {
  const isLong = milliseconds >= 60_000;
  const decimals = Math.max(leastDecimals, isLong ? 0 : 1);
  const seconds = (
    Math.floor(((milliseconds % 60_000) * 10 ** decimals) / 1000) /
    10 ** decimals
  ).toLocaleString(locales(), {
    minimumFractionDigits: decimals,
    minimumIntegerDigits: isLong ? 2 : 1,
  });
  return isLong
    ? `${Math.floor(milliseconds / 60_000)}:${seconds}`
    : t("time.seconds", { count: seconds });
}

/** How many decimals it takes for two times that differ to read differently. */
export function decimalsApart(a: number, b: number): number {
  return [0, 1, 2, 3].find((decimals) => duration(a, decimals) !== duration(b, decimals)) ?? 0;
}

export function lengthText({ unit }: FormEntry, count: number): string {
  return wordsFor(`count.${unit}`, { count });
}

export function resultText(measure: Measure, result: number, decimals?: number): string {
  return measure === "count" ? t("count.puzzles", { count: result }) : duration(result, decimals);
}

export function recordText({ size, measure, best }: RecordTable): string {
  const result = resultText(measure, best);
  return size === null ? result : `${t("count.tiles", { count: size })} · ${result}`;
}
