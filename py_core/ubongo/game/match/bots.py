"""Works out the moves of bots, who search as a sensible person does, at their skill's pace.

A bot has no state of its own. Its whole search follows from the seed and the puzzle, and its
progress follows from the time of its last move, so it pauses and reloads with the game. Once a
teammate has sent it a hint, it stops searching and lays only right tiles.
"""

from functools import lru_cache
from typing import NamedTuple, get_args

from ...dealing.effort import tries
from ...dealing.rng import stream
from ...tiling.checker import Laid, Position, Stack, with_tile
from ...tiling.laying import how_to_lay, in_order_of_laying
from ...tiling.puzzle import Puzzle
from ..attempt import Attempt
from ..commands import Lay, Stow, TileCommand
from ..hints import search_near
from ..settings import Skill
from ..tuning import TUNING, Tuning
from .state import Match


class PlannedPosition(NamedTuple):
    """Where a bot's tiles will lie `at` so many milliseconds into its search."""

    at: int
    position: Position


@lru_cache(maxsize=8)
def plan(
    puzzle: Puzzle,
    skill: Skill,
    seed: str,
    number: int,
    seat: int,
    given: Stack = (),
    tuning: Tuning = TUNING,
) -> tuple[PlannedPosition, ...]:
    """Return every position that a bot goes through in round `number`, if it has unlimited time.

    `given` holds the tiles that are already laid when the round begins.
    """
    rng = stream(seed, "bots", number, seat)
    steps: list[PlannedPosition] = []
    pace = _pace(skill, tuning)
    at = pace // 2  # a first look at the board
    in_tray = len(puzzle.tiles) - len(given)
    for position in tries(puzzle, rng, given):
        takes_back = position.count(None) > in_tray
        percent = tuning.bot_take_back if takes_back else 50 + rng.below(101)
        at += pace * percent // 100
        in_tray = position.count(None)
        steps.append(PlannedPosition(at, position))
    return tuple(steps)


def _pace(skill: Skill, tuning: Tuning) -> int:
    """Return the average milliseconds that a bot of this skill takes to lay a tile."""
    return tuning.bot_paces[get_args(Skill).index(skill)]


def next_moves(match: Match) -> list[TileCommand]:
    """Return the next moves of the bot that moves soonest, or [] if no bot moves in time."""
    by_bot = (_next_moves_of(match, seat) for seat in match.solving)
    in_time = (moves for moves in by_bot if moves and not match.is_late(moves[0].seat, moves[0].at))
    return min(in_time, key=lambda moves: moves[0].at, default=[])


def is_stuck(match: Match, seat: int) -> bool:
    """Return whether a seat holds a bot that is at a dead end, about to take a tile back."""
    moves = _next_moves_of(match, seat)
    return bool(moves) and isinstance(moves[-1], Stow)


def lay_a_right_tile(attempt: Attempt, seat: int, at: int) -> list[TileCommand]:
    """Return the moves that take off every wrong tile and lay one more in its right place."""
    solution = search_near(attempt).solution
    if solution is None:
        return []
    places = zip(attempt.position, solution, strict=True)
    kept = tuple(cells if cells == right else None for cells, right in places)
    missing = (Laid(tile, right) for tile, right in enumerate(solution) if right and not kept[tile])
    staying = tuple(laid for laid in attempt.stack if kept[laid.tile])
    first, *_ = in_order_of_laying(attempt.puzzle, staying, missing)
    return _moves_to(with_tile(kept, *first), attempt, seat, at)


def _next_moves_of(match: Match, seat: int) -> list[TileCommand]:
    """Return the moves that take a seat's bot to its next position, or [] for a person's seat."""
    skill, attempt = match.settings.players[seat].bot, match.attempts[seat]
    if skill is None:
        return []
    seed, given, tuning = match.settings.seed, attempt.board.given, match.settings.tuning
    if attempt.hinted:
        return lay_a_right_tile(attempt, seat, attempt.last_move + _pace(skill, tuning))
    # A second chance resumes the search at the point where time ran out.
    spent = (match.hourglass(seat) or 0) if match.second_chance else 0
    for at, wanted in plan(attempt.puzzle, skill, seed, match.round, seat, given, tuning):
        if at - spent <= attempt.last_move:
            continue
        if moves := _moves_to(wanted, attempt, seat, at - spent):
            return moves
    return []


def _moves_to(wanted: Position, attempt: Attempt, seat: int, at: int) -> list[TileCommand]:
    """Return the commands that turn an attempt's position into `wanted`, with removals first.

    The bot keeps a block in mind that would hang in the air, and lays it once another holds it up.
    """
    puzzle, position = attempt.puzzle, attempt.position
    changed = [tile for tile, cells in enumerate(wanted) if cells != position[tile]]
    kept = tuple(laid for laid in attempt.stack if laid.tile not in changed)
    to_lay = (Laid(tile, cells) for tile in changed if (cells := wanted[tile]))
    return [
        *(Stow(at, seat, tile, attempt.poses[tile]) for tile in changed if position[tile]),
        *(
            Lay(at, seat, tile, *how_to_lay(puzzle, tile, cells))
            for tile, cells in in_order_of_laying(puzzle, kept, to_lay)
        ),
    ]
