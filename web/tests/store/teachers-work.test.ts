import { expect, test } from "vitest";
import { BLANK, isDraftNewer, readDraft, storeDraft } from "../../src/features/maker/draft";
import { read, write } from "../../src/platform/storage";
import {
  addResult,
  areResultsNewer,
  changeClass,
  classChoice,
  isClassNewer,
  noteShown,
  removeResults,
  resultsOf,
} from "../../src/store/classroom";

const WORK = {
  draft: { sketches: [{ painted: [[1, 1]], tiles: [] }], current: 0 },
  class: { level: "hard", count: 3, chance: "x", given: "765D8U" },
  "results:765D8U": { day: "2031-04-05", codes: ["Anna"] },
};
const stored = () => Object.keys(WORK).map(read);
const areNewer = () => [isDraftNewer(), isClassNewer(), areResultsNewer("765D8U")];
const understood = () => [
  readDraft().sketches[0]?.painted,
  classChoice().given,
  resultsOf("765D8U").codes,
];

function storeAs(format: number) {
  for (const [key, work] of Object.entries(WORK)) write(key, JSON.stringify({ format, ...work }));
}

test("a teacher's work of format 1 is read", () => {
  storeAs(1);
  expect(areNewer()).toEqual([false, false, false]);
  expect(understood()).toEqual([[[1, 1]], "765D8U", ["Anna"]]);
});

test("in a newer format it is neither read nor written over", () => {
  storeAs(2);
  write("draft", JSON.stringify({ format: 4, ...WORK.draft }));
  const before = stored();
  expect(areNewer()).toEqual([true, true, true]);
  expect(understood()).toEqual([[], "", []]);
  storeDraft({ sketches: [BLANK], current: 0 });
  changeClass({ count: 10 });
  noteShown("other");
  addResult("765D8U", "Ben");
  removeResults("765D8U", () => true);
  expect(stored()).toEqual(before);
});
