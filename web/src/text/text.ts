import type { Form, PlayerView, Problem } from "../engine/view";
import type english from "./languages/en.json";

export type Key = keyof typeof english;
type Catalogue = Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

const files = import.meta.glob<Catalogue>("./languages/*.json", { eager: true, import: "default" });
const catalogues = new Map(
  Object.entries(files).map(([path, catalogue]) => [path.replace(/.*\/|\.json/g, ""), catalogue]),
);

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
  const entry = catalogues.get(code)?.[key] ?? "";
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(locales()).select(Number(values.count))] ?? entry.other ?? "");
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" && value >= 1000
      ? value.toLocaleString(locales())
      : `${value}`;
  });
}

export function nameOf(players: Pick<PlayerView, "name" | "bot">[], seat: number): string {
  const player = players[seat];
  return player?.name || t(player?.bot ? "bot.name" : "player.name", { number: seat + 1 });
}

export function explain({ code, name, value }: Problem): string {
  return t(`problem.${code}`, { name, value });
}

/** Whole seconds as a clock shows them: 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A solve's time: tenths of a second while they matter, then minutes and seconds. */
export function duration(milliseconds: number): string {
  if (milliseconds >= 60_000) return clockText(Math.floor(milliseconds / 1000));
  const tenths = Math.floor(milliseconds / 100) / 10;
  return t("time.seconds", {
    count: tenths.toLocaleString(locales(), { minimumFractionDigits: 1 }),
  });
}

export function lengthText(form: Form, count: number): string {
  return t(form === "minutes" ? "count.minutes" : "count.puzzles", { count });
}

/** A run's result: the puzzles solved in the minutes, or else the time taken. */
export function resultText(form: Form, result: number): string {
  return form === "minutes" ? t("count.puzzles", { count: result }) : duration(result);
}
