"""Blocks where they meet the hourglass, bots, evening out, the solo forms and their records."""

import json

import pytest

import plain_blocks
from playing import advance, host_for, parameters_of, play_round, solve, start_request, whole_game
from ubongo.bridge.catalogue import catalogue
from ubongo.dealing.boards import LEVELS
from ubongo.dealing.ladder import ladder_of, usual_aim
from ubongo.game.commands import Tick
from ubongo.game.host import alarm
from ubongo.game.match.balance import aims
from ubongo.game.match.starts import recalled, with_next_start
from ubongo.game.players.records import Records
from ubongo.game.tuning import TUNING, tuning_for
from ubongo.storage.parameters import read_settings
from ubongo.storage.saves import restore
from ubongo.tiling.grids import BLOCKS, FLAT_GRIDS, GRIDS

TODAY = "2031-04-05"
CODE = "BA4-BA4_xx.xx_blocks"


def play(ask, **parameters):
    """Play a game through the bridge, and return its last view and its restored state."""
    replies = list(map(ask, whole_game(**parameters)))
    save = "\n".join([replies[0]["save"], *(line for each in replies for line in each["log"])])
    opening = {"op": "restore", "save": save, "clock": 0, "unanswered": [], "link": {}}
    assert ask(opening)["view"] == replies[-1]["view"]
    return replies[-1]["view"], restore(save).host.state


def record(ask, records=""):
    return ask({"op": "record", "seat": 0, "records": records, "today": TODAY})["texts"]["first"]


@pytest.mark.parametrize(
    ("asked", "seconds"),
    [
        ({"grid": "blocks"}, [120, 120]),
        ({"grid": "blocks", "seconds": "60,0"}, [60, 0]),
        ({"grid": "blocks", "contest": "team", "strength": 2}, [108, 108]),
        ({"grid": "hexagons"}, [60, 60]),
    ],
)
def test_the_hourglass_has_two_minutes_unless_a_time_is_given(asked, seconds):
    players = read_settings(parameters_of(mode="table", **asked)).players
    assert [player.seconds for player in players] == seconds


def test_a_second_chance_has_two_minutes_too():
    host = host_for(mode="table", grid="blocks", level="kids")
    advance(host)
    host.submit(Tick(120_001))
    assert advance(host).second_chance
    assert alarm(host.state) == 120_001


def test_a_bot_takes_half_as_long_again_to_place_a_block():
    assert tuning_for(BLOCKS).bot_paces == (12_750, 7800, 4500)
    assert all(tuning_for(grid) == TUNING for grid in FLAT_GRIDS.values())
    host = host_for(mode="table", grid="blocks", level="kids", players="A,bot:hard")
    assert play_round(host, {0: 100_000}).history[0].attempts[1].time >= 3 * 4500 // 2


def check_needs_only_turns(attempt):
    """Check that a solution keeps the blocks that are laid, and needs only turns of the others."""
    tiles = zip(attempt.puzzle.tiles, attempt.poses, strict=True)
    starts = [tile.posed(pose) for tile, pose in tiles]
    assert all(layer < 2 for start in starts for _, _, layer in start)
    assert any(
        all(is_a_turn_of(starts[tile], cubes) for tile, cubes in solution.items())
        for solution in plain_blocks.solve(attempt.puzzle)
        if all(solution.get(tile) == cubes for tile, cubes in attempt.stack)
    )


@pytest.mark.parametrize("twist", ["none", "spare", "islands"])
def test_a_childs_blocks_need_only_turns(twist):
    host = host_for(mode="table", grid="blocks", level="kids", players="A,B,C,D", twist=twist)
    for attempt in advance(host).attempts:
        check_needs_only_turns(attempt)


@pytest.mark.parametrize("seed", range(6))
def test_a_childs_head_start_in_a_duel_leaves_blocks_that_need_only_turns(seed):
    host = host_for(mode="table", grid="blocks", contest="duel", level="kids,hard", seed=seed)
    check_needs_only_turns(advance(host).attempts[0])


@pytest.mark.parametrize("contest", ["gems", "team", "duel"])
def test_a_child_has_one_block_left_to_lay_in_each_island(ask, contest):
    rules = {"mode": "table", "grid": "blocks", "level": "kids", "twist": "islands", "rounds": 3}
    for attempt in advance(host_for(**rules, contest=contest)).attempts:
        empty = attempt.puzzle.outline.difference(*(cubes for _, cubes in attempt.stack))
        assert (len(attempt.stack), len(plain_blocks.pockets(empty))) == (2, 2)
        check_needs_only_turns(attempt)
    view, _ = play(ask, **rules, contest=contest, players="A,bot:easy")
    assert view["phase"] == "over"


def is_a_turn_of(shape, cubes):
    turns = [shape]
    for _ in range(3):
        turns.append({(column, -row, layer) for row, column, layer in turns[-1]})
    return plain_blocks.from_first_cube(cubes) in map(plain_blocks.from_first_cube, turns)


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
def test_a_ladder_rises_through_the_levels_and_holds_each_levels_usual_puzzle(grid):
    assert list(grid.ladder) == sorted(set(grid.ladder))
    assert len(grid.ladder) == 17
    for level in LEVELS:
        ladder = ladder_of(level, grid)
        levels = [aim.level for aim in ladder]
        assert levels == sorted(levels, key=LEVELS.index)
        assert set(levels) == set(LEVELS)
        assert usual_aim(level, grid) in ladder


def test_evening_out_moves_on_the_ladder_of_blocks_and_is_remembered_apart():
    table = {"mode": "table", "players": "A,B", "balance": "auto"}
    match = play_round(host_for(**table, grid="blocks"), {0: 59_000, 1: 110_000})
    assert [aim.effort for aim in aims(match.settings, match.history)] == [7.4, 4.7]
    records = [with_next_start(Records(), match, 0)]
    assert recalled(match.settings, records) == (1, -1)
    assert recalled(read_settings(parameters_of(**table)), records) == ()


def test_a_lone_player_without_a_clock_is_measured_against_two_minutes():
    host = host_for(mode="table", players="A", balance="auto", grid="blocks", seconds=0)
    match = play_round(host, {0: 59_000})
    assert aims(match.settings, match.history)[0].effort == 7.4


@pytest.mark.parametrize(
    "rules",
    [
        {"players": "A,bot:hard", "balance": "auto", "twist": "mixed"},
        {"players": "A,B", "contest": "team"},
    ],
)
def test_a_match_is_played_and_restored(ask, rules):
    table = {"mode": "table", "level": "kids,easy", "rounds": 3}
    view, match = play(ask, grid="blocks", **table, **rules)
    assert {each.puzzle.grid for played in match.history for each in played.attempts} == {BLOCKS}
    assert view["again"]["grid"] == "blocks"


def test_a_timed_run_has_its_own_records_and_a_challenge(ask):
    play(ask, mode="solo", puzzles=5, level="kids")
    flat = record(ask)
    view, run = play(ask, mode="solo", puzzles=5, level="kids", grid="blocks")
    asked = {"op": "records", "level": "kids", "records": record(ask, flat), "today": TODAY}
    assert sorted(each["grid"] for each in ask(asked)["records"]["tables"]) == ["blocks", "squares"]
    _, friends_run = play(ask, **view["challenge"]["parameters"])
    assert friends_run.seen == run.seen
    assert friends_run.verdict == "tied"
    _, single = play(ask, **view["review"][1]["challenge"])
    assert single.outcomes[0].puzzle == run.outcomes[1].puzzle


@pytest.mark.parametrize(
    ("form", "limit"), [({"rush": "kids"}, 100_000), ({"minutes": 5}, 300_000)]
)
def test_a_run_against_the_clock_ends_and_is_recorded(ask, form, limit):
    saved = ask(start_request(parameters_of(mode="solo", grid="blocks", **form)))["save"]
    host = restore(saved).host
    assert alarm(advance(host)) == limit + 1
    solve(host)
    host.submit(Tick(alarm(advance(host))))
    run = host.state if host.state.phase == "over" else advance(host)
    records, _ = run.form.record(run, Records(), TODAY, True)
    assert [(each.kind.grid, each.solved) for each in records.runs] == [("blocks", 1)]


def test_rush_climbs_the_ladder_of_blocks_and_wins_more_sand():
    gained = {}
    for grid in ("squares", "blocks"):
        host = host_for(mode="solo", rush="hard", grid=grid)
        advance(host)
        solve(host, at=45_000)
        run = host.state
        gained[grid] = run.form.aims(run)[0].effort, run.form.last_time_gained(run)
    assert gained == {"squares": (4.3, 28_000), "blocks": (6.2, 51_000)}


def test_practice_has_a_rung_of_its_own(ask):
    ask(start_request(parameters_of(mode="solo")))
    stored = json.dumps(json.loads(record(ask)) | {"practice": {"squares": 19}})
    asked = {"mode": "solo", "menu_form": "practice", "grid": "blocks"}
    assert ask(start_request(asked, stored))["parameters"]["practice"] == "5"
    for command in ({"do": "next"}, {"do": "next"}, {"do": "give-up", "at": 5}):
        ask({"op": "command", "command": command})
    assert json.loads(record(ask, stored))["practice"] == {"squares": 19, "blocks": 4}


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"grid": "blocks", "twist": "one-side"}, "flat-twist"),
        ({"grid": "blocks", "twist": "one-side", "mode": "table"}, "flat-twist"),
        ({"puzzle": CODE, "twist": "one-side"}, "bad-puzzle"),
        ({"puzzle": f"{CODE}_one-side"}, "bad-puzzle"),
        ({"grid": "blocks", "grow": "easy"}, "flat-form"),
        ({"grid": "blocks", "journey": 3}, "no-grid"),
        ({"grid": "blocks", "daily": TODAY}, "no-grid"),
    ],
)
def test_what_has_no_meaning_on_blocks_is_refused(ask, asked, code):
    problem = ask(start_request(parameters_of(**{"mode": "solo", **asked})))["problem"]
    assert problem["code"] == code
    assert code != "bad-puzzle" or problem["value"].startswith("flat-twist")


def test_the_menus_are_told_what_each_grid_refuses():
    _, grids = catalogue()["GRIDS"]
    refused = {each["name"]: each["refused_twists"] + each["refused_forms"] for each in grids}
    assert refused == {name: [] for name in FLAT_GRIDS} | {"blocks": ["one-side", "grow"]}
