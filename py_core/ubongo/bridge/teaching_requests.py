"""What the teachers' pages can ask. None of it touches the game in progress."""

from collections.abc import Sequence
from contextlib import suppress
from typing import get_args

from ..dealing.boards import Level
from ..game.refusal import Refusal, choice
from ..game.solo.forms.classroom import COUNTS, Classroom
from ..game.solo.linked_puzzles import fault_text
from ..storage.codec import field
from ..teaching.invitations import game_in
from ..teaching.results import read_result
from ..teaching.spreadsheet import Headings, Separator, to_csv
from ..teaching.tally import read_tally, take_lines
from ..tiling.drawing import from_picture
from ..tiling.playable import check_size
from ..tiling.puzzle import Puzzle, PuzzleError
from . import replies
from .flat_grid import read_flat_grid
from .teaching_view import (
    blocks_reading,
    class_view,
    findings_view,
    intake_view,
    palette_view,
    puzzle_view,
    suggestions_view,
    tally_view,
)


class TeachingRequests:
    """The requests of the puzzle maker and the class pages.

    Each of `cells` is a row and a column, as in `2,5`. A `game` is the value of a link's
    `classroom` parameter, and `codes` are the result codes that its pupils have handed in.
    """

    def palette(self, grid: str, tiles: list[str]) -> replies.PaletteReply:
        """Return the tiles that the puzzle maker offers: the grid's own, and any other `tiles`."""
        return {"palette": palette_view(read_flat_grid(grid), tiles)}

    def examine(
        self, grid: str, cells: list[str], tiles: list[str], twist: str
    ) -> replies.FindingsReply:
        """Return whether a drawn puzzle can be played, with its solutions and its level."""
        return {"findings": findings_view(read_flat_grid(grid), cells, tiles, twist)}

    def suggest(self, grid: str, cells: list[str], twist: str) -> replies.SuggestionsReply:
        """Return sets of tiles that fill a drawn outline."""
        return {"suggestions": suggestions_view(read_flat_grid(grid), cells, twist)}

    def read(self, text: str, is_file: bool) -> replies.Reading:
        """Return the puzzles in a text, which is one puzzle or a link to a set, or else its fault.

        If `is_file`, the text has one character for each byte of a file, and is decoded first.
        """
        from ..reading.lines import decoded  # noqa: PLC0415

        try:
            text = decoded(text.encode("latin-1", "replace")) if is_file else text
            with suppress(Refusal):
                if found := game_in(text):
                    return _reading_of(found[1].puzzles)
            return _reading_of([Puzzle.parse(text)])
        except PuzzleError as error:
            return {"misreading": {"fault": fault_text(error), "line": error.line}}

    def new_class(
        self, level: Level, count: int, nonce: str, shown: list[str]
    ) -> replies.ClassReply:
        """Return the class game that `nonce` picks for this level and number of puzzles.

        `shown` has the codes that a class was already given, which stay valid even if they are
        rude.
        """
        game = Classroom.chosen(level, choice("count", str(count), COUNTS), nonce, shown)
        return {"classroom": class_view(game)}

    def classroom(self, game: str) -> replies.ClassReply:
        """Return a class game's code, level and number of puzzles."""
        return {"classroom": class_view(_read_game(game))}

    def classrooms(self, games: list[str]) -> replies.ClassesReply:
        """Return a summary of each class game, leaving out the games that cannot be read."""
        views = []
        for game in games:
            with suppress(Refusal):
                views.append(class_view(_read_game(game)))
        return {"classrooms": views}

    def join(self, text: str) -> replies.JoiningReply:
        """Return the form and value that start the game in a typed code or a pasted link."""
        if found := game_in(text):
            return {"joining": {"form": found[0], "value": found[1].text}}
        return {"joining": None}

    def class_puzzles(self, game: str) -> replies.PuzzlesReply:
        return {"puzzles": list(map(puzzle_view, _read_game(game).puzzles))}

    def tally(self, game: str, codes: list[str]) -> replies.TallyReply:
        """Return the table of a class's results, and the puzzles that pupils found hardest."""
        return {"tally": tally_view(read_tally(_read_game(game), codes))}

    def hand_in(self, game: str, codes: list[str], text: str) -> replies.HandedIn:
        """Return which codes the page is to add to its table, and which entries were refused.

        A game's own code or link, alone, is answered with that game.
        """
        classroom = _read_game(game)
        intake = take_lines(classroom, read_tally(classroom, codes), text)
        if not intake.taken and len(intake.refused) == 1:
            with suppress(Refusal):
                if (found := game_in(text)) and found[0] == Classroom.name:
                    return {"classroom": class_view(found[1])}
        return {"intake": intake_view(intake)}

    def game_of(self, code: str, games: list[str]) -> replies.Found:
        """Return the class game among `games` that a pupil's result code is from, if any."""
        for game in games:
            with suppress(Refusal):
                read_result(classroom := _read_game(game), code)
                return {"classroom": class_view(classroom)}
        return {}

    def csv(
        self, game: str, codes: list[str], separator: Separator, words: dict[str, str]
    ) -> replies.Text:
        """Return a class's results as a CSV file, with its rows in the order of the codes."""
        classroom = _read_game(game)
        headings = Headings(*(field(words, name, str) for name in Headings._fields))
        return {"text": to_csv(read_tally(classroom, codes), classroom.goal, separator, headings)}

    def worksheets(
        self, game: str, qr: str, paper: str, answers: bool, words: dict[str, str]
    ) -> replies.Sheets:
        """Return SVG pages with a class game's puzzles, and their solutions if `answers`.

        `qr` is the game's QR code as a picture such as `.##/##.`. `words` has the captions and each
        twist's rule, in the user's language.
        """
        from ..printing.layout import Paper  # noqa: PLC0415
        from ..printing.worksheets import Words, worksheets  # noqa: PLC0415

        puzzles = _read_game(game).puzzles
        captions = Words(*(field(words, name, str) for name in Words._fields))
        qr_cells = from_picture(qr) if "#" in qr else frozenset()
        size = choice("paper", paper, get_args(Paper))
        return {"sheets": worksheets(puzzles, qr_cells, size, captions, words, answers=answers)}


def _reading_of(puzzles: Sequence[Puzzle]) -> replies.Reading:
    """Describe puzzles that were read. Raise PuzzleError if a flat puzzle is too large."""
    if not all(puzzle.grid.is_flat for puzzle in puzzles):
        return {"blocks": blocks_reading(puzzles)}
    for puzzle in puzzles:
        check_size(puzzle)
    return {"puzzles": list(map(puzzle_view, puzzles))}


def _read_game(game: str) -> Classroom:
    """Return the class game for a `classroom` parameter. Raise Refusal if it is not valid."""
    if len(game) > Classroom.max_value_length:
        raise Refusal("too-long", Classroom.name, game)
    return Classroom.read(game)
