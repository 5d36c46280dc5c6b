import { expect, test } from "vitest";
import { KnownReplies } from "../../src/play/known-replies";

const MOST_ASKED = 2000;
const settled = () => new Promise((resolve) => setTimeout(resolve));
const gamesFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => String(first + index));

function screen() {
  const state = { games: [] as string[], shown: [] as (string | undefined)[], asked: 0 };
  const draw = () => {
    if (state.asked > MOST_ASKED) return;
    state.shown = state.games.map((game) => replies.to({ op: "classroom", game })?.text);
  };
  const replies = new KnownReplies(async (request) => {
    state.asked++;
    return { text: "game" in request ? request.game : "" };
  }, draw);
  return async (games: string[]) => {
    Object.assign(state, { games, asked: 0 });
    draw();
    await settled();
    return state;
  };
}

test("a screen that needs many answers asks for each once, and gets them all", async () => {
  const games = gamesFrom(0, 200);
  expect(await screen()(games)).toMatchObject({ shown: games, asked: 200 });
});

test("of what no screen needs any more, only the latest is kept", async () => {
  const show = screen();
  await show(gamesFrom(0, 200));
  await show(gamesFrom(200, 2));
  expect((await show(["199"])).asked).toBe(0);
  expect((await show(["0"])).asked).toBe(1);
});
