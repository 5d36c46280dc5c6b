import pytest

from playing import advance, host_for, play_round, solve
from ubongo.bridge.match_view import match_view
from ubongo.dealing.effort import effort
from ubongo.game.commands import Next, Pause, SendHint, Stow, Tick
from ubongo.game.host import alarm
from ubongo.game.match.guests import from_guest, go_of
from ubongo.game.match.ranking import has_won
from ubongo.game.refusal import Refusal
from ubongo.storage.parameters import for_again

BOTH, ONE = {0: 5000, 1: 9000}, {0: 5000}


def team(**parameters):
    return host_for(**{"contest": "team", "mode": "table", "rounds": 3, **parameters})


def played(rounds, **parameters):
    host = team(**parameters)
    for times in rounds:
        play_round(host, times)
    return advance(host)


def one_is_done(**parameters):
    host = team(**parameters)
    advance(host)
    solve(host, 0, 5000)
    return host


@pytest.mark.parametrize("mode", ["hotseat", "table"])
@pytest.mark.parametrize(
    ("rounds", "score", "strength"),
    [([BOTH, ONE, BOTH], 2, "1"), ([ONE, {}, BOTH], 1, "-2"), ([{}, {}, {}], 0, "-2")],
)
def test_most_rounds_win_for_all_and_set_the_rematch(mode, rounds, score, strength):
    match = played(rounds, mode=mode)
    view = match_view(match)
    assert match.phase == "over"
    assert match.scores == (score, score)
    assert [has_won(match, seat) for seat in (0, 1)] == [score == 2] * 2
    assert [side["taken"] for side in view["sides"]] == [score, 3 - score]
    assert view["rematch"] == ("harder" if score == 2 else "easier")
    assert for_again({}, match) == {"strength": strength}
    assert not any(each.second_chance for each in match.history)


def test_the_hyena_promises_no_rematch_that_it_cannot_give():
    assert match_view(played([BOTH] * 3, strength=10))["rematch"] is None


def test_a_stronger_hyena_deals_harder_and_gives_less_sand():
    weak, usual, strong = (advance(team(strength=each)) for each in (-3, 0, 3))
    efforts = [effort(match.attempts[0].puzzle) for match in (weak, usual, strong)]
    assert efforts[0] < efforts[1] < efforts[2]
    assert [match.hourglass(0) for match in (weak, usual, strong)] == [69_000, 60_000, 51_000]


@pytest.mark.parametrize(("seconds", "limit"), [("30,90", 90_000), ("0,60", None)])
def test_there_is_one_hourglass_over_boards_of_each_level(seconds, limit):
    match = advance(team(seconds=seconds, level="kids,hard"))
    assert [match.hourglass(seat) for seat in (0, 1)] == [limit, limit]
    assert [len(attempt.puzzle.tiles) for attempt in match.attempts] == [2, 4]


@pytest.mark.parametrize("phase", ["results", "over"])
def test_the_view_is_the_same_whoever_lost_the_round(phase):
    def shown(times):
        host = team()
        for _ in range(3):
            play_round(host, times)
        view = match_view(advance(host) if phase == "over" else host.state)
        boards = [(each["solved"], [t["stays"] for t in each["tiles"]]) for each in view["boards"]]
        return {**view, "boards": boards}

    assert shown({0: 5000}) == shown({1: 7000})


def test_who_is_done_sends_three_steps_that_give_one_tile():
    host, advice = one_is_done(), []
    for left in (3, 2, 1):
        assert match_view(host.state)["helpers"] == [{"seat": 0, "left": left, "to": [1]}]
        host.submit(SendHint(6000, 0, 1))
        (sent,) = match_view(host.state)["hints"]
        advice.append((sent["by"], sent["to"], sent["hint"]["advice"]))
    assert advice == [(0, 1, "why"), (0, 1, "take"), (0, 1, "place")]
    assert match_view(host.state)["helpers"] == []
    assert host.state.attempts[1].stack == ()
    host.submit(Stow(7000, 1, sent["hint"]["tile"], 1))
    assert match_view(host.state)["hints"][0]["hint"]["cells"] == sent["hint"]["cells"]
    with pytest.raises(Refusal, match="not-now"):
        host.submit(SendHint(8000, 0, 1))


@pytest.mark.parametrize(("seat", "to"), [(1, 0), (1, 1), (0, 0), (0, 7), (7, 1)])
def test_a_hint_goes_only_from_the_done_to_the_busy(seat, to):
    with pytest.raises(Refusal, match="not-now"):
        one_is_done().submit(SendHint(6000, seat, to))


def test_there_are_no_hints_for_rivals_or_from_oneself():
    with pytest.raises(Refusal, match="not-now"):
        one_is_done(contest="gems").submit(SendHint(6000, 0, 1))
    alone = host_for(mode="solo")
    advance(alone)
    with pytest.raises(Refusal, match="not-now"):
        alone.submit(SendHint(1000, 0, 0))


def test_a_pause_hides_hints_and_their_buttons():
    host = one_is_done()
    host.submit(SendHint(6000, 0, 1))
    host.submit(Pause(7000))
    view = match_view(host.state)
    assert view["hints"] == view["helpers"] == []


def test_in_turns_the_first_helps_the_second():
    host = one_is_done(mode="hotseat")
    advance(host)
    host.submit(SendHint(100, 0, 1))
    assert [each["to"] for each in match_view(host.state)["hints"]] == [1]


def test_in_turns_the_stronger_goes_first_in_every_round():
    host = team(mode="hotseat", level="kids,easy")
    assert [play_round(host, BOTH).order for _ in range(2)] == [(1, 0), (1, 0)]


def test_a_guest_sends_only_their_own_hints():
    match = team(mode="devices").state
    match = type(match)(**{**vars(match), "away": frozenset()})
    assert from_guest(match, 1, SendHint(1, 1, 0), go_of(match)) == SendHint(1, 1, 0)
    with pytest.raises(Refusal, match="not-your-turn"):
        from_guest(match, 1, SendHint(1, 0, 1), go_of(match))


def test_a_bot_that_is_done_helps_from_half_time():
    host = team(players="Ann,bot:hard", level="easy,kids")
    advance(host)
    while host.state.running:
        host.submit(Tick(alarm(host.state)))
    assert [each.at for each in host.state.hints_sent] == [30_000, 38_000, 46_000]
    host.submit(Next())
    assert host.state.scores == (0, 0)
