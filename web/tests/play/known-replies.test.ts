import { expect, test } from "vitest";
import { KnownReplies } from "../../src/play/known-replies";

const about = (game: string) => ({ op: "result_code", game, name: "" }) as const;

function page() {
  const state = { games: [] as string[], subject: "", asked: [] as string[] };
  const prepare = () => replies.want(state.games.map(about), state.subject);
  const replies = new KnownReplies(async (request) => {
    const game = "game" in request ? request.game : "";
    state.asked.push(game);
    return { text: game };
  }, prepare);
  const turnTo = (games: string[], subject = "") => {
    Object.assign(state, { games, subject });
    prepare();
  };
  return { replies, turnTo, asked: state.asked };
}

test("a page that wants many replies asks for each once, and gets them all", async () => {
  const { replies, turnTo, asked } = page();
  const games = Array.from({ length: 200 }, (_, index) => String(index));
  turnTo(games);
  await replies.settled();
  turnTo(games);
  expect(asked).toEqual(games);
  expect(games.map((game) => replies.to(about(game))?.text)).toEqual(games);
});

test("looking a reply up asks for nothing", () => {
  const { replies, asked } = page();
  const found = [
    replies.to(about("a")),
    replies.fresh("result_code"),
    replies.latest("result_code"),
  ];
  expect([found, asked]).toEqual([[undefined, undefined, undefined], []]);
});

test("what was wanted only in passing is never asked for", async () => {
  const { replies, turnTo, asked } = page();
  for (const game of "abcd") turnTo([game]);
  await replies.settled();
  expect(asked).toEqual(["a", "d"]);
});

test("the latest reply stays until the next has come, unless the subject is another", async () => {
  const { replies, turnTo } = page();
  const shown = () => [replies.fresh("result_code")?.text, replies.latest("result_code")?.text];
  turnTo(["a"]);
  await replies.settled();
  turnTo(["b"]);
  expect(shown()).toEqual([undefined, "a"]);
  await replies.settled();
  expect(shown()).toEqual(["b", "b"]);
  turnTo(["c"], "another");
  expect(shown()).toEqual([undefined, undefined]);
});
