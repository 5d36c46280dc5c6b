/** Help with a card of a boxed game: painting it, hints, the answer, slips and new sets. */

import { expect, test } from "vitest";
import { override } from "./harness/page";
import { openTab, type Player, visit } from "./harness/player";
import { CAT_AND_BEAR } from "./harness/python";

const CELL_PIXELS = 40;
const FLAT = { outline: "##../####/###./####", tiles: ["L5", "I3", "P5"] };
const BLOCKS = { outline: "##../####/.###", tiles: ["BS5", "BZ5", "BA4", "BB4"] };

/** Opens a page on a device whose owner has chosen a box, and said this about it. */
function visitAsOwner(address: string, chosen: string, notes: object = {}): Promise<Player> {
  const box = JSON.stringify({ format: 1, chosen, [chosen]: notes });
  return visit(address, { stored: { ...CAT_AND_BEAR, box } });
}

/** Draws one finger from a cell to another. The stroke ends with the event `ending`. */
async function stroke(player: Player, from: number[], to = from, ending = "pointerup") {
  const ground = player.find(".grid .ground");
  const width = Number(ground.getAttribute("width")) * CELL_PIXELS;
  override(ground, { getBoundingClientRect: () => ({ x: 0, y: 0, width }) });
  const at = ([row, column]: number[]) => ({
    clientX: (column + 0.5) * CELL_PIXELS,
    clientY: (row + 0.5) * CELL_PIXELS,
  });
  player.touch(ground, "pointerdown", at(from));
  player.touch(ground, "pointermove", at(to));
  player.touch(ground, ending, at(to));
  await player.rest();
}

/** Paints an outline, such as `###/.##`, in the top left corner, with a stroke for each run. */
async function paint(player: Player, outline: string): Promise<void> {
  for (const [row, marks] of outline.split("/").entries()) {
    for (const { index, 0: run } of marks.matchAll(/#+/g))
      await stroke(player, [row, index], [row, index + run.length - 1]);
  }
}

async function pick(player: Player, tiles: string[]): Promise<void> {
  for (const name of tiles) await player.press(player.buttonIn(".tile-choice", name));
}

/** Opens the easel, and enters a card. */
async function enter(box: string, { outline, tiles }: typeof FLAT, notes = {}): Promise<Player> {
  const player = await visitAsOwner("#box-card", box, notes);
  await paint(player, outline);
  await pick(player, tiles);
  return player;
}

const tally = (player: Player) =>
  player
    .text(".area-tally")
    .match(/\d+|[=≠]/g)
    ?.join(" ");
const picture = (player: Player) => player.names(".main-view")[0];
const namesIn = (text: string) => text.match(/\b[A-Z]+\d\b/g) ?? [];
const storedBox = (player: Player) => JSON.parse(player.device.stored.box);

test("the tally follows every stroke and tap, and a reload loses nothing", async () => {
  const player = await visitAsOwner("#box-card", "flat", { lost: ["I2"] });
  expect(namesIn(player.names(".tile-choice button").join())).toHaveLength(11);
  await paint(player, FLAT.outline);
  expect([tally(player), player.offers("Help us")]).toEqual(["13 ≠ 0", false]);
  await pick(player, [...FLAT.tiles, "O4", "O4"]);
  expect(tally(player)).toBe("13 = 13");
  await stroke(player, [3, 0], [3, 3], "pointercancel");
  expect(tally(player)).toBe("13 = 13");
  await stroke(player, [3, 0], [3, 5]); // It begins on a painted cell, so it erases.
  expect(tally(player)).toBe("9 ≠ 13");
  await player.press("Clear the card");
  expect(tally(player)).toBe("0 = 0");
  await player.press("Undo", "Undo");
  await player.reload();
  expect([tally(player), player.offers("Help us")]).toEqual(["13 = 13", true]);
});

test("the keys paint a card too", async () => {
  const player = await visitAsOwner("#box-card", "blocks");
  for (const key of [" ", "ArrowRight", "Enter", "ArrowDown", " ", " "])
    await player.key(key, {}, player.find(".grid"));
  await player.key(" ", { repeat: true }, player.find(".grid"));
  await player.rest();
  expect(tally(player)).toBe("4 ≠ 0");
  expect(player.text(".grid")).toBe("Row 2, column 2: empty");
});

test("hints come before the answer, and the card can be played in between", async () => {
  const player = await enter("flat", FLAT);
  await player.press("Help us");
  expect([namesIn(picture(player)), player.offers("Answer")]).toEqual([[], false]);
  await player.press("Hint");
  expect(namesIn(picture(player))).toEqual([]);
  while (player.offers("Another hint")) await player.press("Another hint");
  const lastHint = picture(player);
  expect(namesIn(lastHint)).toHaveLength(1);

  await player.press("Play it here");
  await player.advance();
  expect(player.tiles().sort()).toEqual(FLAT.tiles.toSorted());
  await player.playToTheEnd();
  await player.press("Back");
  expect(picture(player)).toBe(lastHint);

  await player.press("Answer");
  await player.reload();
  expect(picture(player)).toContain(lastHint);
  expect(namesIn(picture(player)).sort()).toEqual(FLAT.tiles.toSorted());
  await player.back();
  expect(tally(player)).toBe("13 = 13");
});

test("blocks are built one at a time, forwards and back, from any side", async () => {
  const player = await enter("blocks", BLOCKS);
  await player.press("Help us", "Hint", "Answer");
  expect(player.headings).toEqual(["Block 1 of 4"]);
  await player.press("Next block", "Next block", "Next block");
  expect(namesIn(picture(player)).sort()).toEqual(BLOCKS.tiles.toSorted());
  await player.press("One step back");
  const newest = namesIn(picture(player))[2];
  expect(namesIn(player.names(".in-question").join())).toEqual([newest]);
  expect(player.count(".main-view .newest-block")).toBe(Number(newest.at(-1)));

  const plans = () => String(player.attributes(".layer-views .body", "d"));
  const views = [plans()];
  for (let turn = 0; turn < 4; turn++) {
    await player.press("Look from another side");
    views.push(plans());
  }
  expect([new Set(views).size, views[4]]).toEqual([4, views[0]]);
  await player.press("Next block", "Done");
  expect(tally(player)).toBe("18 = 18");
});

test("a cell too many is marked, and one tap mends it on the easel too", async () => {
  const player = await enter("blocks", { ...BLOCKS, outline: `${BLOCKS.outline}/#` });
  await player.press("Help us");
  expect(player.headings).toEqual(["No solution"]);
  expect(player.text(".bubble")).toMatch(/18 cubes.* 20\..*One cell is too many/);
  expect(player.text(".card-work [role=status]")).toContain("Take away row 4: 1");
  expect(player.count(".cell-sign.too-many")).toBe(1);
  expect(storedBox(player).blocks.outlines).toBeUndefined();
  await player.press("Fix it");
  expect(player.text(".bubble")).toContain("can be solved");
  expect(storedBox(player).blocks.outlines).toEqual([BLOCKS.outline]);
  await player.back();
  expect(tally(player)).toBe("18 = 18");
});

test("a block that is the mirror image of the owner's is swapped in the box", async () => {
  const player = await enter("family", { outline: "###/###/#", tiles: ["BL5", "BS5", "BA4"] });
  await player.press("Help us", "Next guess");
  expect(player.names(".tile-row .lacking")[0]).toContain("BZ5");
  await player.press("Next guess");
  expect(player.text(".bubble")).toMatch(/mirror image.*swaps the block/);
  const marked = (look: string) => namesIn(player.names(`.tile-row .${look}`).join());
  expect([marked("too-many"), marked("lacking")]).toEqual([["BL5"], ["BJ5"]]);
  await player.press("Fix it");
  expect(player.offers("Hint")).toBe(true);
  expect(storedBox(player).family.swapped).toEqual(["BL5"]);
});

test("a card that no small change mends still says why", async () => {
  const player = await enter("flat", { outline: FLAT.outline, tiles: ["I2"] });
  await player.press("Help us");
  expect(player.text(".bubble")).toContain("cover 2 cells, but its outline has 13");
  expect(player.offers("Fix it")).toBe(false);
  await player.press("Change card");
  expect(tally(player)).toBe("13 ≠ 2");
});

test("each of two equal blocks can be picked", async () => {
  const player = await visitAsOwner("#box-card", "family", { swapped: ["BA4"] });
  const twins = () => player.all(".tile-choice [aria-label*=BB4]");
  await player.press(twins()[0]);
  expect(tally(player)).toBe("0 ≠ 4");
  await player.press(twins()[1]);
  expect(tally(player)).toBe("0 ≠ 8");
});

test("an outline can be picked again in another window, and forgotten", async () => {
  const one = await enter("flat", FLAT);
  const other = await openTab(one.device, "#box-card");
  await one.press("Help us");
  await other.rest();
  expect(tally(other)).toBe("0 = 0");
  await other.press("Outline:");
  expect(tally(other)).toBe("13 ≠ 0");
  await other.press("Undo", "Earlier outlines", "Outline:");
  expect(tally(other)).toBe("13 ≠ 0");
  await other.press("Earlier outlines");
  await other.fill("Forget the outlines that I tap", "on");
  await other.press("Forget the outline:");
  await one.press("Hint");
  expect(storedBox(one).flat.outlines).toEqual([]);
});

test("new sets use only the owner's tiles, and the list keeps its place", async () => {
  const player = await visitAsOwner("#box-sets", "flat", { lost: ["O4"] });
  await paint(player, FLAT.outline);
  await player.press("Find new sets");
  const listed = () => player.names(".set-list button");
  const firstPage = listed();
  expect(firstPage[0]).toMatch(/^1 \d+ solutions?: tile/);
  await player.press("Harder sets");
  const secondPage = listed();
  expect(secondPage[0]).toMatch(/^13 /);
  expect(String([firstPage, secondPage])).not.toContain("O4");

  await player.press(player.find(".set-list button"));
  expect(namesIn(player.names(".tile-row > *").join()).sort()).toEqual(
    namesIn(secondPage[0]).sort(),
  );
  expect(["Play it here", "Hint"].map((name) => player.offers(name))).toEqual([true, true]);
  await player.reload();
  await player.back();
  expect(listed()).toEqual(secondPage);
  expect(player.names(".set-list [aria-current=true]")).toEqual([secondPage[0]]);
  await player.fill("Page, from easy to hard", "1");
  expect(listed()).toEqual(firstPage);
  await player.choose("Hard");
  expect(player.text(".choice label:last-child")).toBe(`Hard · ${listed().length}`);
});

test("an outline that no set fills says so", async () => {
  const player = await visitAsOwner("#box-sets", "flat");
  await paint(player, "#.#");
  await player.press("Find new sets");
  expect(player.text(".bubble")).toContain("No set of your tiles fills this outline.");
});

test("a typed address leads to what must come first", async () => {
  const owner = await visitAsOwner("#box-help", "flat");
  expect(owner.page.window.location.hash).toBe("#box-card");
  const stranger = await visit("#box-sets");
  expect(stranger.page.window.location.hash).toBe("#box");
});
