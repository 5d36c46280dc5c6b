/** Printing cards, a lost tile and the scale, and measuring the real tiles for them. */

import { expect, test } from "vitest";
import { Device } from "./harness/device";
import { openTab, type Player } from "./harness/player";
import { CAT_AND_BEAR } from "./harness/python";

/** Returns what is stored about a chosen box. The size of a cell is in micrometres. */
function storedBox(chosen: string, notes: object = {}) {
  return { box: JSON.stringify({ format: 1, chosen, [chosen]: notes }) };
}

/** Opens the print page. `printed` gets the sheets of each printing, and `asked` each request. */
async function visitPrint(stored: Record<string, string> = {}) {
  const printed: string[][] = [];
  const asked: Record<string, unknown>[] = [];
  const print = () => printed.push(player.texts("#paper > *"));
  const device = new Device({ stored: { ...CAT_AND_BEAR, ...stored }, globals: { print } });
  const player: Player = await openTab(device, "#print");
  player.page.worker.intercept = (request) => {
    asked.push(JSON.parse(request));
    return request;
  };
  return { player, device, printed, asked };
}

/** Holds back the engine's replies to one kind of request. The returned function lets them come. */
function stallReplies(player: Player, op: string) {
  let answer = () => {};
  const answering = new Promise<void>((resolve) => {
    answer = resolve;
  });
  player.page.worker.intercept = (request) =>
    JSON.parse(request).op === op ? answering.then(() => request) : request;
  return async () => {
    answer();
    await player.device.clock.pass(100);
  };
}

test("without a box, the preview is paged through and every flat grid is printed", async () => {
  const { player, printed } = await visitPrint();
  expect(player.controls).toBeLessThanOrEqual(16);
  expect(player.text(".previews")).toContain("Card 1");
  await player.press("Previous page");
  expect(player.text("[role=status]")).toBe("Page 4 of 4");
  await player.choose("Kids");
  await player.select("Number of cards", "2 cards");
  expect(player.text("[role=status]")).toBe("Page 3 of 3");
  expect(player.text(".previews")).toContain("Answers");
  await player.press("Next page", "Enlarge");
  expect(player.text(".enlarged .previews")).toContain("Card 1");

  for (const grid of ["Hexagons", "Triangles"]) {
    await player.choose(grid);
    await player.press("Print");
    expect(printed.at(-1)?.join()).toContain(grid.toLowerCase());
    expect(printed.at(-1)?.join()).toContain("Tiles to cut out");
  }
  expect(player.count("#paper.true-size")).toBe(0);
});

test("an owner measures once, and gets cards without the lost tiles", async () => {
  const { player, printed, asked } = await visitPrint(storedBox("flat", { lost: ["I4"] }));
  expect([player.offers("Print"), player.count("#paper > *")]).toEqual([false, 0]);
  for (const [typed, complaint] of [
    ["", "as a number"],
    ["seven", "as a number"],
    ["72", "too long: the most is 20"],
    ["0,72", "too short"],
  ]) {
    await player.fill("Length", typed);
    expect(player.text("[role=status]")).not.toContain(complaint);
    await player.press("Done");
    expect(player.text("[role=status]")).toContain(complaint);
  }
  await player.fill("Length", "2.8");
  await player.choose("inch");
  expect(player.text("[role=status]")).toMatch(/^One square: 17\.8\smm$/);
  await player.fill("Length", "7,2 cm");
  await player.key("Enter", {}, player.field("Length"));
  await player.rest();
  await player.select("Paper size", "Letter");
  expect(asked.at(-1)).toMatchObject({ op: "print", cell: 18, paper: "letter" });
  expect(asked.at(-1)?.tiles).toHaveLength(11);
  expect(asked.at(-1)?.tiles).not.toContain("I4");

  await player.reload();
  await player.press("Print");
  expect(player.find("#paper").className).toBe("letter true-size");
  expect(printed[0].every((sheet) => sheet.includes("as long as the bar"))).toBe(true);
  expect(printed[0].join()).not.toContain("Tiles to cut out");

  await player.press(player.buttonIn(".left-out", "Print a new tile"), "Print");
  expect(printed[1]).toEqual([expect.stringMatching(/^A new tile.*I4/)]);
});

test("a wrong unit is mended with one tap, and a typed unit shows as chosen", async () => {
  const { player } = await visitPrint(storedBox("flat"));
  const unit = () => player.text(".choice label:has(:checked)");
  await player.fill("Length", "45mm");
  expect(unit()).toBe("mm");
  await player.choose("inch");
  expect([unit(), player.field("Length").value]).toEqual(["inch", "45"]);
  await player.press("Done");
  expect(player.text("[role=status]")).toMatch(/the most is 7\.9\sinch\.$/);
  await player.press("I meant");
  expect(player.fullName("One square:")).toMatch(/ 11\.3\smm$/);
});

test("the same cards are there after a reload and after Back", async () => {
  const { player } = await visitPrint(storedBox("flat", { cell: 18_000 }));
  const sheets = () => player.text("#paper"); // The footers name the seed.
  const first = sheets();
  await player.reload();
  expect(sheets()).toBe(first);
  await player.choose("Kids");
  await player.select("Number of cards", "2 cards");
  await player.press("Other cards");
  const chosen = sheets();
  await player.press("Back");
  await player.reload();
  await player.press("My box", "Print cards");
  expect(sheets()).toBe(chosen);
  expect(chosen).toContain("Kids");
});

test("the size is changed with the printed scale, and another box has its own", async () => {
  const { player, device, printed } = await visitPrint(storedBox("flat", { cell: 18_000 }));
  await player.press("One square:", "No ruler?", "Print", "Type the length");
  expect(printed).toEqual([[expect.stringContaining("Lay this tile along the scale")]]);
  await player.fill("Length", "80");
  await player.doubleTap(player.button("Done"), () => player.find("h1"));
  expect(player.fullName("One square:")).toMatch(/ 20\smm$/);

  device.store({ box: JSON.stringify({ ...JSON.parse(device.stored.box), chosen: "family" }) });
  await player.reload();
  expect(player.headings).toContain("Measure a block");
  await player.press("Print the flat game instead", "Print");
  expect(printed[1].join()).toContain("Tiles to cut out");
});

test("cards for blocks are two or three layers high, and show the lost blocks", async () => {
  const { player, printed } = await visitPrint(
    storedBox("blocks", { cell: 15_000, lost: ["BV3"] }),
  );
  expect(player.controls).toBeLessThanOrEqual(16);
  expect(player.count(".left-out [role=img]")).toBe(1);
  expect(player.count(".choice .mosaic:has(.block-cube)")).toBe(4);
  await player.choose("Kids");
  await player.select("Number of cards", "2 cards");
  await player.press("Print");
  await player.select("Height", "3 layers");
  await player.press("Print");
  expect(printed.map(([sheet]) => sheet.match(/\d layers/)?.[0])).toEqual(["2 layers", "3 layers"]);
});

test("a box that makes few cards prints each once, and says so", async () => {
  const { player } = await visitPrint(storedBox("family", { cell: 15_000 }));
  await player.choose("Kids");
  expect(player.count("[role=note]")).toBe(0);
  await player.select("Height", "3 layers");
  expect(player.text("[role=note]")).toContain("no more different cards than these (1)");
  expect(player.text("#paper")).not.toContain("Card 2");
});

const ALL_BUT_TWO = ["L3", "I3", "I4", "I2", "T4", "S4", "O4", "L5", "Y5", "Z5"];

test.each([
  ["does not fit on the paper", { cell: 50_000 }],
  ["Pick one that works: Kids", { cell: 18_000, lost: ALL_BUT_TWO }],
  ["no cards on any level", { cell: 18_000, lost: [...ALL_BUT_TWO, "P5"] }],
  ["nothing to measure", { lost: [...ALL_BUT_TWO, "P5", "L4"] }],
])("nothing can be printed if the page says “%s”", async (words, notes) => {
  const { player } = await visitPrint(storedBox("flat", notes));
  expect(player.alert).toContain(words);
  expect([player.offers("My tiles"), player.count(".primary, #paper > *")]).toEqual([true, 0]);
});

test("Print waits for new sheets, and never prints the old ones", async () => {
  const { player, printed } = await visitPrint();
  const letSheetsCome = stallReplies(player, "print");
  await player.choose("Kids");
  await player.press("Print", "Print");
  expect(player.text("[role=note]")).toContain("being drawn");
  expect([player.count(".previews svg"), player.count("#paper > *"), printed]).toEqual([1, 0, []]);
  await letSheetsCome();
  expect(printed).toHaveLength(1);
  expect(printed[0].every((sheet) => sheet.includes("Kids"))).toBe(true);
});

test("a waiting press of Print does not print something else", async () => {
  const { player, printed } = await visitPrint(storedBox("flat", { cell: 18_000, lost: ["I2"] }));
  const letSheetsCome = stallReplies(player, "print");
  await player.press("Other cards", player.find(".primary"));
  await player.press(player.buttonIn(".left-out", "Print a new tile"));
  await letSheetsCome();
  expect([player.text("#paper"), printed]).toEqual([expect.stringContaining("A new tile"), []]);
});

test("a size that is changed in another tab replaces the sheets", async () => {
  const { player, device, asked } = await visitPrint(storedBox("flat", { cell: 18_000 }));
  const other = await openTab(device, "#print-size");
  await other.fill("Length", "6,4");
  await other.press("Done");
  await player.rest();
  expect(asked.at(-1)).toMatchObject({ op: "print", cell: 16 });
});

test("a length that is corrected while the engine is busy is not kept as it was", async () => {
  const { player } = await visitPrint(storedBox("flat"));
  const letRepliesCome = stallReplies(player, "measure");
  await player.fill("Length", "7");
  await player.press("Done");
  await player.fill("Length", "7,2");
  await letRepliesCome();
  await player.press("Done");
  expect(player.fullName("One square:")).toMatch(/ 18\smm$/);
});
