"""Two players, one puzzle and no hourglass. The first to finish five times wins."""

from dataclasses import replace

from ....dealing.boards import LEVELS, Board, Level, Round, Symbol
from ....dealing.head_start import right_side_up, with_head_start
from ....tiling.checker import Laid
from ....tiling.puzzle import Puzzle
from ....tiling.shapes import Pose, extent
from ...settings import Player, Seats
from ...tuning import Tuning
from .contest import Contest, Standing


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
        """Return the first seat to finish, which is also its side, or None if nobody did."""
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
        """Return the players without time limits."""
        return tuple(replace(player, seconds=0) for player in players)

    @classmethod
    def dealt_levels(cls, levels: tuple[Level, ...]) -> tuple[Level, ...]:
        """Return the harder of the two levels, because both players share one puzzle."""
        return (max(levels, key=LEVELS.index),)

    @classmethod
    def handed_out(cls, dealt: Round, levels: tuple[Level, ...]) -> Round:
        """Give both seats the one dealt board. The second seat's copy is turned or mirrored.

        The player at the lower level gets a head start.
        """
        (board,), symbol = dealt.boards, dealt.symbol
        copies = (board, _disguised(board, symbol))
        hardest = max(map(LEVELS.index, levels))
        boards = (
            _evened_out(copy, symbol, level, hardest - LEVELS.index(level))
            for copy, level in zip(copies, levels, strict=True)
        )
        return Round(symbol, tuple(boards))


def _disguised(board: Board, symbol: Symbol) -> Board:
    """Return a turned or mirrored copy of a board, so that a player cannot copy their rival.

    The tiles in the tray change in the same way, so both boards need the same turns and flips.
    """
    puzzle = board.puzzle(symbol)
    grid, disguise = puzzle.grid, _best_disguise(puzzle)
    poses = [
        grid.pose_of(tile.shape, grid.posed(tile.posed(pose), disguise))
        for tile, pose in zip(puzzle.tiles, board.starting_poses(symbol), strict=True)
    ]
    unused_poses = board.poses[len(poses) :]
    moved = dict(zip(sorted(board.outline), grid.in_order(board.outline, disguise), strict=True))
    given = tuple(
        Laid(tile, frozenset(moved[cell] for cell in cells)) for tile, cells in board.given
    )
    outline = frozenset(moved.values())
    return replace(board, outline=outline, poses=(*poses, *unused_poses), given=given)


def _best_disguise(puzzle: Puzzle) -> Pose:
    """Return the turn or mirror image that best hides that two boards have the same outline.

    Half a turn is never chosen, because it is what a player sees across the table anyway. A board
    of blocks is only turned, because its mirror image would need the blocks' mirror images.
    """
    grid, outline = puzzle.grid, puzzle.outline
    obvious_poses = (0, grid.turns // 2)
    obvious_outlines = [grid.posed(outline, pose) for pose in obvious_poses]

    def drawbacks(pose: Pose) -> tuple[bool, bool, int]:
        changed = grid.posed(outline, pose)
        is_unmirrored = pose < grid.turns
        height_change = abs(extent(changed)[0] - extent(outline)[0])
        return changed in obvious_outlines, is_unmirrored, height_change

    poses = (pose for pose in grid.outline_poses() if pose in puzzle.poses)
    return min((pose for pose in poses if pose not in obvious_poses), key=drawbacks)


def _evened_out(board: Board, symbol: Symbol, level: Level, levels_below: int) -> Board:
    """Return a board with a tile laid for each level that its player is below the rival."""
    if not levels_below:
        return board
    board = with_head_start(board, symbol, levels_below)
    return right_side_up(board, symbol) if level == "kids" else board
