/** Export, and an import with its preview. */

import { expect, test } from "vitest";
import { type Player, visit } from "./harness/player";
import { fixture } from "./harness/python";

const offer = (player: Player, file: string) => player.pickFile("Import a file", file);

async function exported(player: Player) {
  await player.press("Export to a file");
  return JSON.parse(await player.device.lastDownload());
}

/** Gives the first player a name, and goes to the page that imports. */
async function visitAs(name: string): Promise<Player> {
  const player = await visit("#profile");
  await player.fill("Name, if you like", name);
  await player.press("Done", "More");
  return player;
}

test("a backup goes in and comes out whole, and a bad one changes nothing", async () => {
  const text = fixture("backup-9.json");
  const player = await visit("#settings");
  const before = await exported(player);
  await offer(player, text.replaceAll("owl", "dragon"));
  expect(player.alert).toContain("damaged");
  await offer(player, "photo");
  expect(player.alert).toContain("not a backup");
  expect(await exported(player)).toEqual(before);

  const imported = "Mia, Өлзий, Rabbit, Your box and its tiles, 3 cards’ outlines, 2 puzzles for";
  for (const told of [`Imported: ${imported} the maker,`, "Nothing new"]) {
    await offer(player, text.replaceAll("\n", "\r\n"));
    await player.press("Import now");
    expect(player.alert).toContain(told);
    await player.press("Close");
  }
  const [after, original] = [await exported(player), JSON.parse(text)];
  expect(Object.values(after.people)).toEqual(Object.values(original.people));
  expect([after.format, after.teaching]).toEqual([9, original.teaching]);
  expect(after.games).toMatchObject([{ label: { stage: 4 } }]);
  await player.press("Back");
  expect(player.button("Өлзий:").getAttribute("aria-pressed")).toBe("true");
  expect(player.fullName("5 Rounds")).toBe(
    "5 Rounds · Race · Mia, Өлзий, Lightning · Triangles · Mixed rules",
  );
});

test("an import asks first, can be corrected, and stores all or nothing", async () => {
  const player = await visitAs("Mia");
  const { device } = player;
  const [before, file] = [device.stored, fixture("backup-3.json")];
  for (const leave of [() => player.back(), () => player.reload()]) {
    await offer(player, file);
    expect(player.text("li")).toContain("Is that the same person?");
    await leave();
    expect(player.names("[type=file]")).toEqual(["Import a file"]);
    expect(device.stored).toEqual(before);
  }
  await offer(player, file);
  await player.press("Yes", "Rabbit", "Not imported");
  // With more room, the import gets further before it has to be undone.
  for (const room of [0, 300, 600]) {
    device.quota = device.used + room;
    await player.press("Import now");
    expect(player.alert).toContain("Nothing was imported");
    expect(device.stored).toEqual(before);
  }
  device.quota = Number.POSITIVE_INFINITY;
  await player.press("Import now");
  expect(player.alert).toContain("Imported: Mia, Өлзий.");
  await player.press("Back");
  expect(player.texts(".member")).toEqual(["Mia", "Өлзий"]);
});

test("an import replaces no name", async () => {
  const player = await visitAs("Papa");
  await offer(player, fixture("backup-1.json"));
  expect(player.fullName("Өлзий")).toContain("New, other animal");
  await player.press("Import now");
  expect(player.alert).toContain("Imported: Өлзий.");
  await player.press("Back");
  expect(player.texts(".member")).toEqual(["Papa", "Өлзий"]);
  await player.press("Өлзий", "Өлзий:");
  expect(player.count(".chart circle")).toBe(5);
});
