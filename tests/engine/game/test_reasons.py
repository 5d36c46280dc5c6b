"""Every reason that a hint gives is checked by brute force, in positions reached at random."""

from random import Random

import pytest

import plain_blocks
import plain_solver
from breadth import tries
from playing import advance, host_for, solving_moves
from ubongo.dealing.rounds import deal_rounds
from ubongo.game.commands import AskHint, Clear, Lay, Stow
from ubongo.game.hints import hint, place_still_shown
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.laying import how_to_lay

TWISTS = ["none", "spare", "islands", "one-side"]


class Truth:
    """What brute force says about a position. `moves` may be given if they are already known."""

    def __init__(self, puzzle, laid, moves=None):
        self.puzzle, self.laid, self.rules = puzzle, laid, plain_solver.rules_of(puzzle)
        self.free = puzzle.outline.difference(*laid.values())
        self.left = {n: each for n, each in plain_solver.shapes_of(puzzle).items() if n not in laid}
        if moves is None:
            moves = {(n, cells) for n, shape in self.left.items() for cells in self.places(shape)}
        self.moves = moves

    def places(self, shape):
        return plain_solver.places(
            shape, self.free, flip=self.rules["flip"], grid=self.rules["grid"]
        )

    def pockets(self):
        return plain_solver.pockets(self.free, self.rules["grid"])

    def is_live(self):
        return bool(plain_solver.fillings(self.free, self.left, **self.rules))

    def can_land(self, _cells):
        return True

    def after(self, tile, cells):
        moves = {move for move in self.moves if move[0] != tile and cells.isdisjoint(move[1])}
        return type(self)(self.puzzle, {**self.laid, tile: cells}, moves)

    def needs(self, tile):
        return all(tile in each for each in plain_solver.choices_of_area(self.left, len(self.free)))

    def has(self, kind, cells, tile):
        if kind == "bare":
            return cells and cells <= self.free.difference(*(under for _, under in self.moves))
        if kind == "misfit":
            return tile in self.left and self.needs(tile) and tile not in dict(self.moves)
        is_pocket = cells in (self.free, *self.pockets())
        return is_pocket and not plain_solver.choices_of_area(self.left, len(cells))

    def is_plainly_dead(self):
        return (
            any(self.has("bare", {cell}, None) for cell in self.free)
            or any(self.has("misfit", None, tile) for tile in self.left)
            or any(self.has("pocket", each, None) for each in (self.free, *self.pockets()))
        )

    def ways(self, cells, tile):
        return {move for move in self.moves if move[0] == tile or cells & move[1]}

    def subjects(self, dead):
        """Return the ways of each question whose every way is dead, or can be laid now."""
        tiles = [(frozenset(), tile) for tile in self.left if self.needs(tile)]
        every = [self.ways(*each) for each in tiles + [({cell}, None) for cell in self.free]]
        hanging = {move for move in self.moves - dead if not self.can_land(move[1])}
        return [ways for ways in every if not ways & hanging]

    def short_reasons(self):
        after = {move: self.after(*move) for move in self.moves}
        dead = {move for move in after if after[move].is_plainly_dead()}
        few = [ways for ways in self.subjects(dead) if len(ways & dead) <= 3]
        return [ways for ways in few if all(after[move].is_live() for move in ways - dead)], dead


class TruthOfBlocks(Truth):
    def places(self, shape):
        return plain_blocks.places(shape, self.free)

    def pockets(self):
        return plain_blocks.pockets(self.free)

    def is_live(self):
        return bool(list(plain_blocks.fillings(self.free, self.left, spare=self.rules["spare"])))

    def can_land(self, cells):
        return plain_blocks.landed(cells, self.puzzle.outline - self.free) == cells


def truth_of(puzzle, laid):
    return (TruthOfBlocks if puzzle.grid.name == "blocks" else Truth)(puzzle, laid)


def check(reason, attempt):
    truth = truth_of(attempt.puzzle, {n: each for n, each in enumerate(attempt.position) if each})
    kind, cells, tile, ways = reason
    if kind in ("bare", "misfit", "pocket"):
        assert truth.has(kind, cells, tile)
        assert not truth.is_live()
    elif kind == "deep":
        assert not truth.is_live()
        assert not truth.is_plainly_dead()
    elif kind == "loose":
        assert attempt.cells_under(tile) & truth.free
        assert attempt.position[tile] is None
    else:
        assert truth.is_live()
        assert {way[:2] for way in ways} == truth.ways(cells, tile)
        short, dead = truth.short_reasons()
        for way in ways:
            assert truth.after(*way[:2]).has(*way.flaw) if way.flaw else way[:2] not in dead
        if kind == "try":
            assert not short
            fewest = min(len(each - dead) for each in truth.subjects(dead))
            assert sum(not way.flaw for way in ways) == fewest
        else:
            assert truth.ways(cells, tile) in short
            assert len(ways) == min(map(len, short))


def lay(host, tile, cells):
    host.submit(Lay(0, 0, tile, *how_to_lay(host.state.attempt.puzzle, tile, cells)))


def move_at_random(host, random):
    attempt = host.state.attempt
    truth = truth_of(attempt.puzzle, dict(attempt.stack))
    tile = random.randrange(len(attempt.puzzle.tiles))
    if random.random() < 0.15:
        row, column = random.randint(-1, 3), random.randint(-1, 4)
        column += attempt.puzzle.grid.kind((row, column))
        host.submit(Lay(0, 0, tile, random.randrange(4), row, column))
    elif truth.moves and random.random() < 0.7:
        moves = sorted(truth.moves, key=lambda move: (move[0], sorted(move[1])))
        sensible = [move for move in moves if not truth.after(*move).is_plainly_dead()]
        lay(host, *random.choice(sensible if sensible and random.random() < 0.5 else moves))
    else:
        host.submit(Stow(0, 0, tile, 0))


def ask(host):
    host.submit(AskHint(0))
    return hint(host.state.attempt)


def follow_hints(host):
    for _ in range(6 * len(host.state.attempt.puzzle.tiles)):
        if not host.state.running:
            return
        which, where = [ask(host) for _ in range(3)][1:]
        assert which.tile == where.tile
        if where.advice == "place":
            attempt = host.state.attempt
            turns = attempt.puzzle.grid.same_side(attempt.poses[where.tile])
            by_turning = map(attempt.puzzle.tiles[where.tile].posed, turns)
            assert where.needs_flip == (
                attempt.puzzle.grid.normalised(where.cells) not in by_turning
            )
            lay(host, where.tile, where.cells)
            assert host.state.attempt.position[where.tile] == where.cells
        else:
            assert where.advice == "lift"
            host.submit(Stow(0, 0, where.tile, 0))
    raise AssertionError("the hints go round in a circle")


def checked_reasons(random, **parameters):
    """Check the hints of a puzzle between random moves, then follow them. Yield each reason."""
    host = host_for(mode="solo", **parameters)
    advance(host)
    for _ in range(8):
        if host.state.running and place_still_shown(host.state.attempt):
            host.submit(Clear(0, 0))
        if host.state.running:
            reason = ask(host).reason
            check(reason, host.state.attempt)
            yield reason
            move_at_random(host, random)
    follow_hints(host)
    assert host.state.attempt.solved


def test_every_reason_is_true_and_following_hints_ends_in_a_solution():
    kinds = set()
    for game in range(tries(96)):
        level = ["easy", "hard", "hard", "kids", "expert"][game % 5]
        puzzle = {"level": level, "twist": TWISTS[game % 4], "grid": list(FLAT_GRIDS)[game % 3]}
        kinds |= {reason.kind for reason in checked_reasons(Random(game), seed=game, **puzzle)}
    assert kinds >= {"bare", "deep", "loose", "cell", "tile", "try"}


def test_every_reason_about_blocks_is_true_and_each_hinted_block_lands_in_its_place():
    reasons = []
    for game in range(tries(48)):
        level = ["easy", "kids", "easy", "hard"][game % 4]
        puzzle = {"level": level, "twist": TWISTS[game % 3], "grid": "blocks"}
        reasons += checked_reasons(Random(game), seed=game, **puzzle)
    assert {reason.kind for reason in reasons} >= {"bare", "deep", "loose", "cell", "tile", "try"}
    assert {layer for reason in reasons for _, _, layer in reason.cells} == {0, 1}


@pytest.mark.parametrize(
    ("puzzle", "kind"),
    [("I3-I2-I2-I2_xxxxxxxxx", "pocket"), ("I2-I4-I2_xxxxxxxx", "misfit")],
)
def test_the_rarer_flaws_are_named_where_every_cell_has_a_way(puzzle, kind):
    host = host_for(mode="solo", puzzle=puzzle)
    advance(host)
    host.submit(Lay(0, 0, 0, 0, 0, 3))
    reason = ask(host).reason
    check(reason, host.state.attempt)
    assert reason.kind == kind


def test_the_steps_are_why_which_and_where_and_only_the_last_gives_the_place():
    host = host_for(mode="solo", level="hard")
    host.submit(solving_moves(advance(host))[0])
    steps = [ask(host) for _ in range(3)]
    assert [step.advice for step in steps] == ["why", "take", "place"]
    assert [(step.tile is None, step.cells is None) for step in steps] == [
        (True, True),
        (False, True),
        (False, False),
    ]
    lay(host, steps[2].tile, steps[2].cells)
    assert hint(host.state.attempt) is None


@pytest.mark.parametrize("twist", TWISTS)
@pytest.mark.parametrize("level", ["kids", "easy", "hard", "expert"])
def test_a_puzzle_that_needs_no_guess_has_a_short_reason_for_every_move(twist, level):
    (dealt,) = deal_rounds("no guess", (level,), 1, twist, no_guess=True)
    truth = Truth(dealt.boards[0].puzzle(dealt.symbol), {})
    while truth.free:
        short, dead = truth.short_reasons()
        assert short
        truth = truth.after(*min(min(short, key=len) - dead, key=str))
