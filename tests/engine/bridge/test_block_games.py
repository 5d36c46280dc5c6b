"""Blocks where they meet modes, contests, bots, guests, saves, backups and challenges."""

import json
from pathlib import Path

import pytest

import plain_blocks
from imports import Device
from playing import advance, host_for, parameters_of, solve, start_request, whole_game
from ubongo.bridge.fit_view import fit_view
from ubongo.dealing.boards import Round, round_of
from ubongo.game.commands import Clear, Deal, Lay, Next, Searched, SendHint, Stow, Tick
from ubongo.game.hints import hint
from ubongo.game.host import Host, alarm, next_deal
from ubongo.game.match.bots import plan
from ubongo.game.match.contests import CONTESTS
from ubongo.game.refusal import Refusal
from ubongo.game.solo import searching
from ubongo.storage import saves
from ubongo.storage.codec import loads, read_logged_command, write_command
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.laying import how_to_lay
from ubongo.tiling.notation import from_code
from ubongo.tiling.searches import whole_search
from ubongo.tiling.solver import complete, solutions

FIXTURES = Path(__file__).parents[2] / "fixtures"
FLAT_BLOCKS = "BV3-BV3-BV3-BV3_xxx.xxx_blocks"
GUESTS_LIMIT = 100_000  # characters in a message from the host, as in devices/messages.ts


def opening(save, clock=0):
    return {"op": "restore", "save": save, "clock": clock, "unanswered": [], "link": {}}


def command(do, **members):
    return {"op": "command", "command": {"do": do, **members}}


def play(ask, **parameters):
    """Play a game, reopen it in mid-puzzle and at the end, and return the last view."""
    lines, moments = [], []
    for request in whole_game(**parameters):
        reply = ask(request)
        lines += [reply["save"]] if "save" in reply else reply["log"]
        moments.append(("\n".join(lines), reply["view"]))
    begun = [each for each in moments if each[1]["running"] and each[1]["clock"]]
    save, view = begun[len(begun) // 2]
    assert {seat["grid"] for seat in view["seats"]} == {"blocks"}
    ask(opening(save, view["clock"]))
    assert ask(command("next"))["view"]["seats"] == view["seats"]
    save, view = moments[-1]
    assert ask(opening(save))["view"] == view
    assert view["phase"] == "over"
    return view


@pytest.mark.parametrize("mode", ["hotseat", "table"])
@pytest.mark.parametrize("contest", CONTESTS)
def test_a_match_against_a_bot_is_played_and_restored(ask, mode, contest):
    match = {"players": "A,bot:hard", "level": "kids,easy", "rounds": 3, "balance": "auto"}
    view = play(ask, grid="blocks", mode=mode, contest=contest, **match)
    assert view["again"]["grid"] == "blocks"


def test_a_run_has_a_review_and_challenges_that_deal_the_same_blocks(ask):
    view = play(ask, mode="solo", grid="blocks", level="easy", puzzles=5, twist="spare")
    for each in view["review"]:
        board = each["board"]
        filled = [cube for tile in board["tiles"] if tile["fits"] for cube in tile["fits"]["cells"]]
        assert sorted(filled) == board["outline"]
    again = play(ask, **view["challenge"]["parameters"])
    assert [each["board"] for each in again["review"]] == [each["board"] for each in view["review"]]
    (single,) = play(ask, **view["review"][1]["challenge"])["review"]
    assert single["board"]["outline"] == view["review"][1]["board"]["outline"]


def test_the_review_shows_a_heap_as_it_was_left_and_a_solution_that_keeps_what_was_right():
    host = host_for(mode="solo", puzzle=FLAT_BLOCKS)
    advance(host)
    for tile in range(3):
        host.submit(Lay(0, 0, tile, 0, 0, 0))
    tiles = fit_view(host.state.attempt)["tiles"]
    assert [tile["left"] and tile["left"]["cells"][0][2] for tile in tiles] == [0, 1, 2, None]
    assert [tile["stays"] for tile in tiles] == [True, True, False, False]


def round_with(code):
    return round_of(from_code(code), (0,) * 4)


def table_with(code, **parameters):
    """Return a match of two at one table, as both begin to solve the puzzle with this code."""
    host, dealt = (
        host_for(mode="table", grid="blocks", level="kids", **parameters),
        round_with(code),
    )
    deal = Deal(Round(dealt.symbol, dealt.boards * 2))
    log = [deal if isinstance(each, Deal) else each for each in host.submit(Next())[0]]
    host = Host(host.state.settings, log)
    advance(host)
    return host


def bots_events(host):
    events = []
    while host.state.phase == "solving":
        events += host.submit(Tick(alarm(host.state)))[1]
    return [event.kind for event in events]


@pytest.mark.parametrize("seed", range(4))
def test_a_bots_blocks_all_land_where_it_means_and_it_solves(seed):
    host = table_with(FLAT_BLOCKS, players="bot:easy,bot:hard", seconds=0, seed=seed)
    while host.state.phase == "solving":
        log, _ = host.submit(Tick(alarm(host.state)))
        for seat in {move.seat for move in log if isinstance(move, Lay)}:
            match, attempt = host.state, host.state.attempts[seat]
            skill = match.settings.players[seat].bot
            steps = dict(plan(attempt.puzzle, skill, str(seed), 1, seat, (), match.settings.tuning))
            assert all(cubes == steps[attempt.last_move][tile] for tile, cubes in attempt.stack)
    assert [attempt.solved for attempt in host.state.attempts] == [True, True]


def team_round(players):
    """Return a team's round in which seat 0 has solved, and seat 1 has only flat blocks."""
    host = table_with(FLAT_BLOCKS, contest="team", players=players, seconds=600)
    solve(host, 0, 10)
    return host


def test_a_teammates_hints_show_places_at_which_the_blocks_land():
    host = team_round("A,B")
    while hint(host.state.attempts[1]) is None or not hint(host.state.attempts[1]).cells:
        host.submit(SendHint(20, 0, 1))
    attempt = host.state.attempts[1]
    shown = hint(attempt)
    host.submit(Lay(30, 1, shown.tile, *how_to_lay(attempt.puzzle, shown.tile, shown.cells)))
    assert host.state.attempts[1].position[shown.tile] == shown.cells
    assert hint(host.state.attempts[1]) is None


def test_a_bot_that_was_helped_lays_only_right_blocks():
    host = team_round("A,bot:easy")
    events = host.submit(SendHint(20, 0, 1))[1]
    kinds = [event.kind for event in events] + bots_events(host)
    assert [kinds.count(kind) for kind in ("placed", "stowed", "solved")] == [4, 0, 1]


@pytest.mark.parametrize("seed", range(6))
def test_a_duels_second_puzzle_is_turned_and_a_head_start_stands_on_the_floor(seed):
    twist = ["none", "spare", "islands"][seed % 3]
    duel = {"contest": "duel", "mode": "table", "level": "hard,kids", "twist": twist, "seed": seed}
    host = host_for(grid="blocks", **duel)
    dealt = Deal(next_deal(host.state))
    assert read_logged_command(loads(write_command(dealt))) == dealt
    strong, weak = advance(host).attempts
    assert weak.puzzle.outline in [BLOCKS.posed(strong.puzzle.outline, turn) for turn in (1, 3)]
    assert plain_blocks.count(weak.puzzle) == plain_blocks.count(strong.puzzle)
    assert [BLOCKS.spot(cubes)[2] for _, cubes in weak.stack] == [0, 0]
    assert complete(weak.puzzle, weak.position)
    tile = weak.stack[0].tile
    host.submit(Stow(1, 1, tile, BLOCKS.turned(weak.poses[tile])))
    host.submit(Clear(2, 1))
    cleared = host.state.attempts[1]
    assert (cleared.stack, cleared.poses) == (weak.stack, weak.poses)


def test_a_head_start_gives_no_block_from_the_top_layer():
    dealt = round_with("BV3-BL4-BS4-BU5_xxx.xxx.xxo_blocks")
    first_block = next(solutions(dealt.boards[0].puzzle(dealt.symbol)))[0]
    assert BLOCKS.spot(first_block.cells)[2] == 1
    weak, _ = CONTESTS["duel"].handed_out(dealt, ("easy", "hard")).boards
    assert [BLOCKS.spot(cubes)[2] for _, cubes in weak.given] == [0]


def test_a_guest_solves_and_its_largest_update_is_well_within_what_it_accepts(ask):
    parameters = {"mode": "devices", "players": "Ada,", "grid": "blocks", "level": "kids,expert"}
    ask(start_request(parameters_of(**parameters)))
    ask(command("join", seat=1, name="", animal="fox"))
    while not (reply := ask(command("next")))["view"]["running"]:
        pass
    view = reply["guests"][0]["view"]
    (seat,), filling = view["seats"], view["device"]["solutions"][0]
    goals = {index: set() for index in range(5)}
    for digit, cube in zip(filling, seat["outline"], strict=True):
        goals[int(digit)].add(tuple(cube))
    for index in sorted(goals, key=lambda each: BLOCKS.spot(goals[each])[2]):
        row, column, _ = spot = BLOCKS.spot(goals[index])
        poses = enumerate(seat["tiles"][index]["poses"])
        pose = next(
            n for n, each in poses if plain_blocks.moved(each["squares"], spot) == goals[index]
        )
        lay = {"do": "lay", "at": 5, "seat": 1, "tile": index, "pose": pose}
        move = {**lay, "row": row, "column": column}
        (news,) = ask({"op": "relay", "seat": 1, "go": view["device"]["go"], "command": move})[
            "guests"
        ]
        assert len(json.dumps(news)) < GUESTS_LIMIT / 2
    assert news["view"]["seats"][0]["status"] == "solved"


def test_what_a_long_search_found_is_saved_with_its_layers(monkeypatch):
    monkeypatch.setattr(searching, "SLICE_STEPS", 1)
    whole_search.cache_clear()
    host, found = host_for(mode="solo", puzzle=FLAT_BLOCKS), None
    run = advance(host)
    while found is None:
        _, found = searching.search_a_slice(run)
    solution = whole_search(run.attempt.puzzle).solution
    assert searching.with_finding(run, found).attempt.solution == solution
    without_layers = ",".join(place[:-2] for place in found.solution.split(","))
    for damaged in (without_layers, f"{found.solution} 0", "0 0 0"):
        with pytest.raises(Refusal, match="solution"):
            searching.with_finding(run, Searched("solvable", damaged))


def fixture_save():
    return (FIXTURES / "save-9-blocks.jsonl").read_text(encoding="utf-8")


def test_a_saved_duel_opens_with_its_head_start_and_its_heap():
    strong, weak = saves.restore(fixture_save()).host.state.attempts
    assert [BLOCKS.spot(cubes)[2] for _, cubes in strong.stack] == [0, 2, 4]
    assert (weak.stack, len(weak.stack)) == (weak.board.given, 2)


@pytest.mark.parametrize(
    ("right", "damaged"),
    [
        ('"poses":[', '"poses":[24,'),
        ('"pose":0', '"pose":24'),
        ("_blocks", "_blocks3"),
        ("_blocks", ""),
        ('"given":[', '"given":[{"tile":0,"row":9,"column":0},'),
    ],
)
def test_a_damaged_save_is_refused(ask, right, damaged):
    save = fixture_save()
    assert ask(opening(save.replace(right, damaged)))["problem"]["code"] == "damaged-save"


def test_a_saved_game_of_blocks_travels_in_a_backup():
    tablet, phone = Device(), Device()
    tablet.stored |= {"game:duel": "{}", "save:duel": fixture_save()}
    (game,) = phone.take(tablet.export())["games"]
    arrived, original = (saves.restore(each).host.state for each in (game["save"], fixture_save()))
    assert arrived.attempts == original.attempts
