import { expect, test } from "vitest";
import "../../src/features/match/words";
import type { SavedGame } from "../../src/store/saved-games";
import { animalOf, nameOf, type Seated } from "../../src/text/names";
import { t } from "../../src/text/text";
import { gameLines } from "../../src/widgets/saved-game";

const named = (...names: string[]) => {
  const animals = ["fox", "owl", "frog"] as const;
  const players: Seated = names.map((name, at) => ({
    name,
    animal: animals[at] ?? null,
    bot: null,
    person: "",
  }));
  return players.map((_, seat) => nameOf(players, seat));
};

test("two players of one name are told apart", () => {
  expect(named("Anna", "anna", "Ben")).toEqual(["Anna (Fox)", "anna (Owl)", "Ben"]);
  expect(named("Owl", "")).toEqual(["Owl (Fox)", "Owl (Owl)"]);
});

test("each bot has its own name and face, and two of one skill are told apart", () => {
  const skills = ["easy", "hard", "easy", "medium"] as const;
  const bots = skills.map((bot) => ({ name: "", bot, person: "" }));
  expect(bots.map((_, seat) => nameOf(bots, seat))).toEqual([
    "Sleepy",
    "Lightning",
    "Sleepy 2",
    "Clever",
  ]);
  expect(bots.map((_, seat) => animalOf(bots, seat))).toEqual(
    skills.map((skill) => `bot-${skill}`),
  );
});

test("a saved game's line names its bots", () => {
  const parameters = { mode: "table", players: "Clever, Bot:Medium,bot:hard" };
  const game = { parameters, stage: 1, over: false, day: "2031-04-05" } as unknown as SavedGame;
  expect(gameLines(game)[1]).toBe("Clever (Cat), Clever, Lightning");
});

test("a name that reads from the right keeps to itself, once", () => {
  const [name = ""] = named("علی");
  for (const each of [name, "علی"])
    expect(t("winner", { name: each })).toBe("\u2068علی\u2069 wins!");
  expect(t("winner", { name: "Өлзий" })).toBe("Өлзий wins!");
});
