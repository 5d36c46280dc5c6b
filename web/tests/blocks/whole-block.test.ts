import { html, render } from "lit-html";
import { expect, test } from "vitest";
import { cameraAt } from "../../src/blocks/camera";
import type { Cube } from "../../src/blocks/cubes";
import { hiddenCubes } from "../../src/blocks/sight";
import { wholeBlock } from "../../src/blocks/solids";

const WALL: Cube[] = [
  [1, 0, 0],
  [1, 1, 0],
  [1, 0, 1],
  [1, 1, 1],
];
const BEHIND: Cube = [0, 1, 0];

test("a cube behind a wall is hidden, and is not from the other side", () => {
  expect(hiddenCubes([...WALL, BEHIND], cameraAt(0))).toEqual([BEHIND]);
  expect(hiddenCubes([...WALL, BEHIND], cameraAt(2))).not.toContain(BEHIND);
  expect(hiddenCubes(WALL, cameraAt(0))).toEqual([]);
});

test("a hidden cube shows through its block", () => {
  const box = document.createElement("div");
  render(html`<svg>${wholeBlock([...WALL, BEHIND], "#8844cc", cameraAt(0))}</svg>`, box);
  expect(box.querySelectorAll(".seen-through .block-cube")).toHaveLength(1);
});
