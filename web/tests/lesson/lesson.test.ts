import { beforeEach, expect, test, vi } from "vitest";
import { LESSON as BLOCK_LESSON } from "../../src/engine/block-lesson-script";
import { LESSON } from "../../src/engine/lesson-script";
import type { TileMove } from "../../src/engine/moves";
import { Lesson } from "../../src/features/lesson/lesson";
import { Playthrough } from "../../src/features/lesson/playthrough";
import { addPerson, type Person, personWith } from "../../src/store/people";
import { SeededRandom } from "../seeded-random";

/** Returns the move that a pupil makes by copying the hand. */
function copied({ gesture, board }: Playthrough): TileMove {
  if (!gesture) throw new Error("The puzzle is solved.");
  const { motion, tile, spot } = gesture;
  const { pose = 0, poses = [] } = board.tiles[tile] ?? {};
  const { turned = 0, flipped = 0 } = poses[pose] ?? {};
  if (motion === "turn" || motion === "flip" || motion === "lift")
    return { do: "stow", tile, pose: { turn: turned, flip: flipped, lift: pose }[motion] };
  return { do: "lay", tile, pose, row: spot[0], column: spot[1] };
}

function lessonFor(count: number, script = LESSON) {
  const ids = Array.from({ length: count }, () => addPerson({}));
  const ended = vi.fn();
  const pupils = ids.map((id) => personWith(id) as Person);
  const lesson = new Lesson(script, pupils, { refresh: () => {}, ended });
  return { lesson, ended, taught: () => ids.map((id) => personWith(id)?.taught) };
}

async function solve(lesson: Lesson): Promise<void> {
  while (lesson.playthrough.gesture) await lesson.report(copied(lesson.playthrough));
}

beforeEach(() => {
  vi.useFakeTimers();
  document.body.innerHTML = '<div id="speech"></div>';
});

test("a tile that does not fit goes back to the tray as it was turned", () => {
  const playthrough = new Playthrough(LESSON);
  expect(playthrough.play({ do: "lay", tile: 1, pose: 3, row: 2, column: 2 })).toBe(false);
  expect(playthrough.board.tiles[1]).toMatchObject({ lie: null, pose: 3 });
});

test("clearing the board takes every tile back", () => {
  const playthrough = new Playthrough(LESSON);
  playthrough.play(copied(playthrough));
  expect(playthrough.scene.done).toEqual([true, false, false]);
  playthrough.play({ do: "clear" });
  expect(playthrough.board).toEqual(new Playthrough(LESSON).board);
});

test("the hand leads to the solution after any moves", () => {
  const random = new SeededRandom(30);
  const below = (limit: number) => random.below(limit);
  const motions = new Set();
  for (let round = 0; round < 100; round++) {
    const playthrough = new Playthrough(LESSON);
    for (let move = 0; move < 12; move++) {
      playthrough.play({
        do: "lay",
        tile: below(3),
        pose: below(8),
        row: below(2),
        column: below(4),
      });
    }
    for (let move = 0; move < 12 && playthrough.gesture; move++) {
      motions.add(playthrough.gesture.motion);
      expect(playthrough.play(copied(playthrough))).toBe(true);
    }
    expect(playthrough.board.status).toBe("solved");
  }
  expect(motions).toEqual(new Set(["drag", "turn", "flip", "lift"]));
});

test("pupils take turns, and each counts as taught once they have solved or skipped", async () => {
  const { lesson, ended, taught } = lessonFor(2);
  await solve(lesson);
  expect([lesson.phase, taught()]).toEqual(["rolling", [true, false]]);
  await vi.runAllTimersAsync();
  expect(lesson.phase).toBe("waiting");
  lesson.begin();
  expect(lesson.playthrough.scene.done).toEqual([false, false, false]);
  expect(ended).not.toHaveBeenCalled();
  lesson.moveOn();
  expect(taught()).toEqual([true, true]);
  expect(ended).toHaveBeenCalledOnce();
});

test("a tap that ends the cheering does not also skip the next pupil", async () => {
  const { lesson, taught } = lessonFor(2);
  await solve(lesson);
  lesson.moveOn();
  await vi.runAllTimersAsync();
  expect(taught()).toEqual([true, false]);
});

test("a block stays on the upper layer only once there is a block to land on", () => {
  const playthrough = new Playthrough(BLOCK_LESSON);
  const onTop = { do: "lay", tile: 1, pose: 2, row: 0, column: 1 } as const;
  expect(playthrough.play(onTop)).toBe(false);
  playthrough.play(copied(playthrough));
  expect(playthrough.play(onTop)).toBe(true);
  expect(playthrough.board.tiles[1]?.lie?.spot).toEqual([0, 1, 1]);
});

test("the lesson on blocks does not count as the lesson on tiles", async () => {
  const { lesson } = lessonFor(1, BLOCK_LESSON);
  await solve(lesson);
  expect(personWith(lesson.pupil.id)).toMatchObject({ taught_blocks: true, taught: false });
});
