import { language } from "../../text/text";

/** Returns a copy sorted by name in the page's language, with "Kim 2" before "Kim 10". */
export function sortedByName<T extends { name: string }>(named: T[]): T[] {
  const { compare } = new Intl.Collator([language(), "en"], { numeric: true });
  return named.toSorted((a, b) => compare(a.name, b.name));
}
