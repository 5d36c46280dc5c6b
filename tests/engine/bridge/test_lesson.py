"""The script that the page plays the lesson from."""

import pytest

from ubongo import count_solutions
from ubongo.bridge.lesson_script import lesson_script
from ubongo.game.lesson import PUZZLE, STEPS

SCENES = lesson_script()["scenes"]


def copy_the_hand(index, poses):
    """Do as the hand shows until the puzzle is solved, and return the motions."""
    motions = []
    while coaching := SCENES[index]["coaching"]:
        assert len(motions) < 12, motions
        scene, tile = SCENES[index], coaching["tile"]
        pose = scene["board"]["tiles"][tile]["poses"][poses[tile]]
        motion = coaching["motions"][poses[tile]]
        if motion == "drag":  # `index` raises if the tile does not fit there
            index = scene["after_laying"][tile][poses[tile]][pose["spots"].index(coaching["spot"])]
            assert SCENES[index]["done"][tile]
        elif motion == "lift":
            index = scene["after_lifting"][tile]
        else:
            poses[tile] = pose["turned" if motion == "turn" else "flipped"]
        motions.append(motion)
    assert SCENES[index]["board"]["status"] == "solved"
    return motions


def test_the_lesson_teaches_dragging_then_turning_then_flipping():
    poses = [tile["pose"] for tile in SCENES[0]["board"]["tiles"]]
    assert copy_the_hand(0, poses) == ["drag", "turn", "drag", "flip", "drag"]


def test_the_hand_leads_to_the_only_solution():
    assert count_solutions(PUZZLE) == 1


@pytest.mark.parametrize("pose", PUZZLE.poses)
def test_the_hand_leads_out_of_every_mistake_and_only_to_right_places(pose):
    for index, scene in enumerate(SCENES):
        copy_the_hand(index, [it["pose"] if it["lie"] else pose for it in scene["board"]["tiles"]])


def test_only_the_tile_that_must_be_flipped_has_a_flip_button():
    chiral = [tile["chiral"] for tile in SCENES[0]["board"]["tiles"]]
    assert chiral == [step.teaches == "flip" for step in STEPS]
