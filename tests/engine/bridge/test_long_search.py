"""A large puzzle from a link is searched in slices while it is played, and only once."""

import json

import pytest

from playing import start_request
from ubongo.bridge.entry import Bridge
from ubongo.game import hints
from ubongo.game.solo.searching import SLICE_STEPS
from ubongo.tiling import playable, searches, solver, tightest_first
from ubongo.tiling.notation import from_code

PENTOMINOES = (
    "oxx.xxo.oxo-xxxxx-xxxx.xooo-xxxo.ooxx-xxx.xxo-xxx.oxo.oxo-xox.xxx-xoo.xoo.xxx"
    "-xoo.xxo.oxx-oxo.xxx.oxo-xxxx.oxoo-xxo.oxo.oxx"
)
# Both of the long arms need the one straight tile.
IMPOSSIBLE = f"{PENTOMINOES}_{'x' * 15}.{('x' * 10 + 'ooooo.') * 3}{'x' * 15}"
SOLVABLE = f"{PENTOMINOES}_{'xxxxxxxx.' * 6}xxoxxoxx.xoxxxxox"


def forget_searches():
    """Lose what a reload loses."""
    caches = (searches.whole_search, searches._nearest_search, searches._completion)
    for cache in (*caches, hints._question):
        cache.cache_clear()


class Tab:
    """Asks the bridge as the page does, and counts the positions that each request visits."""

    def __init__(self, monkeypatch):
        self.steps, self.save, self.view, self.bridge = 0, "", None, Bridge()
        for owner, name in ((solver._Search, "moves"), (tightest_first._Search, "fill")):
            monkeypatch.setattr(owner, name, self._counted(getattr(owner, name)))

    def _counted(self, method):
        def counted(*arguments):
            self.steps += 1
            return method(*arguments)

        return counted

    def ask(self, **request):
        self.steps = 0
        reply = json.loads(self.bridge.handle(json.dumps(request)))
        step = reply.get("step") or reply
        if "view" in step:
            self.view = step["view"]
            self.save = "\n".join([step.get("save", self.save), *step["log"]])
        return reply

    def do(self, do, **members):
        return self.ask(op="command", command={"do": do, "at": 0, "seat": 0, **members})

    def start(self, code):
        self.ask(**start_request({"mode": "solo", "puzzle": code}))
        self.do("next")

    def ask_for_the_place(self):
        for _ in range(3):
            self.do("hint")

    def search(self):
        """Return the number of slices that the search took."""
        slices, goes_on = 0, self.view["is_searching"]
        while goes_on:
            reply = self.ask(op="search")
            goes_on = reply["is_searching"]
            for_the_hint = hints.QUICK_STEPS + hints.REASON_STEPS if reply["step"] else 0
            assert self.steps <= SLICE_STEPS + for_the_hint
            slices += 1
        assert not self.view["is_searching"]
        return slices

    def reload(self):
        forget_searches()
        self.bridge = Bridge()
        return self.ask(op="restore", save=self.save, clock=0, unanswered=[], link={})


@pytest.fixture
def tab(monkeypatch):
    """Shorten the first search, which cannot settle these puzzles at its full length either."""
    monkeypatch.setattr(playable, "SEARCH_STEPS", 5_000)
    monkeypatch.setattr(searches, "SOLVER_STEPS", 20_000)
    forget_searches()
    yield Tab(monkeypatch)
    forget_searches()


@pytest.mark.parametrize("form", ["puzzle", "set", "classroom"])
def test_a_link_that_a_short_search_finds_impossible_does_not_start(tab, form):
    reply = tab.ask(**start_request({"mode": "solo", form: "L3-I3_xxx.xxx"}))
    assert reply["problem"] == {"code": "bad-puzzle", "name": form, "value": "no-solution"}


def test_an_impossible_puzzle_is_found_out_and_says_so_unasked(tab):
    tab.start(IMPOSSIBLE)
    assert (tab.view["solvability"], tab.view["hint"]) == ("searching", None)
    assert tab.search() > 1
    assert tab.view["solvability"] == tab.view["hint"]["advice"] == "impossible"
    tab.do("give-up")
    assert (tab.view["phase"], tab.view["is_searching"], tab.steps) == ("over", False, 0)


def test_a_move_during_the_search_takes_no_step(tab):
    tab.start(IMPOSSIBLE)
    tab.ask_for_the_place()
    for column in range(3):
        tab.do("lay", tile=0, pose=0, row=-1, column=column)
        assert (tab.view["hint"]["advice"], tab.steps) == ("searching", 0)


@pytest.mark.parametrize(
    ("code", "limit", "finding", "advice"),
    [
        (IMPOSSIBLE, 100_000, "impossible", "impossible"),
        (IMPOSSIBLE, 10_000, "unknown", "unknown"),
        (SOLVABLE, 100_000, "solvable", "place"),
    ],
    ids=["impossible", "unknown", "solvable"],
)
def test_neither_a_move_nor_a_restore_repeats_the_search(
    tab, monkeypatch, code, limit, finding, advice
):
    monkeypatch.setattr(searches, "WHOLE_PUZZLE_STEPS", limit)
    tab.start(code)
    tab.ask_for_the_place()
    tab.search()
    assert (tab.view["solvability"], tab.view["hint"]["advice"]) == (finding, advice)
    for column in range(3):
        tab.do("lay", tile=0, pose=0, row=-5, column=column)
        assert tab.steps == 0
    tab.reload()
    assert tab.steps == 0
    tab.do("next")
    assert (tab.view["solvability"], tab.view["hint"]["advice"]) == (finding, advice)
    assert (tab.search(), searches.whole_search(from_code(code)).steps) == (0, 0)


def test_hints_solve_a_puzzle_that_took_a_long_search(tab):
    tab.start(SOLVABLE)
    tab.search()
    tab.reload()
    tab.do("next")
    puzzle = from_code(SOLVABLE)
    for _ in puzzle.tiles:
        tab.ask_for_the_place()
        tile, cells = tab.view["hint"]["tile"], frozenset(map(tuple, tab.view["hint"]["cells"]))
        pose = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
        row, column = puzzle.grid.spot(cells)
        tab.do("lay", tile=tile, pose=pose, row=row, column=column)
    assert tab.view["seats"][0]["status"] == "solved"


def test_a_hint_that_needs_a_long_search_comes_in_slices(tab):
    tab.start(SOLVABLE)
    tab.search()
    tab.do("lay", tile=9, pose=0, row=3, column=3)
    tab.do("hint")
    assert tab.view["hint"]["advice"] == "searching"
    assert tab.steps <= hints.QUICK_STEPS
    assert tab.search() > 1
    assert tab.view["hint"]["advice"] == "why"


def test_a_small_puzzle_has_no_news_and_its_replay_needs_no_solver(tab):
    tab.start("O4-I2_xxxx.xxoo")
    assert (tab.view["solvability"], tab.view["is_searching"]) == (None, False)
    tab.do("lay", tile=1, pose=0, row=0, column=1)
    tab.ask_for_the_place()
    tab.do("stow", tile=1, pose=0)
    shown = tab.view["hint"]
    assert shown["advice"] == "place"
    tab.reload()
    assert tab.steps == 0
    tab.do("next")
    assert tab.view["hint"] == shown


@pytest.mark.parametrize("solution", ["", "x", "0 0 0 0", "7 0 0 0", "0 99 0 0,1 0 0 2"])
def test_a_logged_solution_that_is_none_is_refused(tab, solution):
    tab.start("O4-I2_xxxx.xxoo")
    assert tab.do("searched", finding="solvable", solution=solution)["problem"]
