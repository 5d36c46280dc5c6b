"""Keep it fair: the table moves as a whole, and the ladder has every level."""

import pytest

from playing import host_for, play_round
from ubongo.dealing.boards import LEVELS
from ubongo.game.match.balance import next_start

FIRST_WINS = {0: 1000, 1: 2000}


def after(*rounds: dict[int, int], **parameters: object):
    usual = {"mode": "table", "balance": "auto", "players": "A,B"}
    host = host_for(**usual | parameters)
    for times in rounds:
        play_round(host, times)
    return host.state


@pytest.mark.parametrize(
    ("level", "start", "times", "expected"),
    [
        *[(level, "0", FIRST_WINS, (1, -1)) for level in LEVELS[1:]],
        ("easy", "0", {0: 30_001, 1: 59_000}, (0, -1)),
        pytest.param("kids", "0", FIRST_WINS, (2, 0), id="no room below"),
        pytest.param("kids", "0", {0: 30_001}, (0, 0), id="nobody is driven out of time"),
        pytest.param("hard", "0", {0: 30_000}, (-1, -3), id="half the way down"),
        pytest.param("hard", "0", {0: 30_001}, (-3, -5), id="all the way down"),
        pytest.param("expert", "0", {}, (-10, -10), id="nobody solves"),
        pytest.param("expert,easy", "0", {0: 1000}, (1, -1), id="the lowest sets the fall"),
        pytest.param("expert", "-5", FIRST_WINS, (-3, -5), id="back up"),
        pytest.param("expert", "-5", {0: 1000, 1: 30_001}, (-4, -6), id="low enough"),
        pytest.param("expert", "16,-16", FIRST_WINS, (3, -13), id="the ladder's ends"),
    ],
)
def test_who_moves(level, start, times, expected):
    assert next_start(after(times, level=level, start=start)) == expected


def test_four_move_by_place_and_one_by_the_hourglass():
    times = {seat: 1000 * (4 - seat) for seat in range(4)}
    assert next_start(after(times, players="A,B,C,D")) == (-1, -1, 0, 1)
    assert next_start(after({}, players="A", level="expert")) == (-1,)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_dawdling_or_failing_in_a_lost_round_opens_no_wider_gap(level):
    losses = (FIRST_WINS, {0: 1000, 1: 60_000}, {0: 1000})
    starts = [next_start(after(times, level=level)) for times in losses]
    assert [winner - loser for winner, loser in starts] == [2, 2, 2]


@pytest.mark.parametrize("generator", [1, 2])
def test_the_ladder_goes_further_than_one_tile(generator):
    match = after(FIRST_WINS, level="kids,expert", start="16,-16", generator=generator)
    assert [len(attempt.puzzle.tiles) for attempt in match.attempts] == [5, 2]
