import { render } from "lit-html";
import { expect, test } from "vitest";
import { fitPicture } from "../../src/blocks/fit";
import type { Cell, FitTile } from "../../src/engine/view";

const pair = (layer: number): Cell[] => [
  [0, 0, layer],
  [0, 1, layer],
];

/** Returns a block of two cubes that belongs in this layer, and is still in the tray. */
function block(layer: number, change: Partial<FitTile> = {}): FitTile {
  const picture = { name: "BI2", colour: "#5bc0f0", cells: pair(0) };
  const fits = { pose: 0, cells: pair(layer) };
  return { picture, left: null, fits, stays: false, spare: false, ...change };
}

function drawn(solved: boolean, tiles: FitTile[]) {
  const outline = [...pair(0), ...pair(1)];
  const box = document.createElement("div");
  render(fitPicture({ grid: "blocks", outline, solved, close: false, tiles }), box);
  const cubes = [...box.querySelectorAll<SVGElement>(".block-cube")].filter(
    (cube) => !cube.closest(".storey"),
  );
  return {
    isSolution: box.querySelector("[data-solution]") !== null,
    plans: box.querySelectorAll(".storey:not(.glass-storey)").length,
    turns: cubes.map(({ style }) => style.getPropertyValue("--turn")).sort(),
  };
}

test("a solved building stands still, without its spare block and without plans", () => {
  const tiles = [block(0, { stays: true }), block(1, { stays: true })];
  const spare = block(0, { fits: null, left: { pose: 0, cells: pair(2) }, spare: true });
  expect(drawn(true, [...tiles, spare])).toEqual({
    isSolution: false,
    plans: 0,
    turns: ["", "", "", ""],
  });
});

test("a solution drops in the blocks that were missing, and has a plan of each layer", () => {
  expect(drawn(false, [block(1), block(0, { stays: true })])).toEqual({
    isSolution: true,
    plans: 2,
    turns: ["", "", "0", "0"],
  });
});

test("a puzzle with no known solution shows the blocks as they were left", () => {
  const left = block(0, { fits: null, left: { pose: 0, cells: pair(0) } });
  expect(drawn(false, [left, block(1, { fits: null })])).toEqual({
    isSolution: false,
    plans: 0,
    turns: ["", ""],
  });
});
