"""Describes puzzles in the making, and a class's game and results, for the page."""

from collections.abc import Sequence
from contextlib import suppress

from ..game.solo.forms.classroom import Classroom
from ..game.solo.linked_puzzles import fault_text
from ..game.typed_codes import grouped
from ..teaching.easel import outline_of
from ..teaching.examining import Solution, examine
from ..teaching.results import Result
from ..teaching.suggesting import Suggestion, suggest
from ..teaching.tally import Intake, hardest
from ..tiling.grids import Grid
from ..tiling.notation import to_code, to_text
from ..tiling.playable import check_playable
from ..tiling.puzzle import Puzzle, PuzzleError
from ..tiling.shapes import Shape, extent, shifted
from ..tiling.tiles import Tile, tiles_of
from ..tiling.validation import tiles_from
from .board_schema import Picture
from .board_view import picture_of, pose_view, puzzle_twist
from .teaching_schema import (
    BlocksReading,
    ClassView,
    FindingsView,
    IntakeView,
    PaletteTile,
    PuzzleView,
    ResultView,
    SuggestionsView,
    TallyView,
)


def findings_view(
    grid: Grid, cells: Sequence[str], names: Sequence[str], twist: str
) -> FindingsView:
    """Return a drawn puzzle's solutions, level and code, or the fault that makes it unplayable."""
    view: FindingsView = {
        "grid": grid.name,
        "fault": None,
        "solutions": 0,
        "whole": True,
        "level": None,
        "twist": None,
        "examples": [],
        "code": None,
        "text": None,
    }
    try:
        puzzle = Puzzle(outline_of(cells, grid), tiles_from(names, grid), twist)
        view["text"] = to_text(puzzle)
        found = examine(puzzle)
    except PuzzleError as error:
        return {**view, "fault": fault_text(error)}
    return {
        **view,
        "solutions": found.solutions,
        "whole": found.is_whole,
        "level": found.level,
        "twist": puzzle_twist(puzzle),
        "examples": list(map(solution_view, found.examples)),
        "code": to_code(puzzle),
    }


def suggestions_view(grid: Grid, cells: Sequence[str], twist: str) -> SuggestionsView:
    """Return sets of tiles that fill a drawn outline, or the fault that rules out every set."""
    area = sum(len(tile.shape) for tile in tiles_of(grid).values())
    try:
        outline = outline_of(cells, grid)
        found, is_whole = suggest(grid, outline, twist)
    except PuzzleError as error:
        return {"sets": [], "whole": True, "area": area, "fault": fault_text(error)}
    sets = [_suggestion_view(each, outline) for each in found]
    return {"sets": sets, "whole": is_whole, "area": area, "fault": None}


def _suggestion_view(suggestion: Suggestion, outline: Shape) -> list[Picture]:
    """Return the tiles as they fill the outline, and any spare tile below the outline."""
    pictures = solution_view(suggestion.solution)
    if spare := suggestion.spare:
        row = extent(outline)[0] + 1
        column = row % 2 * (len(spare.grid.marks) - 1)  # keeps a staggered grid's phase
        pictures.append(picture_of(spare, shifted(spare.shape, (row, column))))
    return pictures


def palette_view(grid: Grid, names: Sequence[str]) -> list[PaletteTile]:
    """Return the grid's own tiles in all poses, followed by any other tiles among `names`."""
    others: tuple[Tile, ...] = ()
    with suppress(PuzzleError):
        others = tiles_from(names, grid)
    return [
        {
            "name": tile.name,
            "colour": tile.colour,
            "grid": grid.name,
            "poses": [pose_view(tile, pose, grid.poses()) for pose in grid.poses()],
        }
        for tile in dict.fromkeys([*tiles_of(grid).values(), *others])
    ]


def solution_view(solution: Solution) -> list[Picture]:
    return [picture_of(tile, cells) for tile, cells in solution]


def puzzle_view(puzzle: Puzzle) -> PuzzleView:
    return {
        "grid": puzzle.grid.name,
        "outline": sorted(puzzle.outline),
        "tiles": [picture_of(tile, tile.shape) for tile in puzzle.tiles],
        "twist": puzzle.twist,
    }


def blocks_reading(puzzles: Sequence[Puzzle]) -> BlocksReading:
    """Return the codes of puzzles that the maker cannot draw, and any reason not to play them."""
    codes = ",".join(map(to_code, puzzles))
    try:
        for puzzle in puzzles:
            check_playable(puzzle, among=len(puzzles))
    except PuzzleError as error:
        return {"codes": codes, "fault": fault_text(error)}
    return {"codes": codes, "fault": None}


def class_view(game: Classroom) -> ClassView:
    """Return a class game's link value, its code in groups of three, its level and its length."""
    return {
        "game": game.text,
        "code": None if game.puzzle_set else grouped(game.text, 3),
        "level": game.dealt_level,
        "count": game.goal,
    }


def result_view(result: Result) -> ResultView:
    return {
        "name": result.name,
        "solved": result.solved,
        "seconds": result.seconds,
        "hints": result.hints,
        "code": result.code,
    }


def intake_view(intake: Intake) -> IntakeView:
    """Return which of the entered result codes were accepted, and why the others were refused."""
    return {
        "receipts": [{"result": result_view(each), "news": news} for each, news in intake.taken],
        "refused": [
            {"line": line, "code": why.code, "name": why.name, "value": why.value}
            for line, why in intake.refused
        ],
    }


def tally_view(tally: Sequence[Result]) -> TallyView:
    """Return a class's results, and the puzzles that the pupils found hardest."""
    return {
        "results": list(map(result_view, tally)),
        "hardest": [
            {"number": each.number, "skipped": each.skipped, "hinted": each.hinted}
            for each in hardest(tally)
        ],
    }
