"""Two players, one puzzle and no hourglass. The first to finish five times wins."""

from dataclasses import replace
from itertools import combinations

from ....dealing.boards import LEVELS, Board, Level, Round, Symbol
from ....dealing.sides import right_side_up
from ....tiling.checker import Laid
from ....tiling.puzzle import Puzzle
from ....tiling.shapes import Pose, extent
from ....tiling.solver import solutions
from ...settings import Player, Seats
from ...tuning import Tuning
from .contest import Contest, Standing

LEAST_TO_LAY = 2


class Duel(Contest):
    name = "duel"
    order = 3
    sizes = range(2, 3)
    is_sudden = True
    is_open_ended = True  # both may give a round up

    @classmethod
    def sides(cls, _players: int) -> tuple[Seats, ...]:
        return (0,), (1,)

    @classmethod
    def taker(cls, finishers: Seats, _players: int) -> int | None:
        return finishers[0] if finishers else None

    @classmethod
    def goal(cls, standing: Standing) -> int:
        return standing.tuning.duel_goal

    @classmethod
    def is_decided(cls, standing: Standing) -> bool:
        return cls.goal(standing) in cls.tally(standing)

    @classmethod
    def timed(
        cls, players: tuple[Player, ...], _strength: int, _tuning: Tuning
    ) -> tuple[Player, ...]:
        return tuple(replace(player, seconds=0) for player in players)

    @classmethod
    def dealt_levels(cls, levels: tuple[Level, ...]) -> tuple[Level, ...]:
        return (max(levels, key=LEVELS.index),)

    @classmethod
    def handed_out(cls, dealt: Round, levels: tuple[Level, ...]) -> Round:
        (board,), symbol = dealt.boards, dealt.symbol
        hardest = max(map(LEVELS.index, levels))
        boards = (
            _with_head_start(each, symbol, level, hardest - LEVELS.index(level))
            for each, level in zip((board, _disguised(board, symbol)), levels, strict=True)
        )
        return Round(symbol, tuple(boards))


def _disguised(board: Board, symbol: Symbol) -> Board:
    """The tray is changed as the outline is, so that both need the same turns and flips."""
    puzzle = board.puzzle(symbol)
    grid, change = puzzle.grid, _disguise(puzzle)
    starts = zip(puzzle.tiles, board.poses, strict=False)
    poses = [
        grid.pose_of(tile.shape, grid.posed(tile.posed(pose), change)) for tile, pose in starts
    ]
    outline = grid.posed(board.outline, change)
    return replace(board, outline=outline, poses=(*poses, *board.poses[len(poses) :]))


def _disguise(puzzle: Puzzle) -> Pose:
    """A mirror where tiles may be flipped. Across a table, half a turn would hide nothing."""
    grid, outline = puzzle.grid, puzzle.outline
    plain = (0, grid.turns // 2)
    familiar = [grid.posed(outline, pose) for pose in plain]

    def drawbacks(pose: Pose) -> tuple[bool, bool, int]:
        changed = grid.posed(outline, pose)
        return changed in familiar, pose < grid.turns, abs(extent(changed)[0] - extent(outline)[0])

    return min((pose for pose in puzzle.poses if pose not in plain), key=drawbacks)


def _with_head_start(board: Board, symbol: Symbol, level: Level, levels_below: int) -> Board:
    """A tile for each level, from the rim, so that what is left hangs together."""
    if not levels_below:
        return board
    board = right_side_up(board, symbol) if level == "kids" else board
    puzzle = board.puzzle(symbol)
    laid = [Laid(puzzle.tiles.index(tile), cells) for tile, cells in next(solutions(puzzle))]
    given = min(
        combinations(laid, min(levels_below, len(laid) - LEAST_TO_LAY)),
        key=lambda some: len(puzzle.grid.parts(puzzle.outline.difference(*dict(some).values()))),
    )
    poses = list(board.poses)
    for tile, cells in given:
        poses[tile] = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
    return replace(board, poses=tuple(poses), given=given)
