"""Bots search as a sensible person does, at a pace that their skill sets.

A bot has no state of its own. Its whole effort follows from the seed and the puzzle, and where it
has got to follows from its last move, so it pauses and reloads with the game. Once a teammate
has sent it a hint, it stops searching and lays only right tiles.
"""

from functools import lru_cache
from typing import NamedTuple, get_args

from ...dealing.effort import tries
from ...dealing.rng import stream
from ...tiling.checker import Position, Stack, with_tile
from ...tiling.puzzle import Puzzle
from ..attempt import Attempt
from ..commands import Lay, Stow, TileCommand
from ..hints import search_near
from ..settings import Skill
from ..tuning import TUNING, Tuning
from .state import Match


class PlannedPosition(NamedTuple):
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
    """Every position that a bot goes through in round `number`, given all the time it needs."""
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
    return tuning.bot_paces[get_args(Skill).index(skill)]


def next_moves(match: Match) -> list[TileCommand]:
    """The earliest thing that any bot does next, if it does so in time."""
    moves = (_next_moves(match, seat) for seat in match.solving)
    in_time = (each for each in moves if each and not match.is_late(each[0].seat, each[0].at))
    return min(in_time, key=lambda each: each[0].at, default=[])


def is_stuck(match: Match, seat: int) -> bool:
    """Whether this is a bot at a dead end, about to take a tile back."""
    moves = _next_moves(match, seat)
    return bool(moves) and isinstance(moves[-1], Stow)


def lay_a_right_tile(attempt: Attempt, seat: int, at: int) -> list[TileCommand]:
    """Return the moves that take off every wrong tile and lay one more in its right place."""
    solution = search_near(attempt).solution
    if solution is None:
        return []
    places = zip(attempt.position, solution, strict=True)
    kept = tuple(cells if cells == right else None for cells, right in places)
    tile = next(tile for tile, right in enumerate(solution) if right and not kept[tile])
    return _moves_to(with_tile(kept, tile, solution[tile]), attempt, seat, at)


def _next_moves(match: Match, seat: int) -> list[TileCommand]:
    skill, attempt = match.settings.players[seat].bot, match.attempts[seat]
    if skill is None:
        return []
    seed, given, tuning = match.settings.seed, attempt.board.given, match.settings.tuning
    if attempt.hinted:
        return lay_a_right_tile(attempt, seat, attempt.last_move + _pace(skill, tuning))
    # A second chance takes the search up where the first hourglass ended it.
    spent = (match.hourglass(seat) or 0) if match.second_chance else 0
    for at, wanted in plan(attempt.puzzle, skill, seed, match.round, seat, given, tuning):
        if at - spent > attempt.last_move and wanted != attempt.position:
            return _moves_to(wanted, attempt, seat, at - spent)
    return []


def _moves_to(wanted: Position, attempt: Attempt, seat: int, at: int) -> list[TileCommand]:
    stows: list[TileCommand] = []
    places: list[TileCommand] = []
    for tile, (lying, cells) in enumerate(zip(attempt.position, wanted, strict=True)):
        if lying and lying != cells:
            stows.append(Stow(at, seat, tile, attempt.poses[tile]))
        if cells and lying != cells:
            grid = attempt.puzzle.grid
            pose = grid.pose_of(attempt.puzzle.tiles[tile].shape, cells)
            places.append(Lay(at, seat, tile, pose, *grid.spot(cells)))
    return stows + places
