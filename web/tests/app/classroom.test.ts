/** From a teacher's puzzles to the table of results. tests/browser/classroom has the cameras. */

import { expect, test } from "vitest";
import { SITE } from "./harness/device";
import { type Player, visit } from "./harness/player";
import { CAT_AND_BEAR, fixture, python, resultCode } from "./harness/python";

const GAME = "765D8U";
const CHOSEN = JSON.stringify({ format: 1, chance: "x", given: GAME });
const NAMES = ["Ärmin", "ben", "Maximiliane-Friederike", "Zoe", "Мөнхбаатарын Өлзий", "علی نوری"];
const PUZZLES = [
  "I2-L3_xxx.xxo",
  "O4-I2_xx.xx.xx",
  "Puzzle 3\n\nPieces: O4, L3\n1,1,0\n1,1,1\n0,1,1\n",
];
const OUTLINES = ["###/##.", "##/##/##", "##./###/.##"];

const results = (codes: string[], format = 1) =>
  JSON.stringify({ format, day: "2031-04-05", codes });

async function typeCode(player: Player, code: string): Promise<void> {
  const field = player.find<HTMLInputElement>("[data-reply]");
  field.value = code;
  await player.key("Enter", {}, field);
  await player.rest();
}

/** Draws the outline of the puzzle on the screen as text. */
function outlineOf(pupil: Player): string {
  const { outline } = pupil.board();
  const [height, width] = [0, 1].map((axis) => Math.max(...outline.map((cell) => cell[axis])) + 1);
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  for (const [row, column] of outline) rows[row][column] = "#";
  return rows.map((row) => row.join("")).join("/");
}

/** Plays the class's puzzles, and returns the result code. s solves, h takes a hint, x skips. */
async function play(pupil: Player, moves: string, name: string): Promise<string> {
  for (const [index, move] of [...moves].entries()) {
    await pupil.advance();
    expect(outlineOf(pupil)).toBe(OUTLINES[index]);
    if (move !== "s") await pupil.press(move === "x" ? "Skip" : "Hint");
    if (move !== "x") await pupil.solve();
  }
  expect(pupil.phase).toBe("over");
  await pupil.fill("Your name", name);
  expect(pupil.text(".typed")).toContain(name);
  return pupil.qrCode;
}

test("a whole lesson", async () => {
  const teacher = await visit();
  await teacher.press("More", "For teachers", "Puzzle maker");
  for (const puzzle of PUZZLES) {
    await teacher.fill("Paste or type", puzzle);
    await teacher.press("Put it on the grid");
  }
  await teacher.reload();
  await teacher.press("Give to the class");
  expect(teacher.offers("3 puzzles · My own puzzles")).toBe(true);
  const invitation = teacher.qrCode;

  const [anna, ben, cem] = [
    await visit(invitation),
    await visit(invitation),
    await visit(invitation),
  ];
  await anna.press("Show me");
  expect(anna.count(".lesson .hand")).toBe(1);
  await anna.press("Skip");
  expect(anna.texts(".panel h2")).toEqual(["3 puzzles"]);
  const bens = await play(ben, "sxs", "=1+1");
  for (const [pupil, moves, name] of [
    [anna, "sss", "Anna"],
    [cem, "hxs", "Өлзий"],
  ] as const) {
    await typeCode(teacher, await play(pupil, moves, name));
    expect(teacher.text(".outcome")).toBe(`Added: ${name}.`);
  }

  await ben.reload();
  expect([ben.qrCode, ben.text(".typed")]).toEqual([bens, bens]);
  await ben.press("Restart for next player");
  expect(ben.offers("Last result")).toBe(true); // The clock waits for the next pupil.
  await ben.advance();
  await ben.press("Pause", "Restart for next player");
  expect(await ben.advance()).toBe("solving");
  await anna.open(invitation);
  await anna.press("Last result");
  for (const [code, outcome] of [
    [bens.replace("=1", "1="), "mistyped"],
    ["Anna Lena J2SJ-J225-GMDT-EV47", "another game"],
    [bens.toLowerCase().replaceAll("-", " "), "Added: =1+1"],
    [anna.qrCode, "already"],
  ]) {
    await typeCode(teacher, code);
    expect(teacher.text(".outcome")).toContain(outcome);
  }
  const column = (number: number) => teacher.texts(`tbody tr > :nth-child(${number})`);
  expect(column(1)).toEqual(["=1+1", "Anna", "Өлзий"]);
  expect(column(2)).toEqual(["2/3", "3/3", "2/3"]);
  expect(column(4)).toEqual(["0", "0", "1"]);
  expect(teacher.text(".hardest li")).toContain("Puzzle 2 2 skipped it");

  await teacher.reload();
  await teacher.select("For which spreadsheet", teacher.texts(".results option")[1]);
  await teacher.press("Export as CSV");
  const rows = (await teacher.device.lastDownload()).trim().split("\r\n");
  const cells = rows.map((row) => row.replaceAll('"', "").split(";").slice(0, 2).join(" "));
  expect(cells).toEqual(["Name Solved", "'=1+1 2", "Anna 3", "Өлзий 2"]);
  await teacher.press("Remove Anna", "Delete");
  expect(teacher.text("caption")).toBe("2 results");
  await teacher.press("Delete all results", "Delete");
  expect(teacher.count("table")).toBe(0);
  expect(teacher.device.textsAt("").join()).not.toContain("Өлзий");
});

test("a released teacher's class and results open", async () => {
  const teacher = await visit("#class", { stored: JSON.parse(fixture("school-1.json")) });
  expect(teacher.offers("3 puzzles · Hard")).toBe(true);
  await teacher.press("5 puzzles · Easy");
  expect(teacher.text("caption")).toBe("3 results");
});

test("the usual game works by typing alone", async () => {
  const getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  const teacher = await visit("#class", { navigator: { mediaDevices: { getUserMedia } } });
  expect(teacher.offers("5 puzzles · Easy")).toBe(true);
  const short = teacher.text(".typed");
  const game = short.replace("-", "");
  expect(teacher.qrCode).toBe(`${SITE}?mode=solo&classroom=${game}`);
  expect(teacher.text("code")).toContain(`<ubongo-game mode="solo" classroom="${game}">`);

  await teacher.press("Scan with the camera");
  expect(teacher.text()).toContain("The camera is not allowed here");
  const field = teacher.find<HTMLInputElement>("[data-reply]");
  for (let pupil = 0; pupil < 40; pupil++) {
    // Each code is entered before the engine has answered the one before.
    field.value = resultCode(game, `Pupil ${pupil}`, "sssxs");
    teacher.page.fire(field, "keydown", { key: "Enter", code: "Enter" });
  }
  await teacher.rest();
  expect(teacher.count("tbody tr")).toBe(40);

  await teacher.press("5 puzzles", "Other puzzles");
  expect(teacher.count("table")).toBe(0);
  await typeCode(teacher, resultCode(game, "Late", "sssxs"));
  await teacher.press("Go back to that game:");
  await teacher.key("Enter", {}, teacher.find("[data-reply]"));
  expect(teacher.text("caption")).toBe("41 results");

  const pupil = await visit("#join");
  await typeCode(pupil, `${short.slice(0, -1)}0`);
  expect(pupil.text(".outcome")).toContain("is not a class code");
  await typeCode(pupil, short.toLowerCase());
  await pupil.press("Skip");
  await pupil.advance();
  const outline = python(`sorted(class_run("${game}", "sssxs").outcomes[0].puzzle.outline)`);
  expect([...pupil.board().outline].sort()).toEqual(outline);
});

test("a list is pasted on a second device that has seen many games", async () => {
  const earlier: string[] = python('[Classroom.chosen("kids", 3, str(n)).text for n in range(70)]');
  const stored = Object.fromEntries(earlier.map((game) => [`results:${game}`, results(["Anna"])]));
  const teacher = await visit("#class", { stored });
  expect(teacher.count(".recent li")).toBe(70);
  await typeCode(teacher, "765-d8u.");
  expect(teacher.text(".typed")).toBe("765-D8U");

  const codes = NAMES.filter((name) => name !== "Zoe").map((name) =>
    resultCode(GAME, name, "sxshs"),
  );
  const zoe = resultCode(GAME, "Zoe", "sxshs");
  const mistyped = zoe.replace("Zoe", "Zeo");
  const clipboardData = {
    getData: () => ["Results of 4b", mistyped, ...codes.reverse()].join("\n"),
  };
  teacher.page.fire(teacher.find("[data-reply]"), "paste", { clipboardData });
  await teacher.rest();
  expect(teacher.texts(".refused bdi")).toEqual(["Results of 4b", mistyped]);
  await teacher.press("Correct Zeo");
  expect(teacher.find<HTMLInputElement>("[data-reply]").value).toBe(mistyped);
  await typeCode(teacher, zoe);
  expect(teacher.texts(".refused bdi")).toEqual(["Results of 4b"]);
  expect(teacher.texts("tbody th")).toEqual(NAMES);
  await teacher.press("Export as CSV");
  const exported = await teacher.device.lastDownload();
  expect([...exported.matchAll(/\n"(.*?)"/g)].map(([, name]) => name)).toEqual(NAMES);
});

test("the teacher is told of work from a newer release", async () => {
  const stored = { ...CAT_AND_BEAR, class: CHOSEN, [`results:${GAME}`]: results([], 2) };
  const teacher = await visit("#class", { stored });
  expect(teacher.text("[role=note]")).toContain("These results were stored by a newer");
  teacher.device.store({ class: '{"format":4}', draft: '{"format":4}' });
  await teacher.open("#maker");
  expect(teacher.text("[role=note]")).toContain("Your puzzles were stored by a newer");
  await teacher.open("#projector");
  expect(teacher.text("[role=note]")).toContain("Your class game was stored by a newer");
});

test("the maker pages through the solutions of a twisted puzzle", async () => {
  const teacher = await visit("#maker");
  await teacher.fill("Paste or type", "twist: spare\ntiles: O T4 I2\n###\n###");
  await teacher.press("Put it on the grid");
  expect(teacher.field("Spare tile").checked).toBe(true);
  const first = teacher.find(".findings .solution").innerHTML;
  await teacher.press("Next solution");
  expect(teacher.text()).toContain("Solution 2 of 2");
  expect(teacher.find(".findings .solution").innerHTML).not.toBe(first);
  await teacher.choose("Normal rules");
  expect(teacher.text(".findings")).toContain("The tiles cover 10 cells");
});
