import { expect, test } from "vitest";
import "../../src/features/match/words";
import { nameOf, type Seated } from "../../src/text/names";
import { t } from "../../src/text/text";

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

test("a name that reads from the right keeps to itself, once", () => {
  const [name = ""] = named("علی");
  for (const each of [name, "علی"])
    expect(t("winner", { name: each })).toBe("\u2068علی\u2069 wins!");
  expect(t("winner", { name: "Өлзий" })).toBe("Өлзий wins!");
});
