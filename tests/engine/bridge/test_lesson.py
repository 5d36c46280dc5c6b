"""The scripts that the page plays the lessons from."""

from functools import cache

import pytest

from ubongo import count_solutions
from ubongo.bridge.board_view import seat_view
from ubongo.bridge.lesson_script import lesson_script
from ubongo.dealing.deal import deal_puzzle
from ubongo.game.attempt import begin
from ubongo.game.lesson import BLOCK_LESSON, TILE_LESSON

both_lessons = pytest.mark.parametrize(
    "lesson", [TILE_LESSON, BLOCK_LESSON], ids=["tiles", "blocks"]
)


@cache
def scenes_of(lesson):
    return lesson_script(lesson)["scenes"]


def copy_the_hand(lesson, index, poses):
    """Do as the hand shows until the puzzle is solved, and return the motions."""
    scenes, motions = scenes_of(lesson), []
    while coaching := scenes[index]["coaching"]:
        assert len(motions) < 6 * len(lesson.steps), motions
        scene, tile = scenes[index], coaching["tile"]
        pose = scene["board"]["tiles"][tile]["poses"][poses[tile]]
        motion = coaching["motions"][poses[tile]]
        if motion in ("turn", "flip"):
            poses[tile] = pose["turned" if motion == "turn" else "flipped"]
        elif motion == "lift":
            index = scene["after_lifting"][tile]
        else:  # `index` raises if the tile does not fit there
            index = scene["after_laying"][tile][poses[tile]][pose["spots"].index(coaching["spot"])]
            assert scenes[index]["done"][tile]
        motions.append(motion)
    assert scenes[index]["board"]["status"] == "solved"
    return motions


def first_motions(lesson):
    return copy_the_hand(lesson, 0, [step.pose for step in lesson.steps])


def test_the_lesson_teaches_dragging_then_turning_then_flipping():
    assert first_motions(TILE_LESSON) == ["drag", "turn", "drag", "flip", "drag"]


def test_the_block_lesson_also_teaches_stacking_and_the_plans():
    assert first_motions(BLOCK_LESSON) == ["drag", "turn", "stack", "flip", "drag", "plan"]


def test_the_hand_leads_to_the_only_solution():
    assert count_solutions(TILE_LESSON.puzzle) == 1


@both_lessons
def test_the_hand_leads_out_of_every_mistake_and_only_to_right_places(lesson):
    for pose in lesson.puzzle.poses:
        in_tray = [lesson.grid.resting(tile.shape, pose) for tile in lesson.puzzle.tiles]
        for index, scene in enumerate(scenes_of(lesson)):
            tiles = zip(scene["board"]["tiles"], in_tray, strict=True)
            copy_the_hand(
                lesson, index, [it["pose"] if it["lie"] else other for it, other in tiles]
            )


def test_only_the_tile_that_must_be_flipped_has_a_flip_button():
    chiral = [tile["chiral"] for tile in scenes_of(TILE_LESSON)[0]["board"]["tiles"]]
    assert chiral == [step.teaches == "flip" for step in TILE_LESSON.steps]


def test_a_block_stays_only_in_its_own_place():
    for scene in scenes_of(BLOCK_LESSON):
        assert [bool(tile["lie"]) for tile in scene["board"]["tiles"]] == scene["done"]


def test_the_last_gap_of_the_block_lesson_is_hidden_under_other_blocks():
    *earlier, last = BLOCK_LESSON.steps
    filled = frozenset().union(*(step.place for step in earlier))
    assert {(row, column, 1) for row, column, _ in last.place} <= filled


def test_a_game_of_the_lessons_puzzle_has_more_spots_than_the_lesson_allows():
    def count_spots(board):
        return sum(len(pose["spots"]) for tile in board["tiles"] for pose in tile["poses"])

    in_the_lesson = lesson_script(BLOCK_LESSON)["scenes"][0]["board"]
    dealt = deal_puzzle(BLOCK_LESSON.puzzle)
    in_a_game = seat_view(0, begin(dealt.boards[0], dealt.symbol), None, "solving")
    assert count_spots(in_a_game) > count_spots(in_the_lesson)
