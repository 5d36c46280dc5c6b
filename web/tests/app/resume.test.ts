/** A game comes back after whatever has interrupted it. */

import { expect, test } from "vitest";
import { openTab, type Player, visit } from "./harness/player";
import { CAT_AND_BEAR, fixture } from "./harness/python";

const GAME = "?mode=hotseat&players=Anna,Ben&level=hard&seconds=600";
const LABEL = fixture("label-1.json");
const SAVE = fixture("save-1-match.jsonl");
const WITH_OLD_GAME = { ...CAT_AND_BEAR, "game:old": LABEL, "save:old": SAVE };

/** Lays one tile and turns another in the tray, and returns the position. */
async function makeAStart(player: Player): Promise<string[]> {
  await player.advance();
  const untouched = player.position(1);
  await player.move([player.plan(1)[0], { do: "stow", tile: 1, pose: 1 }], 1);
  expect(player.position(1)).not.toEqual(untouched);
  return player.position(1);
}

test("a reload comes back paused, with the position and the time", async () => {
  const player = await visit(GAME);
  const before = await makeAStart(player);
  await player.device.clock.jump(200_000);
  await player.reload();
  expect([player.phase, player.seats, player.timer]).toEqual(["waiting", [], "6:40"]);
  await player.advance();
  expect(player.position()).toEqual(before);
});

test("a killed tab is continued from the menu", async () => {
  const player = await visit();
  await player.start("Play");
  const before = await makeAStart(player);
  player.page.kill();

  const later = await openTab(player.device);
  await later.press("Continue");
  await later.advance();
  expect(later.position(1)).toEqual(before);
  await later.reload();
  expect(later.phase).toBe("waiting");
});

test("a dead worker costs no move", async () => {
  const player = await visit(GAME);
  await player.advance();
  const [first] = player.plan();
  player.page.worker.terminate();
  await player.move([first]);
  await player.device.clock.pass(7000);
  expect(player.phase).toBe("waiting");
  await player.advance();
  expect(player.placed()).toEqual([player.tiles()[first.tile]]);
});

test("a fault in the engine gets a message, and the game goes on", async () => {
  const player = await visit(GAME);
  const { worker } = player.page;
  worker.intercept = (request) => (request.includes('"next"') ? 0 : request);
  await player.next();
  expect(player.alert).toContain("did not understand");
  expect(String(player.device.errors.pop())).toContain("TypeError");
  worker.intercept = (request) => request;
  expect(await player.advance()).toBe("solving");
});

test("a hidden page pauses and hides the board", async () => {
  const player = await visit(GAME);
  await player.advance();
  player.page.setHidden(true);
  await player.rest();
  expect([player.phase, player.seats]).toEqual(["waiting", []]);
});

test("a save of format 1 is offered, and only its player throws it away", async () => {
  const player = await visit("", { stored: WITH_OLD_GAME });
  await player.start("Play");
  await player.advance();
  await player.leave();
  await player.press("Cat:", "Take turns · Round 3");
  expect([player.phase, player.round, player.timer]).toEqual(["waiting", 3, "0:53"]);

  await player.press("Menu", "Cat:", "Delete: Take turns · Round 3");
  expect(player.device.stored).toHaveProperty("save:old");
  await player.press("Delete");
  expect(player.count(".recent li")).toBe(1);
  expect(player.device.stored).not.toHaveProperty("save:old");
});

test.each([
  ["a damaged label", "{oops", SAVE, "damaged"],
  [
    "a damaged save",
    LABEL.replace('"link": ""', '"link": "mode=solo"'),
    SAVE.slice(0, -9),
    "damaged",
  ],
  ["a newer format", LABEL.replace('"format": 1', '"format": 5'), SAVE, "newer"],
])("a game with %s is kept aside, and the link still plays", async (_, label, save, message) => {
  const stored = { ...CAT_AND_BEAR, "game:bad": label, "save:bad": save };
  const player = await visit("?mode=solo", { stored });
  expect(player.phase).toBe("waiting");
  expect(player.alert).toContain(message);
  expect(player.device.textsAt("")).toEqual(expect.arrayContaining([label, save]));
  await player.open();
  expect([player.phase, player.alert]).toEqual(["menu", ""]);
});

test("room that is freed late still gets the game and its record", async () => {
  const player = await visit("?mode=solo&journey=1");
  const { device } = player;
  await player.advance();
  device.quota = 0;
  await player.playToTheEnd();
  expect(player.alert).toContain("not being saved");
  device.quota = Number.POSITIVE_INFINITY;
  await device.clock.pass(1000);
  expect(player.alert).toBe("");
  expect(device.stored.records).toContain('"journey":"1r');
  expect(device.textsAt("game:").join()).toContain('"over":true');
});

test("a finished game outlasts a reload, and can be reopened", async () => {
  const player = await visit("?mode=solo&puzzles=5&level=kids");
  await player.playToTheEnd();
  const review = player.text(".panel");
  await player.reload();
  expect([player.phase, player.text(".panel")]).toEqual(["over", review]);
  await player.back();
  expect([player.offers("Play"), player.offers("Continue")]).toEqual([true, false]);
  await player.press("Cat:", "Sprint, 5 puzzles · Finished");
  expect([player.phase, player.text(".panel")]).toEqual(["over", review]);
  expect(player.device.recordedRuns).toHaveLength(1);
});

test("a link that is opened again after its end starts anew", async () => {
  const link = "?mode=solo&puzzle=I2-L3_xxx.xxo";
  const player = await visit(link);
  expect(await player.playToTheEnd()).toBe(1);
  await player.open(link);
  expect(await player.playToTheEnd()).toBe(1);
});

test("a clock set back before 1970 hides nothing", async () => {
  const player = await visit("?mode=solo&puzzles=10", {
    stored: WITH_OLD_GAME,
    date: "1965-01-01",
  });
  await player.advance();
  await player.open();
  expect(player.fullName("Continue")).toContain("10 puzzles");
  expect(player.alert).toBe("");
});

test("a seeded link never leads to its rematch", async () => {
  const link = "?mode=hotseat&players=bot:hard&level=kids&rounds=3&seed=abc";
  const player = await visit(link);
  const { device } = player;
  await player.advance();
  await player.press("Play again");
  expect(device.textsAt("save:").filter((save) => save.includes('"do":"deal"'))).toHaveLength(2);
  player.page.close();
  const later = await openTab(device, link);
  expect(later.offers("Roll")).toBe(true);
  expect(device.textsAt("save:").filter((save) => save.includes('"seed":"abc"'))).toHaveLength(2);
});
