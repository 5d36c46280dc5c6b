import pytest

from playing import advance, host_for, play_round, solve, solving_moves
from ubongo.bridge.match_view import match_view
from ubongo.dealing.effort import effort
from ubongo.game.commands import Lay, Next, Pause, SecondChance, SendHint, Stow, Tick
from ubongo.game.host import Host, alarm
from ubongo.game.match.guests import from_guest, go_of
from ubongo.game.match.ranking import has_won
from ubongo.game.refusal import Refusal
from ubongo.storage.codec import loads, read_logged_command, write_command
from ubongo.storage.parameters import play_again_parameters, read_setup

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


def one_is_done_and_one_has_begun(**parameters):
    """Return a round in which the second board is not empty, so that a hint has all its steps."""
    host = one_is_done(**parameters)
    host.submit(solving_moves(host.state, 1, 5500)[0])
    return host


def run_out(host):
    """Let the sand run until the turn ends."""
    while host.state.running:
        host.submit(Tick(alarm(host.state)))
    return match_view(host.state)


def advice(host):
    """Return what the hint on the second board says, or None if it has no hint."""
    (sent,) = match_view(host.state)["hints"]
    return sent["hint"] and sent["hint"]["advice"]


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
    assert view["is_rematch_harder"] == (score == 2)
    assert play_again_parameters(read_setup({}), match) == {"strength": strength}


def test_the_hyena_promises_no_rematch_that_it_cannot_give():
    assert not match_view(played([BOTH] * 3, strength=10))["is_rematch_harder"]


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
    host, steps = one_is_done_and_one_has_begun(), []
    for left in (3, 2, 1):
        assert match_view(host.state)["helpers"] == [{"seat": 0, "left": left, "to": [1]}]
        host.submit(SendHint(6000, 0, 1))
        (sent,) = match_view(host.state)["hints"]
        steps.append((sent["by"], sent["to"], sent["hint"]["advice"]))
    assert steps == [(0, 1, "why"), (0, 1, "take"), (0, 1, "place")]
    assert match_view(host.state)["helpers"] == []
    assert len(host.state.attempts[1].stack) == 1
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
    assert [each.at for each in host.state.hints_sent] == [30_000, 38_000]  # which, and where
    host.submit(Next())
    assert host.state.scores == (0, 0)


@pytest.mark.parametrize("steps", [1, 2])
@pytest.mark.parametrize("tile", range(4))
def test_a_hint_outlasts_the_move_that_was_under_way_and_ends_with_the_next_right_tile(steps, tile):
    host = one_is_done(level="expert")
    first, *moves = solving_moves(host.state, 1, 6100)
    host.submit(first)
    for _ in range(steps):
        host.submit(SendHint(6000, 0, 1))
    host.submit(moves.pop(tile))
    assert advice(host) == ["why", "take"][steps - 1]
    host.submit(moves[0])
    assert advice(host) is None


def test_hints_add_up_over_wrong_moves_and_give_away_only_one_tile():
    host = one_is_done(level="hard")
    for _ in range(3):
        host.submit(SendHint(6000, 0, 1))
        host.submit(Lay(6100, 1, 0, 0, -1, -1))
        host.submit(Stow(6200, 1, 0, 0))
    assert advice(host) == "place"


def test_a_hint_that_shows_a_place_ends_when_the_tile_is_laid_there():
    host = one_is_done(level="hard", players="A,B,C")
    solve(host, 2, 5000)
    for _ in range(3):
        host.submit(SendHint(6000, 0, 1))
    view = match_view(host.state)
    assert view["helpers"] == []  # a fourth hint would say nothing new
    shown, puzzle = view["hints"][0]["hint"], host.state.attempts[1].puzzle
    tile, cells = shown["tile"], frozenset(shown["cells"])
    pose = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
    host.submit(Lay(7000, 1, tile, pose, *puzzle.grid.spot(cells)))
    assert advice(host) is None
    assert match_view(host.state)["helpers"] == [{"seat": 2, "left": 3, "to": [1]}]


def with_a_slow_bot(**parameters):
    """Return a round in which the person has solved, and the bot cannot finish alone."""
    slow = {"players": "Ann,bot:easy", "level": "kids,expert", "seconds": 30, **parameters}
    return one_is_done(**slow)


@pytest.mark.parametrize("mode", ["hotseat", "table", "devices"])
def test_a_bot_keeps_its_pace_and_is_named_if_it_alone_loses_the_round(mode):
    host = with_a_slow_bot(mode=mode)
    view = match_view(host.state)
    assert (view["running"], view["clock"]) == (True, 5000)
    assert view["helpers"] == [{"seat": 0, "left": 3, "to": [1]}]
    assert not run_out(host)["is_lost_by_all"]  # the person's board keeps its "Ubongo!"
    view = match_view(advance(host))
    assert (view["slow_bots"], [board["solved"] for board in view["boards"]]) == ([1], [1, 0])


def test_each_hint_lays_a_right_tile_for_a_bot_and_three_save_the_round():
    host = with_a_slow_bot()
    placed = []
    for _ in range(3):
        host.submit(SendHint(6000, 0, 1))
        placed.append(sum(map(bool, host.state.attempts[1].position)))
    assert placed[1] == placed[0] + 1
    assert host.state.phase == "showing"  # with no hint left to send, nobody waits
    assert advance(host).scores == (1, 1)


def test_no_bot_is_named_if_a_person_did_not_finish_either():
    host = with_a_slow_bot(players="Ann,bot:easy,Ben", level="kids,expert,kids")
    assert run_out(host)["is_lost_by_all"]
    view = match_view(advance(host))
    assert (view["slow_bots"], any(board["solved"] for board in view["boards"])) == ([], False)


def test_hints_for_a_bot_leave_three_for_the_next_player():
    host = with_a_slow_bot(mode="hotseat", players="Ann,bot:easy,Ben", level="easy,expert,kids")
    for _ in range(3):
        host.submit(SendHint(6000, 0, 1))
    assert match_view(advance(host))["helpers"] == [{"seat": 0, "left": 3, "to": [2]}]


def first_has_run_out(**parameters):
    host = team(mode="hotseat", **parameters)
    advance(host)
    assert not run_out(host)["is_lost_by_all"]
    return host


def test_in_turns_the_last_player_wins_a_second_chance_for_one_who_ran_out():
    host = first_has_run_out()
    assert match_view(advance(host, ["handover"]))["can_rescue"]
    advance(host)
    solve(host, 1, 9000)
    (logged,), _ = host.submit(Next())
    assert read_logged_command(loads(write_command(logged))) == SecondChance()
    view = match_view(advance(host))
    assert (view["turn"], view["clock"], view["limit"]) == ([0], 0, 60_000)
    assert view["helpers"] == [{"seat": 1, "left": 3, "to": [0]}]
    solve(host, 0, 2000)
    assert advance(host).scores == (1, 1)


def test_in_turns_a_bot_that_ran_out_gets_its_second_chance_too():
    host = with_a_slow_bot(mode="hotseat", players="Ann,bot:easy,Ben", level="easy,expert,kids")
    run_out(host)
    advance(host)
    solve(host, 2, 9000)
    assert advance(host).solving == (1,)
    host.submit(SendHint(1000, 2, 1))
    for _ in range(2):
        host.submit(SendHint(1000, 0, 1))
    run_out(host)
    assert advance(host).scores == (1, 1, 1)


def test_a_round_is_lost_when_the_last_player_runs_out():
    host = first_has_run_out()
    advance(host)
    assert run_out(host)["is_lost_by_all"]
    with pytest.raises(Refusal, match="not-now"):
        host.submit(SecondChance())
    assert advance(host).phase == "results"


def test_nobody_plays_on_once_a_second_chance_is_lost():
    host = first_has_run_out(players="A,B,C")
    advance(host)
    run_out(host)
    advance(host)
    solve(host, 2, 9000)
    assert advance(host).turns == ((0,), (1,))
    assert run_out(host)["is_lost_by_all"]
    assert advance(host).phase == "results"


def test_a_saved_round_that_ended_with_no_second_chance_replays_as_lost():
    host, log = team(mode="hotseat"), []
    for command in (Next(), Next(), Tick(60_001), Next(), Next(), Next()):
        log += host.submit(command)[0]
    log += [*solving_moves(host.state, 1), Next()]
    replayed = Host(host.state.settings, log).state
    assert (replayed.phase, replayed.scores) == ("results", (0, 0))
