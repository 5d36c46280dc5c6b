import { expect, test } from "vitest";
import { sortedByName } from "../../src/features/classroom/sorting";
import { useLanguage } from "../../src/text/text";

test.each([
  ["de", "anna, Ärmin, Ben, Émile, Kim 2, Kim 10, Özil, Zoe"],
  ["mn", "Ану, Ёндон, Оюун, Өлзий, Уянга, Үүрээ, Ялалт"],
])("names are sorted as in a class list (%s)", (language, list) => {
  useLanguage([language]);
  const byCodePoint = list.split(", ").sort();
  const sorted = sortedByName(byCodePoint.map((name) => ({ name })));
  expect(sorted.map(({ name }) => name).join(", ")).toBe(list);
});
