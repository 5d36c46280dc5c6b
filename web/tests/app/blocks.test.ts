/** Where blocks meet the rest of the page. Each new page begins without the code for blocks. */

import { expect, test } from "vitest";
import { openTab, type Player, visit } from "./harness/player";
import { CAT_AND_BEAR } from "./harness/python";

const hasBlocks = (player: Player) => player.count("ubongo-block-seat") > 0;
const isInLesson = (player: Player) => player.page.window.location.hash === "#lesson";
/** Returns what is on the screen for the eye and for a screen reader. */
const words = (player: Player) => [player.text("body"), ...player.names("[aria-label]")].join(" ");

/** Returns what is stored for Cat and Bear, after the same change to each. */
function both(change: object): Record<string, string> {
  const changed = (text: string) => JSON.stringify({ ...JSON.parse(text), ...change });
  return Object.fromEntries(
    Object.entries(CAT_AND_BEAR).map(([key, text]) => [key, changed(text)]),
  );
}

const BUILDERS = both({ grid: "blocks", level: "kids", taught: true, taught_blocks: true });

/** Returns whether Cat and Bear have had the lesson on blocks. */
function taughtBlocks({ device }: Player): boolean[] {
  return device.textsAt("person:").map((text) => JSON.parse(text).taught_blocks === true);
}

async function chooseBlocksTogether(player: Player): Promise<void> {
  await player.press("Quick", "Tile shape: Squares", "3D blocks");
}

test("a run is continued from home, the player's page, a second tab and a backup", async () => {
  // Nobody has chosen blocks, so only the saved game can tell a page that it needs them.
  const player = await visit("?mode=solo&puzzles=5&level=kids&grid=blocks");
  await player.advance();
  await player.move([player.plan()[0]]);
  const before = player.position();
  expect(player.states()).toContain("placed");
  const expectTheSameBuilding = async (tab: Player) => {
    await tab.advance();
    expect([hasBlocks(tab), tab.position()]).toEqual([true, before]);
  };
  await player.reload();
  await expectTheSameBuilding(player);
  await player.open();
  await player.press("Continue");
  await expectTheSameBuilding(player);

  const second = await openTab(player.device, "#records");
  await second.press(second.buttonIn("main", "3D blocks"));
  await expectTheSameBuilding(second);
  expect(player.phase).toBe("waiting");

  await second.open("#settings");
  await second.press("Export to a file");
  const elsewhere = await visit("#settings", { stored: {} });
  await elsewhere.pickFile("Import a file", await player.device.lastDownload());
  await elsewhere.press("Import now");
  await elsewhere.open();
  await elsewhere.press("Continue");
  await expectTheSameBuilding(elsewhere);
});

test("a finished run has its review after a reload, a record, a challenge and a rerun", async () => {
  const player = await visit("?mode=solo&puzzles=5&level=kids&grid=blocks&twist=islands");
  await player.advance();
  const laid = (tab: Player) => tab.names("[data-placed]");
  const first = laid(player);
  expect(first).toHaveLength(2);
  for (let solved = 0; solved < 5; solved++) {
    await player.advance();
    await player.solve();
  }
  await player.advance();
  await player.reload();
  expect(player.all(".review .fit").filter((fit) => fit.querySelector(".block-cube"))).toHaveLength(
    5,
  );

  await player.press("Puzzle 1", "Challenge a friend");
  const friend = await visit(player.qrCode);
  await friend.advance();
  expect(laid(friend)).toEqual(first);

  await player.press("Back", "Play again");
  await player.advance();
  expect(hasBlocks(player)).toBe(true);
  await player.open("#records");
  expect(player.text(".records")).toContain("3D blocks");
});

test("each pupil gets the lesson on blocks once, through Skip, Back and a reload", async () => {
  const player = await visit();
  await chooseBlocksTogether(player);
  await player.press("Play");
  expect([isInLesson(player), hasBlocks(player)]).toEqual([true, true]);
  await player.back();
  expect(taughtBlocks(player)).toEqual([false, false]);

  await player.press("Play", "Skip");
  expect(taughtBlocks(player)).toEqual([true, false]);
  await player.reload();
  expect([hasBlocks(player), player.position()[0]]).toEqual([true, expect.stringMatching(/^Bear/)]);
  await player.press("Skip");
  await player.advance();
  expect([isInLesson(player), hasBlocks(player)]).toEqual([false, true]);

  // Neither has met flat tiles yet.
  await player.open();
  await player.press("Journey");
  expect([isInLesson(player), hasBlocks(player)]).toEqual([true, false]);
});

test("a match gives up No flipping for blocks, and its rematch has blocks again", async () => {
  const player = await visit("", { stored: BUILDERS });
  await player.openOptions();
  await player.choose("No flipping");
  await player.choose("3D blocks");
  expect(player.text()).not.toContain("No flipping");
  await player.choose("Spare block");
  await player.back();
  expect(player.text(".all-options")).toContain("Spare block");
  await player.leave();
  await player.press("Play");
  await player.playToTheEnd();
  await player.reload();
  await player.press("Play again");
  await player.advance();
  expect([player.round, hasBlocks(player), player.alert]).toEqual([1, true, ""]);
});

test("a person who has chosen blocks and No flipping can open every flat game", async () => {
  const stored = both({ grid: "blocks", twist: "one-side", taught: true, taught_blocks: true });
  const player = await visit("#timed", { stored });
  const expectTiles = async (grid: "flat" | "blocks") => {
    expect(await player.advance()).toBe("solving");
    expect([hasBlocks(player), player.alert]).toEqual([grid === "blocks", ""]);
  };
  await player.choose("Timed");
  await player.press("Play");
  await expectTiles("blocks");
  for (const card of ["Daily five", "Journey"]) {
    await player.open();
    await player.press(card);
    await expectTiles("flat");
  }
  for (const page of ["#maker", "#print", "#class", "#calendar"]) {
    await player.open(page);
    expect([page, player.alert, words(player).includes("3D")]).toEqual([page, "", false]);
  }
  await player.open("?mode=solo&classroom=765D8U");
  await expectTiles("flat");
  await player.open("#timed");
  await player.choose("Grow");
  await player.press("Play");
  await expectTiles("flat");
});

test.each([
  ["en", /block/i, /\btiles?\b|flip/i],
  ["de", /Baustein/, /\bTeile?n?\b|umdreh/i],
  ["mn", /блок/i, /хэс(эг|г)/i],
])("a game of blocks in the language %s never speaks of tiles", async (language, blocks, tiles) => {
  const player = await visit(`?mode=solo&level=kids&grid=blocks&twist=spare&lang=${language}`);
  const heard = [words(player)];
  await player.advance();
  await player.move([player.plan()[0]]);
  for (const key of ["Tab", "h", "h", "p"]) {
    await player.key(key);
    await player.rest();
    heard.push(words(player));
  }
  expect(heard.join(" ")).toMatch(blocks);
  expect(heard.join(" ")).not.toMatch(tiles);
});
