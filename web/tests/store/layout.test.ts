/** The page and the engine make the same of whatever is stored, since they share its layout. */

import { expect, test } from "vitest";
import { BOX_LAYOUT } from "../../src/engine/box-catalogue";
import { PERSON_LAYOUT } from "../../src/engine/catalogue";
import { CLASS_LAYOUT, DRAFT_LAYOUT, RESULTS_LAYOUT } from "../../src/engine/teaching-catalogue";
import { fitted } from "../../src/store/layout";
import { newEngine } from "../real-engine";

const handle = newEngine();
const TEXTS = ["", "kids", "hexagons", "spare", "owl", "2031-04-05", "🦒".repeat(70)];
const ODD = [
  null,
  true,
  -1,
  0,
  1,
  5,
  11,
  2.5,
  601,
  [],
  [1, 2],
  [[1, 2], [3]],
  ["a", 7],
  {},
  ...TEXTS,
];

function variations(members: object): Record<string, unknown>[] {
  return Object.keys(members).flatMap((name) => ODD.map((value) => ({ [name]: value })));
}

const tiles = variations({ name: "", pose: 0, spot: null }).map((tile) => ({ tiles: [tile] }));
const sketches = [...variations({ painted: [], tiles: [], grid: "", twist: "" }), ...tiles].flatMap(
  (sketch) => [{ sketches: [sketch] }, { sketches: [{ grid: "hexagons", ...sketch }] }],
);

test.each([
  ["person:first", PERSON_LAYOUT, []],
  ["class", CLASS_LAYOUT, []],
  ["results:765D8U", RESULTS_LAYOUT, []],
  ["draft", DRAFT_LAYOUT, sketches],
])("the engine exports of %s just what the page reads of it", (key, layout, more) => {
  for (const data of [...variations(layout.members ?? {}), ...more]) {
    const request = { op: "export", stored: { [key]: JSON.stringify(data) } };
    const { people, teaching } = JSON.parse(JSON.parse(handle(JSON.stringify(request))).text);
    const { format, records, ...exported } = people.first ?? teaching[key];
    expect(exported).toEqual(fitted(layout, data));
  }
});

test("the engine exports of My box just what the page reads of it", () => {
  const outlines = ["#", "../..", "#/", "#\n", "#".repeat(21), `${"#/".repeat(12)}#`];
  const notes = [...variations({ lost: [], cell: 0 }), { outlines, lost: ["I4", "BV3"] }];
  for (const data of [
    ...variations({ chosen: "", flat: {} }),
    ...notes.map((flat) => ({ flat })),
  ]) {
    const request = { op: "export", stored: { box: JSON.stringify(data) } };
    const { box } = JSON.parse(JSON.parse(handle(JSON.stringify(request))).text);
    expect(box).toEqual({ format: 1, ...fitted<object>(BOX_LAYOUT, data) });
  }
});
