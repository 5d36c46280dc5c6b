/** Each player has their own of everything, and what had gone missing comes back. */

import { expect, test } from "vitest";
import { DAY } from "./harness/device";
import { type Player, visit } from "./harness/player";
import { family, fixture } from "./harness/python";

/** Returns the text of a player's own page, and how many days have a gem in their calendar. */
async function ownPage(player: Player, name: string) {
  await player.press(name, `${name}:`);
  const page = { text: player.text(".boxes"), days: player.count(".month button:has(.gem)") };
  await player.back();
  return page;
}

test("two players alternate for three days", async () => {
  const player = await visit();
  for (const day of [1, 2, 3]) {
    await player.start("Daily five");
    await player.playToTheEnd();
    await player.press("Menu");
    expect(player.fullName("Calendar")).toContain(`Calendar, ${day} day`);
    await player.press("Bear");
    expect(player.offers("Daily five")).toBe(true);
    expect(player.fullName("Calendar")).not.toContain("in a row");
    await player.start("Journey");
    await player.solve();
    await player.press("Map");
    await player.leave();
    if (day === 2) {
      await player.press("More games");
      await player.choose("Practice");
      await player.press("Play");
      expect(player.phase).toBe("solving");
      await player.leave();
    }
    await player.press("Cat");
    expect([player.offers("Done"), player.count(".resume")]).toEqual([true, 0]);
    await player.device.clock.jump(DAY);
  }

  await player.reload();
  const [bear, cat] = [await ownPage(player, "Bear"), await ownPage(player, "Cat")];
  expect([bear.days, cat.days]).toEqual([0, 3]);
  const owners = (line: string) => [cat, bear].filter(({ text }) => text.includes(line));
  for (const line of ["3 days in a row", "Daily five · Finished"])
    expect(owners(line)).toEqual([cat]);
  for (const line of ["3 of 360 puzzles", "Practice · Puzzle 1"])
    expect(owners(line)).toEqual([bear]);
});

test("what release 34c6c53 stored goes whole to its first player", async () => {
  const stored = JSON.parse(fixture("storage-34c6c53.json"));
  const player = await visit("", { stored, date: "2026-12-26T12:00Z" });
  expect(player.texts(".member")).toEqual(["Mia", "Papa"]);
  expect(player.offers("Turn the sound on")).toBe(true);
  expect(player.fullName("9 Rounds")).toBe("9 Rounds · Race · Mia, Papa, Sleepy");
  await player.openOptions("9 Rounds");
  expect(player.field("Fixed prizes").checked).toBe(true);
  await player.leave();
  expect(player.fullName("Calendar")).toContain("1 day in a row");
  await player.press("Mia:");
  expect(player.texts(".records li").at(-1)).toContain("5 puzzles");
  expect(player.count(".recent li")).toBe(3);
  for (const [game, score] of Object.entries({ Practice: 1, "Daily five": 1, Race: 0 })) {
    await player.press(player.buttonIn(".recent", game));
    expect([await player.advance(), player.scores[1]]).toEqual(["solving", score]);
    const { slots, field } = player.board(1).layout;
    expect(slots[0].x).toBeLessThan(field.x); // Mia is left-handed.
    await player.backTo(".own");
  }
  expect(player.device.recordedRuns).toEqual(JSON.parse(stored.records).runs);
  await player.press("Back", "Papa", "Papa:");
  expect(player.text()).not.toContain("in a row");
  expect(player.count(".recent, .records")).toBe(0);
});

test("release 918beff's storage opens, and the family says whose results were found", async () => {
  const playedOn = JSON.stringify({ format: 7, met: "spare" }); // It leaves no clue to the owner.
  const stored = { ...JSON.parse(fixture("storage-918beff.json")), "records:starter1": playedOn };
  const player = await visit("", { stored });
  await player.press("Whose are they?");
  expect(player.text()).toContain("1 journey puzzle");
  await player.choose("Bear");
  await player.press("Give them to Bear");
  expect(player.alert).toContain("back for Bear");
  await player.press("Bear:");
  expect(player.text("[role=note]")).toContain("Bear’s saved progress cannot be read");
  expect(player.text()).toContain("1 match"); // This is the duel in which nobody pressed Next.
  await player.press("Back", "Mia", "Mia:", "Rush · Puzzle 4");
  expect([player.phase, player.scores]).toEqual(["solving", { 1: 3 }]);
});

test("settings of format 1 open whole", async () => {
  const player = await visit("", { stored: { settings: fixture("settings-1.json") } });
  expect(player.texts(".member")).toEqual(["Mia"]);
  expect(player.offers("Ton einschalten")).toBe(true);
  await player.press("Mehr Spiele");
  expect(player.field("Auf Zeit").checked).toBe(true);
  player.page.resize(1180, 820); // happy-dom takes a list's choice only at the second drawing.
  const chosen = player.all<HTMLSelectElement>("select").map(({ value }) => value);
  expect(chosen).toEqual(["Profi", "20 Puzzles", "Normal"]);
  await player.open("#profile");
  for (const name of ["Kinder", "Ohne", "Puzzleteile links"]) {
    expect(player.field(name).checked, name).toBe(true);
  }
});

test("removing a player asks first, and says what will go", async () => {
  const stored = family(2, { stops: 12, days: 3, today: "2026-01-01" });
  const player = await visit("?mode=solo&journey=13", { stored });
  await player.advance();
  await player.leave();
  await player.press("Cat:", "Change", "Delete this player", "Keep", "Delete this player");
  expect(player.headings).toEqual(["Delete Cat?"]);
  const losses = ["12 journey puzzles", "3 days in the calendar", "1 saved game"];
  expect(player.texts(".badges > span")).toEqual(losses);
  await player.press("Delete");
  expect(player.texts(".member")).toEqual(["Bear"]);
  await player.forward(); // That leads to pages about somebody who has gone.
  expect(Object.keys(player.device.stored).sort()).toEqual(["person:p1", "records:p1", "reserve"]);
});

test("links play as whom they name", async () => {
  const player = await visit("?mode=solo&journey=1&players=Ann");
  await player.playToTheEnd();
  await player.open("?mode=solo&journey=31&players=bear");
  await player.playToTheEnd();
  await player.leave();
  expect(player.texts(".member")).toEqual(["Cat", "Bear", "Ann"]);
  for (const [name, stop] of Object.entries({ Cat: "61", Ann: "4", Bear: "34" })) {
    await player.press(name);
    expect(player.text(".way-ahead .here text")).toBe(stop);
  }
});

test("a match leaves a trace", async () => {
  const match = "players=Bear,bot:easy&level=kids&seed=1&scoring=no-luck&rounds=3";
  const player = await visit(`?mode=hotseat&${match}`);
  await player.playToTheEnd();
  await player.press("Menu", "Bear", "Bear:");
  expect(player.text()).toContain("1 win");
});
