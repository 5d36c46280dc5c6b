"""What the teachers' pages can ask. None of it touches the game in progress."""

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
from ..tiling.grids import GRIDS, Grid
from ..tiling.playable import check_size
from ..tiling.puzzle import Puzzle, PuzzleError
from . import replies
from .teaching_view import (
    class_view,
    findings_view,
    intake_view,
    palette_view,
    puzzle_view,
    suggestions_view,
    tally_view,
)


class TeachingRequests:
    """Each of `cells` is a row and a column, as in `2,5`. A `game` is the value of `classroom`."""

    def palette(self, grid: str, tiles: list[str]) -> replies.PaletteReply:
        return {"palette": palette_view(_read_grid(grid), tiles)}

    def examine(
        self, grid: str, cells: list[str], tiles: list[str], twist: str
    ) -> replies.FindingsReply:
        return {"findings": findings_view(_read_grid(grid), cells, tiles, twist)}

    def suggest(self, grid: str, cells: list[str], twist: str) -> replies.SuggestionsReply:
        return {"suggestions": suggestions_view(_read_grid(grid), cells, twist)}

    def read(self, text: str, is_file: bool) -> replies.Reading:
        """A file comes with a character for each byte. The link to a set gives all its puzzles."""
        from ..reading.lines import decoded  # noqa: PLC0415

        try:
            text = decoded(text.encode("latin-1", "replace")) if is_file else text
            with suppress(Refusal):
                if found := game_in(text):
                    return {"puzzles": list(map(puzzle_view, found[1].puzzles))}
            puzzle = Puzzle.parse(text)
            check_size(puzzle)
        except PuzzleError as error:
            return {"misreading": {"fault": fault_text(error), "line": error.line}}
        return {"puzzles": [puzzle_view(puzzle)]}

    def new_class(
        self, level: Level, count: int, nonce: str, shown: list[str]
    ) -> replies.ClassReply:
        game = Classroom.chosen(level, choice("count", str(count), COUNTS), nonce, shown)
        return {"classroom": class_view(game)}

    def classroom(self, game: str) -> replies.ClassReply:
        return {"classroom": class_view(_read_game(game))}

    def classrooms(self, games: list[str]) -> replies.ClassesReply:
        """Without those that cannot be read."""
        views = []
        for game in games:
            with suppress(Refusal):
                views.append(class_view(_read_game(game)))
        return {"classrooms": views}

    def join(self, text: str) -> replies.JoiningReply:
        if found := game_in(text):
            return {"joining": {"form": found[0], "value": found[1].text}}
        return {"joining": None}

    def class_puzzles(self, game: str) -> replies.PuzzlesReply:
        return {"puzzles": list(map(puzzle_view, _read_game(game).puzzles))}

    def tally(self, game: str, codes: list[str]) -> replies.TallyReply:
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
        """Which of these games a result is from, if any."""
        for game in games:
            with suppress(Refusal):
                read_result(classroom := _read_game(game), code)
                return {"classroom": class_view(classroom)}
        return {}

    def csv(
        self, game: str, codes: list[str], separator: Separator, words: dict[str, str]
    ) -> replies.Text:
        """The rows are in the order of the codes."""
        classroom = _read_game(game)
        headings = Headings(*(field(words, name, str) for name in Headings._fields))
        return {"text": to_csv(read_tally(classroom, codes), classroom.goal, separator, headings)}

    def worksheets(
        self, game: str, qr: str, paper: str, answers: bool, words: dict[str, str]
    ) -> replies.Sheets:
        """`qr` is a picture such as `.##/##.`. `words` also has each twist's rule, by its key."""
        from ..printing.sheets import Paper  # noqa: PLC0415
        from ..printing.worksheets import Words, worksheets  # noqa: PLC0415

        given = Words(*(field(words, name, str) for name in Words._fields))
        code = from_picture(qr) if "#" in qr else frozenset()
        size = choice("paper", paper, get_args(Paper))
        return {
            "sheets": worksheets(
                _read_game(game).puzzles, code, size, given, words, answers=answers
            )
        }


def _read_grid(name: str) -> Grid:
    return GRIDS[choice("grid", name, list(GRIDS))]


def _read_game(game: str) -> Classroom:
    if len(game) > Classroom.max_value_length:
        raise Refusal("too-long", Classroom.name, game)
    return Classroom.read(game)
