/** Help with a card of a boxed game: painting it, hints, the answer, slips and new sets. */

import { expect, test, vi } from "vitest";
import { BOXES } from "../../src/engine/box-catalogue";
import { Device } from "./harness/device";
import { override } from "./harness/page";
import { openTab, type Player, visit } from "./harness/player";
import { CAT_AND_BEAR } from "./harness/python";

const CELL_PIXELS = 40;
const FLAT = { outline: "##../####/###./####", tiles: ["L5", "I3", "P5"] };
const BLOCKS = { outline: "##../####/.###", tiles: ["BS5", "BZ5", "BA4", "BB4"] };
const JUTTING = { outline: ".###/###./.##./..#.", tiles: ["BL4", "BA4", "BU5", "BP5"] };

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
  expect(player.count(".tile-choice button")).toBe(12);
  expect(String(player.names(".tile-choice .put-aside"))).toMatch(/^tile I2\b.*marked as lost$/);
  await paint(player, FLAT.outline);
  expect([tally(player), player.offers("Help us")]).toEqual(["13 ≠ 0", false]);
  await pick(player, [...FLAT.tiles, "O4", "O4"]);
  expect(tally(player)).toBe("13 = 13");
  expect(player.count(".area-tally.even")).toBe(1);
  await stroke(player, [0, 0]);
  await stroke(player, [6, 6]); // The counts agree again, but the outline is in pieces.
  expect([tally(player), player.count(".area-tally.even")]).toEqual(["13 = 13", 0]);
  await player.press("Undo", "Undo");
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
  expect(namesIn(player.names(".block-to-take").join())).toEqual([newest]);
  expect(player.count(".main-view .newest-block")).toBe(Number(newest.at(-1)));

  const plans = () => String(player.attributes(".layer-view .body", "d"));
  const views = [plans()];
  for (let turn = 0; turn < 4; turn++) {
    await player.press("Look from another side");
    views.push(plans());
  }
  expect([new Set(views).size, views[4]]).toEqual([4, views[0]]);
  expect(player.count(".main-view .pane, .main-view .seen-through")).toBe(0);
  expect(player.all(".layer-view").map(({ textContent }) => textContent.trim())).toEqual([
    "Bottom",
    "Top",
  ]);

  await player.press("Next block", "Next card");
  expect(tally(player)).toBe("0 = 0");
  await player.press("Undo");
  expect(tally(player)).toBe("18 = 18");
});

test("hints name a place, then lay tiles until two are left, and no button moves", async () => {
  const player = await enter("blocks", JUTTING);
  await player.press("Help us", "Hint");
  expect(picture(player)).toMatch(/^Look at/);
  const buttons = () => player.all(".card-advice button");
  const [big, ...others] = buttons();
  const laidCounts = [];
  while (big.getAttribute("aria-disabled") === "false") {
    await player.press(big);
    laidCounts.push(namesIn(picture(player)).length);
    expect(buttons()).toEqual([big, ...others]);
  }
  expect(laidCounts.filter(Boolean)).toEqual([1, 2]);
  await player.key("Enter", {}, big);
  expect([player.headings, player.text(".card-advice .primary")]).toEqual([
    ["Hint"],
    "No more hints",
  ]);
});

test("every cell that may be missing is shown at once, and the owner picks the true one", async () => {
  const player = await enter("blocks", { ...JUTTING, outline: ".###/###./.##." });
  await player.press("Help us");
  expect(player.text(".bubble")).toMatch(/^The blocks have 18 cubes.*One cell is missing.*tap/);
  expect(player.text(".card-advice .primary")).toBe("Change card");
  expect(player.count(".slipped-cells")).toBeGreaterThan(4);

  // A wrong cell also gives a solvable card, so the owner can compare and go back.
  await player.press(player.find(".slipped-cells[aria-label='Add row 1: 1.']"));
  expect(player.text(".bubble")).toContain("Is it just like your card?");
  await player.press("Change card", "Undo", "Help us");
  await player.key("Enter", {}, player.find(".slipped-cells[aria-label='Add row 4: 3.']"));
  await player.rest();
  expect(storedBox(player).blocks.outlines[0]).toBe(JUTTING.outline);
});

test("every tile that may be missing is shown at once", async () => {
  const player = await enter("blocks", { ...BLOCKS, tiles: BLOCKS.tiles.slice(1) });
  await player.press("Help us");
  expect(player.count(".tile-row .lacking")).toBeGreaterThan(1);
  await player.press("Add BS5.");
  expect(namesIn(player.names(".tile-row > *").join()).sort()).toEqual(BLOCKS.tiles.toSorted());
});

test("the big button accepts a guess that is one likely slip", async () => {
  const player = await enter("flat", { outline: "###/#.#/###", tiles: ["L4", "P5"] });
  await player.press("Help us");
  expect(player.text(".card-advice .primary")).toBe("That’s it");
  await player.press("That’s it", "Change card");
  expect(tally(player)).toBe("9 = 9");
});

test("a cell too many is marked, and one tap mends it on the easel too", async () => {
  const player = await enter("blocks", { ...BLOCKS, outline: `${BLOCKS.outline}/#` });
  await player.press("Help us");
  expect(player.headings).toEqual(["No solution"]);
  expect(player.text(".bubble")).toMatch(/18 cubes.* 20\..*One cell is too many/);
  expect(player.text(".card-work [role=status]")).toContain("Take away row 4: 1");
  expect(storedBox(player).blocks.outlines).toBeUndefined();
  await player.press(player.find(".slipped-cells"));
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
  expect(player.text(".bubble")).toMatch(/with the blocks.*mirror image.*swaps the block/);
  expect(player.names(".tile-row button")).toEqual(Array(2).fill("Take away BL5. Add BJ5."));
  expect(player.text(".card-advice .primary")).toBe("Change card");
  await player.press("That’s it");
  expect(player.offers("Hint")).toBe(true);
  expect(storedBox(player).family.swapped).toEqual(["BL5"]);
});

test("a card that no small change mends still says why", async () => {
  const player = await enter("flat", { outline: FLAT.outline, tiles: ["I2"] });
  await player.press("Help us");
  expect(player.text(".bubble")).toContain("cover 2 cells, but the outline has 13");
  expect(player.offers("That’s it")).toBe(false);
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
  const one = await enter("flat", FLAT, { outlines: ["##/##", "###"] });
  const other = await openTab(one.device, "#box-card");
  expect(other.offers("Earlier outlines")).toBe(false);
  await one.press("Help us");
  await other.rest();
  expect(tally(other)).toBe("0 = 0");
  await other.press("Outline:");
  expect(tally(other)).toBe("13 ≠ 0");
  await other.press("Undo", "Earlier outlines", "Outline:");
  expect(tally(other)).toBe("13 ≠ 0");
  await other.press("Earlier outlines", "Delete the outline:");
  await one.press("Hint");
  expect(storedBox(one).flat.outlines).toEqual(["##/##", "###"]);
  await other.press("Bring back the outline:");
  expect(storedBox(one).flat.outlines).toEqual([FLAT.outline, "##/##", "###"]);
});

test("new sets use only the owner's tiles, and the list keeps its place", async () => {
  const player = await visitAsOwner("#box-sets", "flat", { lost: ["O4"] });
  await paint(player, FLAT.outline);
  await player.press("Find new sets");
  const listed = () => player.names(".set-list button");
  const sets = listed();
  expect(player.text(".sets-head")).toBe(`${sets.length} sets, from easier to harder`);
  expect(String(sets)).not.toContain("O4");
  const shownTiles = () => namesIn(player.names(".tile-row > *").join()).sort();

  await player.press("Try the easiest");
  expect(shownTiles()).toEqual(namesIn(sets[0]).sort());
  await player.press("Hint", "Answer", "More sets", "Try the next");
  expect(shownTiles()).toEqual(namesIn(sets[1]).sort());
  await player.press("More sets");
  await player.press(player.all(".set-list button")[12]);
  expect(shownTiles()).toEqual(namesIn(sets[12]).sort());
  await player.reload();
  await player.back();
  expect(player.names(".set-list [aria-current=true]")).toEqual([sets[12]]);
});

test("a long list of sets grows at its end, and skips none", async () => {
  const player = await visitAsOwner("#box-sets", "flat");
  await paint(player, "####/####/####/###");
  await player.press("Find new sets");
  expect(player.count(".set-list button")).toBe(60);
  await player.press("Harder sets");
  const numbers = player.names(".set-list button").map((name) => Number.parseInt(name, 10));
  expect(numbers.length).toBeGreaterThan(60);
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
});

test("a card with the Family box's smallest block is played to its end", async () => {
  const player = await enter("family", { outline: "###/##.", tiles: ["BI2", "BV3", "BL5"] });
  await player.press("Help us", "Play it here");
  await player.skipLessons();
  expect(await player.playToTheEnd()).toBe(1);
  await player.press("Back");
  expect(player.headings).toEqual(["Your card"]);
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

test("a card in the history that this release cannot draw gives way to a blank one", async () => {
  const player = await visitAsOwner("#box-card", "flat");
  const usable = { box: "flat", cells: [[0, 0]], tiles: ["I2"] };
  for (const [page, damage] of [
    ["box-card", { box: "extreme" }],
    ["box-card", { tiles: ["X9"] }],
    ["box-help", { tiles: ["BA4"] }],
    ["box-help", { cells: "##" }],
    ["box-earlier", { cells: [[0, 99]] }],
  ] as const) {
    const trail = [{ page: "menu" }, { page, card: { ...usable, ...damage } }];
    player.page.window.history.replaceState({ trail }, "");
    await player.reload();
    expect(tally(player)).toBe("0 = 0");
  }
});

test("painting goes on while the browser refuses to write the history", async () => {
  const player = await enter("flat", { ...FLAT, tiles: [] });
  const refuse = () => {
    throw new DOMException("More than 100 times in 10 seconds", "SecurityError");
  };
  const { history } = player.page.window;
  const writers = [vi.spyOn(history, "replaceState"), vi.spyOn(history, "pushState")];
  for (const writer of writers) writer.mockImplementation(refuse);
  await pick(player, FLAT.tiles);
  await player.press("Help us");
  expect(player.headings).toEqual(["Your card"]);
  for (const writer of writers) writer.mockRestore();
  await player.device.clock.pass(1000);
  await player.reload();
  await player.back();
  expect(tally(player)).toBe("13 = 13");
});

test("Undo still works after a look at the earlier outlines", async () => {
  const player = await visitAsOwner("#box-card", "flat", { outlines: ["#", "##", "###"] });
  await paint(player, "##/##");
  await player.press("Earlier outlines", "Back", "Undo");
  expect(tally(player)).toBe("2 ≠ 0");
});

test("a finger that rests on the easel while the page is left does not block it", async () => {
  const player = await enter("flat", FLAT);
  player.touch(player.find(".grid .ground"), "pointerdown", { pointerId: 2 });
  await player.press("Help us", "Change card");
  await stroke(player, [3, 0]);
  expect(tally(player)).toBe("12 ≠ 13");
});

test("twins can be played, and stay picked if another window swaps one back", async () => {
  const card = { outline: "##/##", tiles: [] };
  const player = await enter("family", card, { swapped: ["BA4"] });
  await player.press(...player.all(".tile-choice [aria-label*=BB4]"), "Help us", "Play it here");
  await player.skipLessons();
  expect(await player.playToTheEnd()).toBe(1);
  await player.press("Back", "Change card");
  player.device.store({ box: JSON.stringify({ format: 1, chosen: "family" }) });
  await player.reload();
  expect(player.count(".tile-choice [aria-pressed=true]")).toBe(2);
  expect(player.count(".tile-choice [aria-label*=lost]")).toBe(0);
});

test("a guess that is no longer among the guesses gives way to the first", async () => {
  const player = await enter("family", { outline: "###/###/#", tiles: ["BL5", "BS5", "BA4"] });
  await player.press("Help us");
  const first = player.text(".card-advice");
  const { history } = player.page.window;
  history.state.trail.at(-1).step = 9;
  await player.reload();
  expect(player.text(".card-advice")).toBe(first);
});

test("an owner who has lost every tile gets help, but no new sets", async () => {
  const lost = BOXES[0].tiles;
  const player = await enter("flat", FLAT, { lost });
  await player.press("Help us", "Hint", "Answer", "New sets");
  expect(player.text(".bubble")).toContain("No set of your tiles");
});

test("playing a card leaves a game in progress to be continued", async () => {
  const player = await visitAsOwner("?mode=solo&level=easy&seed=a", "flat");
  await player.advance();
  await player.solve();
  await player.advance();
  await player.leave();
  const offer = player.names(".resume");
  await player.press("My box", "Stuck on a card?");
  await paint(player, FLAT.outline);
  await pick(player, FLAT.tiles);
  await player.press("Help us", "Play it here");
  await player.advance();
  await player.reload();
  await player.advance();
  expect(player.tiles().sort()).toEqual(FLAT.tiles.toSorted());
  await player.leave();
  expect([offer.length, player.names(".resume")]).toEqual([1, offer]);
});

test("Forward to the help for an older card does not take the newer card away", async () => {
  const player = await enter("flat", FLAT);
  await player.press("Help us");
  await player.back();
  await stroke(player, [5, 5]);
  await player.forward();
  await player.back();
  expect(tally(player)).toBe("14 ≠ 13");
});

test("a card is entered while the engine loads, and its help comes by itself", async () => {
  const box = JSON.stringify({ format: 1, chosen: "flat" });
  const device = new Device({ stored: { ...CAT_AND_BEAR, box } });
  const finishDownload = device.stallDownload();
  const player = await openTab(device, "#box-card");
  await paint(player, FLAT.outline);
  await pick(player, FLAT.tiles);
  await player.press("Help us");
  expect(player.text()).toContain("Loading the game");
  finishDownload();
  await player.rest();
  expect(player.offers("Hint")).toBe(true);
});

test("a new set with a block that no box comes with can be played", async () => {
  const player = await visitAsOwner("#box-outline", "family", { swapped: ["BT5"] });
  await paint(player, "###/###/#");
  await player.press("Find new sets");
  await player.press(player.buttonIn(".set-list", "BF5"), "Play it here");
  await player.skipLessons();
  expect(await player.playToTheEnd()).toBe(1);
});
