"""What makes a match a show: the look at the outline, the bag, how it fits, and the awards."""

from random import Random

import pytest

from playing import advance, host_for, play_round, scattered, solve, solving_moves
from ubongo.bridge.fit_view import fit_view
from ubongo.bridge.match_view import match_view
from ubongo.bridge.solo_view import solo_view
from ubongo.dealing.deal import deal_round
from ubongo.game.commands import Draw, GiveUp, Next, Tick
from ubongo.game.host import alarm
from ubongo.game.match.awards import awards
from ubongo.game.refusal import Refusal
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.solver import solutions


def test_each_turn_begins_with_the_same_look_at_ones_own_outline():
    host = host_for(players="A,B")
    for seat in (0, 1):
        assert match_view(host.state)["seats"] == []
        host.submit(Next())
        assert [(each["seat"], each["status"]) for each in match_view(host.state)["seats"]] == [
            (seat, "rolling")
        ]
        with pytest.raises(Refusal):
            solve(host, seat)
        host.submit(Next())
        solve(host, seat)
        host.submit(Next())


@pytest.mark.parametrize("rounds", [3, 5, 9])
def test_a_match_has_so_many_rounds_and_a_track_to_match(rounds):
    host = host_for(players="A", level="kids", rounds=rounds)
    assert len(match_view(host.state)["track"]) == rounds
    for _ in range(rounds):
        assert play_round(host, {0: 1000}).phase == "results"
    assert (advance(host).phase, host.state.gems.track) == ("over", ())


def test_people_reach_into_the_bag_one_by_one_and_that_changes_no_gem():
    host = host_for(players="A,bot:hard,B", level="kids")
    paid = play_round(host, {0: 2000, 2: 1000})
    for left, seat in [(2, 2), (1, 0)]:
        view = match_view(host.state)
        assert sum(prize["undrawn"] for prize in view["prizes"]) == left == view["bag"] - 37
        assert [event.seat for event in host.submit(Draw())[1]] == [seat]
    assert (host.state.gems, host.state.actions) == (paid.gems, ("next",))
    with pytest.raises(Refusal):
        host.submit(Draw())
    assert play_round(host_for(scoring="no-luck"), {0: 1}).actions == ("next",)


def test_how_it_fits_is_shown_at_the_rounds_end_and_never_before_a_second_chance():
    host = host_for(mode="table")
    while host.state.phase != "results":
        assert match_view(host.state)["boards"] == []
        host.submit(Tick(alarm(host.state)) if host.state.running else Next())
    assert host.state.second_chance
    assert [board["solved"] for board in match_view(host.state)["boards"]] == [False, False]


@pytest.mark.parametrize("seed", range(12))
def test_the_tiles_slide_from_where_they_lay_into_a_solution(seed):
    host = host_for(mode="solo", level="hard", seed=seed)
    for move in scattered(advance(host), Random(seed)):
        host.submit(move)
    attempt = host.state.attempt
    view = fit_view(attempt)

    def cells(tile, place):
        if place:
            lying = SQUARES.posed(frozenset(tile["picture"]["cells"]), place["pose"])
            assert SQUARES.normalised(place["cells"]) == lying
        return place and frozenset(place["cells"])

    assert [cells(tile, tile["left"]) for tile in view["tiles"]] == [
        attempt.cells_under(n) for n in range(4)
    ]
    assert (
        sorted(cell for tile in view["tiles"] for cell in cells(tile, tile["fits"]))
        == view["outline"]
    )
    most = max(
        sum(
            dict(solution)[tile] == attempt.cells_under(n)
            for n, tile in enumerate(attempt.puzzle.tiles)
        )
        for solution in solutions(attempt.puzzle)
    )
    assert sum(tile["stays"] for tile in view["tiles"]) == most


def test_one_tile_short_is_close():
    host = host_for(mode="solo")
    for move in solving_moves(advance(host))[:-1]:
        assert not fit_view(host.state.attempt)["close"]
        host.submit(move)
    assert fit_view(host.state.attempt)["close"]


@pytest.mark.parametrize(
    ("parameters", "is_shown"),
    [
        ({"puzzles": 5}, True),
        ({"practice": 0}, True),
        ({"puzzles": 5, "beat": 9}, False),
        ({"daily": "2031-04-05"}, False),
    ],
)
def test_a_skip_shows_how_it_fits_only_where_that_gives_nothing_away(parameters, is_shown):
    host = host_for(mode="solo", **parameters)
    advance(host)
    host.submit(GiveUp(700))
    assert (bool(solo_view(host.state)["skipped"]), host.state.running) == (is_shown, not is_shown)
    assert host.state.clock == 700


@pytest.mark.parametrize("seed", range(25))
def test_kids_never_need_to_flip_and_get_the_puzzles_that_the_seed_always_dealt(seed):
    match = advance(host_for(level="kids,easy", seed=seed))
    kid, other = match.attempts
    assert any(
        all(
            SQUARES.normalised(cells)
            in {SQUARES.posed(SQUARES.posed(tile.shape, starts[tile]), turns) for turns in range(4)}
            for tile, cells in solution
        )
        for starts in [dict(zip(kid.puzzle.tiles, kid.poses, strict=True))]
        for solution in solutions(kid.puzzle)
    )
    dealt = deal_round(str(seed), 1, ("kids", "easy"), ())
    assert (kid.puzzle, other.board) == (dealt.boards[0].puzzle(dealt.symbol), dealt.boards[1])


def test_everybody_gets_one_true_award():
    host = host_for(mode="table", players="A,B,C,D", level="kids", rounds=3, scoring="no-luck")
    for times in ({0: 3000, 2: 58_500}, {1: 9000, 0: 10_000}, {1: 9000, 2: 20_000, 0: 30_000}):
        play_round(host, times)
    told = [(each.words, each.number, each.milliseconds) for each in awards(advance(host))]
    assert told == [
        ("award.fastest", None, 3000),
        ("award.comeback", 3, None),
        ("award.closest", None, 1500),
        ("award.never-gave-up", None, None),
    ]


def test_nobody_who_gave_up_is_told_that_they_never_did():
    host = host_for(mode="table", level="kids", rounds=3, seconds=0)
    for _ in range(3):
        play_round(host, {0: 1000})
    assert awards(advance(host))[1].words == "award.to-the-end"


def tied(**parameters):
    host = host_for(level="kids", rounds=3, scoring="no-luck", **parameters)
    for times in ({0: 5000, 1: 6000}, {0: 6000, 1: 5000}, {}):
        play_round(host, times)
    return host


@pytest.mark.parametrize("mode", ["table", "hotseat"])
def test_a_tie_break_counts_for_the_awards_and_its_loser_sees_how_it_fits(mode):
    over = play_round(tied(mode=mode), {1: 2000})
    assert [(each.words, each.milliseconds) for each in awards(over)] == [
        ("award.never-gave-up", None),
        ("award.fastest", 2000),
    ]
    lost, won = match_view(over)["boards"]
    assert all(tile["fits"] for tile in lost["tiles"])
    assert won is None


def test_nobody_has_solved_all_who_did_not_solve_the_tie_break():
    host = host_for(mode="table", players="A,B,C", level="kids", rounds=3, scoring="no-luck")
    for order in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        play_round(host, {seat: 5000 + place for place, seat in enumerate(order)})
    assert "award.all" not in [each.words for each in awards(play_round(host, {0: 1000}))]


def test_a_bot_shows_when_it_is_stuck_and_when_it_has_won():
    host = host_for(mode="table", players="A,bot:hard", level="hard", seconds=600)
    advance(host)
    moods = []
    while not host.state.attempts[1].solved:
        host.submit(Tick(alarm(host.state)))
        moods.append([player["mood"] for player in match_view(host.state)["players"]])
    assert (["think", "droop"] in moods, moods[-1]) == (True, ["think", "cheer"])
