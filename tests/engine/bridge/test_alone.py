"""Playing alone fits who is playing: the journey and its detours, the day's sizes, and Rush."""

import json
import os
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

import plain_solver
from families import stored_family
from playing import advance, host_for, solve, solving_moves, start_request
from tooling.breadth import SWITCH
from ubongo.dealing.boards import LEVELS
from ubongo.dealing.detours import detour
from ubongo.game.commands import AskHint, Clear, GiveUp, Lay, Next, Stow, Tick, Undo
from ubongo.game.host import Host, alarm
from ubongo.storage.codec import write_command
from ubongo.storage.parameters import read_settings
from ubongo.storage.saves import restore
from ubongo.tiling.notation import to_code

FIXTURES = Path(__file__).parents[2] / "fixtures"
TILES = dict(zip(LEVELS, range(2, 6), strict=True))


class Player:
    """Plays through the bridge as the page does, and keeps their records."""

    def __init__(self, ask, level="easy", records=""):
        self.ask, self.level, self.text, self.today = ask, level, records, "2031-04-05"

    def start(self, **asked):
        parameters = {"mode": "solo", "level": self.level} | {k: str(v) for k, v in asked.items()}
        reply = self.ask(start_request(parameters, self.text) | {"today": self.today})
        self.host, self.view = Host(read_settings(reply["parameters"])), reply["view"]
        self.earned, self.dealt, self.save = [], [], [reply["save"]]
        return self.view

    def do(self, *commands):
        for command in commands:
            self.host.submit(command)
            before = self.view["milestone"]
            reply = self.ask({"op": "command", "command": json.loads(write_command(command))})
            self.view = reply["view"]
            self.save += reply["log"]
            if self.view["milestone"] != before:
                request = {"op": "record", "seat": 0, "records": self.text, "today": self.today}
                reply = self.ask(request)
                self.text, self.earned = reply["texts"]["first"], reply["earned"]
        return self.view

    def play(self, pace=1000, hints=0, **asked):
        self.start(**asked)
        while (run := self.host.state).phase != "over":
            if run.running:
                self.dealt.append(run.attempt.puzzle)
                self.do(*[AskHint(run.clock)] * hints, *solving_moves(run, 0, run.clock + pace))
            else:
                self.do(Next())
        return self.view

    @property
    def records(self):
        request = {"records": self.text, "today": self.today, "level": self.level}
        return self.ask({"op": "records", **request})["records"]

    def land(self, stop):
        return self.ask({"op": "land", "records": self.text, "stop": stop})["land"]

    @property
    def gems(self):
        return sum(badge["bright"] for badge in self.view["merits"])

    @property
    def told(self):
        return [badge["words"] for badge in self.earned]


def open_ones(places):
    return [each["number"] for each in places if each["open"]]


@pytest.mark.parametrize(
    ("level", "first", "height"),
    [("kids", 1, 0), ("easy", 61, 5), ("hard", 151, 10), ("expert", 271, 15)],
)
def test_the_journey_and_practice_start_by_the_level(ask, level, first, height):
    player = Player(ask, level)
    assert player.records["journey"]["next"] == first
    assert player.start(menu_form="journey")["title"]["count"] == first
    rung = player.start(menu_form="practice")["rung"]
    assert rung == {"level": level, "number": 1, "of": 5, "height": height}
    player.play(journey=200, hints=1)
    assert player.records["journey"]["next"] == 201


def test_a_ruby_leaps_and_what_it_leaps_over_stays_open(ask):
    player = Player(ask, "kids")
    assert player.play(menu_form="journey")["again"]["journey"] == "4"
    assert player.play(journey=4, pace=10**6)["again"]["journey"] == "5"
    assert (open_ones(player.land(1)["stops"]), player.records["journey"]["next"]) == (
        [1, 2, 3, 4, 5],
        5,
    )
    player.play(journey=4)
    assert player.records["journey"]["next"] == 7


@pytest.mark.parametrize(
    ("stop", "pace", "onward", "ends"),
    [
        (27, 1, 30, False),
        (28, 1, 31, True),
        (30, 10**6, 31, True),
        (359, 1, 360, False),
        (360, 1, 1, True),
    ],
)
def test_the_end_of_a_land(ask, stop, pace, onward, ends):
    view = Player(ask).play(journey=stop, pace=pace)
    place = view["place"]
    assert (int(view["again"]["journey"]), place["ends_land"]) == (onward, ends)
    assert place["is_summit"] == (stop == 360)
    assert place["hops"] == list(range(stop + 1, onward + 1))


@pytest.mark.parametrize("place", [{"journey": 70}, {"detour": 12}])
def test_a_solution_that_hints_have_shown_gives_no_ruby_that_day(ask, place):
    player = Player(ask)
    player.start(**place)
    assert player.do(Next())["ruby_until"] > 0
    assert player.do(*[AskHint(0)] * 3)["ruby_until"] is None  # and the game is left here
    assert player.start(**place)["caution"]["words"] == "journey.shown"
    player.play(**place)
    assert (player.gems, player.told) == (2, ["journey.shown"])
    player.today = "2031-04-06"
    player.play(**place)
    assert player.gems == 3


def test_a_hint_that_gives_no_place_away_leaves_the_ruby_to_be_won(ask):
    player = Player(ask)
    player.play(journey=70, hints=1)
    player.play(journey=70)
    assert player.gems == 3


def test_an_easier_land_is_offered_once_after_two_struggles_in_a_row(ask):
    player, offers = Player(ask, "expert"), []
    for stop, how in enumerate(
        [{"hints": 1}, {}, {"hints": 1}, {"pace": 10**6}, {"hints": 1}], 271
    ):
        player.play(journey=stop, **how)
        offers.append([each["offer"] for each in player.earned if "offer" in each])
    assert offers == [[], [], [], [{"land": 5, "stop": 151}], []]
    for stop in (1, 2):
        player.play(journey=stop, hints=1)
        assert player.told == []


def test_detours_open_with_the_path_and_the_picture_with_thirty_points(ask):
    player = Player(ask, "kids")
    assert open_ones(player.land(1)["detours"]) == []
    player.play(journey=1)
    assert player.play(detour=1)["again"]["menu_form"] == "journey"
    player.play(journey=4)
    land = player.land(1)
    assert (open_ones(land["detours"]), land["points"], land["picture"]["open"]) == ([1], 27, False)
    player.play(journey=7, hints=1)
    assert not player.land(1)["picture"]["open"]
    player.play(journey=7, pace=10**6)
    assert player.land(1)["picture"]["open"]
    laid = player.play(detour=5)["review"][0]["board"]["tiles"]
    (animal,) = player.records["journey"]["animals"]
    assert [tile["cells"] for tile in animal["tiles"]] == [tile["left"]["cells"] for tile in laid]
    assert player.records["journey"]["next"] == 8


@pytest.mark.parametrize("first", range(1, 360, 30))
def test_each_solve_fills_more_of_the_animal_which_is_full_just_when_it_opens(ask, first):
    player, filled = Player(ask), []
    assert player.land(first)["filling"] == []
    for stop in range(first, first + 4):
        player.play(journey=stop)
        land = player.land(first)
        assert len(land["filling"]) > len(filled)
        assert land["filling"][: len(filled)] == filled
        filled = land["filling"]
        is_full = sorted(each["cell"] for each in filled) == land["picture"]["outline"]
        assert is_full == land["picture"]["open"] == (stop == first + 3)
    assert {each["gem"] for each in filled} == {"emerald", "sapphire", "ruby"}


def test_every_detour_is_played_recorded_and_restored(ask):
    player = Player(ask)
    for number in range(1, 61):
        view = player.play(detour=number)
        assert (player.dealt, player.gems) == (list(detour(number).stages), 3)
        assert restore("\n".join(player.save))[0].state.outcomes == player.host.state.outcomes
        assert view["retry"]["detour"] == str(number)
        shown = player.land(view["place"]["stop"])
        mine = next(
            each for each in [*shown["detours"], shown["picture"]] if each["number"] == number
        )
        cells = [tuple(cell) for tile in mine["solution"] for cell in tile["cells"]]
        assert sorted(cells) == sorted(player.dealt[-1].outline)
    assert len(player.records["journey"]["animals"]) == 12


def test_clearing_a_picture_brings_its_given_tiles_back_and_undo_takes_that_back():
    host = host_for(mode="solo", detour=5)
    start = advance(host).attempt
    assert start.stack == detour(5).given != ()
    host.submit(Stow(0, 0, start.stack[0].tile, 7))
    moved = host.state.attempt
    lies = []
    for command in (Clear(0, 0), Undo(0, 0), Undo(0, 0), Undo(0, 0)):
        host.submit(command)
        lies.append((host.state.attempt.stack, host.state.attempt.poses))
    assert lies == [(each.stack, each.poses) for each in (start, moved, start, start)]


def test_undo_in_a_match_is_for_one_seat():
    host = host_for(mode="table", players="A,B")
    advance(host)
    for command in (Lay(1, 0, 0, 0, -1, 0), Lay(2, 1, 0, 0, -1, 0), Undo(3, 0)):
        host.submit(command)
    assert [len(attempt.stack) for attempt in host.state.attempts] == [0, 1]


def dealt_on(day, tier):
    host, puzzles = host_for(mode="solo", daily=day, tier=tier), []
    advance(host)
    while host.state.running:
        puzzles.append(host.state.attempt.puzzle)
        host.submit(GiveUp(0))
    return puzzles


@pytest.mark.parametrize(
    ("tier", "fortnight", "year"),
    [
        ("small", "c6987a4d1b86d99c", "d7afbc21129adb37"),
        ("usual", "8190ced54aa9b3a0", "61131f12be4ecb39"),
        ("big", "393f10ac60f92854", "b43786193ca22048"),
    ],
)
def test_each_size_keeps_its_promise_and_its_days(tier, fortnight, year):
    days, pinned = (365, year) if os.environ.get(SWITCH) else (14, fortnight)
    codes = []
    for day in range(days):
        puzzles = dealt_on(date(2027, 1, 1) + timedelta(day), tier)
        sizes = [len(puzzle.tiles) for puzzle in puzzles]
        assert all(map(plain_solver.is_solvable, puzzles))
        if tier == "big":
            assert (len(sizes), min(sizes)) == (5, 4)
            assert len({each.twist for each in puzzles}) > 1 < len({each.grid for each in puzzles})
        else:
            assert sizes == {"small": [2, 2, 3], "usual": [2, 3, 4, 4, 5]}[tier]
        codes += map(to_code, puzzles)
    assert sha256(" ".join(codes).encode()).hexdigest()[:16] == pinned


def test_any_size_keeps_the_streak_and_a_day_counts_once(ask):
    player = Player(ask)
    for day, tier in enumerate(("small", "big", "usual"), 5):
        player.today = f"2031-04-0{day}"
        link = player.play(daily=player.today, tier=tier)["challenge"]["parameters"]
        assert link.get("tier", "usual") == tier
    assert player.records["standings"]["daily"][0]["count"] == 3
    assert player.start(daily=player.today, tier="small")["caution"]["words"] == "daily.counted"
    assert player.play(daily=player.today, tier="small", beat=10**6)["verdict"] == "won"
    assert player.play(daily=player.today, tier="small", beat=10**6)["verdict"] == "rehearsed"
    assert [day["tier"] for day in player.records["week"][-4:]] == [None, "small", "big", "usual"]


@pytest.mark.parametrize(
    "asked", [{"tier": "huge"}, {"detour": 61}, {"rush": 3}, {"detour": 1, "twist": "spare"}]
)
def test_what_cannot_be_is_refused(ask, asked):
    parameters = {"mode": "solo"} | {name: str(value) for name, value in asked.items()}
    assert ask(start_request(parameters))["problem"]["value"] == str(list(asked.values())[-1])


def test_a_solve_buys_sand_a_skip_costs_it_and_the_last_puzzle_is_shown_solved(ask):
    player = Player(ask)
    start = player.start(rush="easy")["limit"]
    player.do(Next())
    solved = player.do(*solving_moves(player.host.state, 0, 9000))
    assert solved["limit"] - start == solved["bought"] > 20_000
    skipped = player.do(Next(), GiveUp(10_000))
    assert skipped["limit"] - solved["limit"] == skipped["bought"] == -10_000
    out = player.do(Next(), Tick(skipped["limit"] + 1))
    assert all(tile["fits"] for tile in out["skipped"]["tiles"])
    over = player.do(Next())
    assert (over["phase"], over["result"], player.told) == ("over", 1, [])
    assert player.records["tables"][0]["best"] == 1
    assert over["challenge"]["parameters"].items() >= {"rush": "easy", "beat": "1"}.items()
    assert "seed" not in over["again"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_rush_grows_harder_stays_near_its_level_and_ends_even_for_the_quickest(level):
    host, sizes = host_for(mode="solo", rush=level), []
    while (run := advance(host)).running:
        sizes.append(len(run.attempt.puzzle.tiles))
        if (due := alarm(run)) <= run.clock + 12_000:
            host.submit(Tick(due))
        else:
            solve(host, at=run.clock + 12_000)
    assert sizes == sorted(sizes)
    assert TILES[level] - 1 <= sizes[0] < sizes[-1] <= TILES[level] + 1
    assert run.clock < 360_000


def test_a_friend_is_dealt_the_same_rush_and_may_skip(ask):
    def rush(*moves, **beat):
        player = Player(ask)
        player.start(rush="kids", seed="same", **beat)
        for move in moves:
            if not player.view["running"]:
                player.do(Next())
            player.do(*(solving_moves(player.host.state) if move else [GiveUp(1000)]))
        player.do(Next())
        player.do(Tick(player.view["alarm"]), Next())
        return [each.puzzle for each in player.host.state.outcomes], player.view["verdict"]

    assert rush(False, True, True, beat=1) == (rush(True, True, True)[0], "won")


def test_a_rush_with_nothing_solved_is_no_challenge(ask):
    player = Player(ask)
    player.start(rush="kids")
    player.do(Next())
    view = player.do(Tick(player.view["alarm"]), Next())
    assert (view["phase"], view["challenge"]) == ("over", None)


def test_the_youngest_see_no_die_and_no_sets(ask):
    for level, has_them in (("kids", False), ("easy", True)):
        player = Player(ask, level)
        player.start(puzzles=5)
        view = player.do(Next(), Next())
        assert [bool(view["symbol"]), bool(view["seats"][0]["sets"]), view["rolls"]] == [
            has_them
        ] * 3


def test_twelve_players_with_everything_take_under_a_megabyte():
    stored = stored_family(12, 360, 3 * 365, date(2031, 4, 5))
    assert len(json.loads(stored["records"])["detours"].split()) == 60
    assert 2 * sum(len(key) + len(text) for key, text in stored.items()) < 10**6


def test_a_saved_detour_opens():
    run = restore((FIXTURES / "save-9-detour.jsonl").read_text(encoding="utf-8"))[0].state
    assert (run.solved, run.settings.past, run.attempt.puzzle) == (1, "shown", detour(5).stages[0])
