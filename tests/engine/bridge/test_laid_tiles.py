"""A link to one puzzle begins as the sender's puzzle began, with the same tiles laid."""

import pytest

from playing import advance, host_for, parameters_of, start_request, whole_game
from ubongo.game.commands import Clear

FLAT = "I2-L3_xxx.xxo"


def last_view(ask, **parameters):
    return list(map(ask, whole_game(**parameters)))[-1]["view"]


def test_a_childs_islands_are_shared_with_their_blocks_laid(ask):
    asked = {"mode": "solo", "puzzles": 5, "level": "kids", "grid": "blocks", "twist": "islands"}
    sent = advance(host_for(**asked, seed="laid")).attempt
    outcome = last_view(ask, **asked, seed="laid")["review"][0]
    assert (len(sent.stack), "beat" in outcome["challenge"]) == (2, True)

    friends_view = last_view(ask, **outcome["challenge"])
    onward = friends_view["challenge"]["parameters"]
    for link in (outcome["challenge"], outcome["replay"], onward, friends_view["again"]):
        host = host_for(**link)
        assert advance(host).attempt.stack == sent.stack
        host.submit(Clear(seat=0, at=1))
        assert host.state.attempt.stack == sent.stack


def test_only_the_first_puzzle_of_grow_is_shared_with_a_time(ask):
    review = last_view(ask, mode="solo", grow="kids", seed="laid")["review"]
    assert [index for index, each in enumerate(review) if "beat" in each["challenge"]] == [0]
    assert len(review) > 1


def test_a_flat_tile_can_start_on_the_board():
    attempt = advance(host_for(mode="solo", puzzle=FLAT, laid="0.0.1.0")).attempt
    assert attempt.position == (frozenset({(1, 0), (1, 1)}), None)


@pytest.mark.parametrize(
    ("puzzle", "laid"),
    [
        (FLAT, ""),
        (FLAT, "0.0.1"),
        (FLAT, "2.0.0.0"),
        (FLAT, "0.99.0.0"),
        (FLAT, "0.0.1.1"),
        (FLAT, "0.0.0.0,0.0.1.0"),
        (FLAT, "0.0.0.0,1.0.0.0"),
        ("I2-I2_xx.xx", "0.0.0.0,1.0.1.0"),
    ],
    ids=["empty", "short", "no tile", "no pose", "outside", "twice", "overlap", "solved"],
)
def test_tiles_that_cannot_start_like_that_are_refused(ask, puzzle, laid):
    problem = ask(start_request(parameters_of(mode="solo", puzzle=puzzle, laid=laid)))["problem"]
    assert (problem["code"], problem["name"]) == ("bad-setting", "laid")
