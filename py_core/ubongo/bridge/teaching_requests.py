"""What the teachers' pages can ask. None of it touches the game in progress."""

import re
from contextlib import suppress
from typing import get_args

from ..dealing.boards import Level
from ..game.refusal import Refusal, choice
from ..game.solo.forms.classroom import COUNTS, Classroom
from ..game.solo.own_puzzles import fault_text
from ..teaching.results import read_result
from ..teaching.spreadsheet import Headings, Separator, to_csv
from ..teaching.suggesting import suggest
from ..teaching.table import is_new, news_of, read_table
from ..tiling.playable import check_size
from ..tiling.puzzle import Puzzle, PuzzleError
from ..tiling.shapes import from_picture
from ..tiling.validation import shape_from
from .codec import field
from .schema import Reply
from .teaching_schema import Receipt
from .teaching_view import (
    class_view,
    findings_view,
    palette_view,
    puzzle_view,
    result_view,
    solution_view,
    table_view,
)


class TeachingRequests:
    """An `outline` is a picture such as `.##/##.`, and a `game` the value of `classroom`."""

    def palette(self, tiles: list[str]) -> Reply:
        return {"palette": palette_view(tiles)}

    def examine(self, outline: str, tiles: list[str]) -> Reply:
        return {"findings": findings_view(outline, tiles)}

    def suggest(self, outline: str) -> Reply:
        try:
            found, is_whole = suggest(shape_from(outline, "the outline"))
        except PuzzleError:
            found, is_whole = [], True
        return {"suggestions": {"sets": list(map(solution_view, found)), "whole": is_whole}}

    def read(self, text: str, is_file: bool) -> Reply:
        """A file comes with a character for each byte. The link to a set gives all its puzzles."""
        if found := re.search(r"[?&](?:set|classroom)=([^&#\s]+)", text):
            with suppress(Refusal):
                return self.class_puzzles(re.sub("%2[Cc]", ",", found[1]))
        try:
            puzzle = Puzzle.parse(text.encode("latin-1", "replace") if is_file else text)
            check_size(puzzle)
        except PuzzleError as error:
            return {"misreading": {"fault": fault_text(error), "line": error.line}}
        return {"puzzles": [puzzle_view(puzzle)]}

    def new_class(self, level: Level, count: int, chance: str) -> Reply:
        game = Classroom.chosen(level, choice("count", str(count), COUNTS), chance)
        return {"classroom": class_view(game)}

    def classroom(self, game: str) -> Reply:
        return {"classroom": class_view(_read_game(game))}

    def class_puzzles(self, game: str) -> Reply:
        return {"puzzles": list(map(puzzle_view, _read_game(game).puzzles))}

    def table(self, game: str, codes: list[str]) -> Reply:
        return {"table": table_view(read_table(_read_game(game), codes))}

    def hand_in(self, game: str, codes: list[str], code: str) -> Reply:
        """Says whether the page is to add this code to those that it keeps."""
        classroom = _read_game(game)
        result, table = read_result(classroom, code), read_table(classroom, codes)
        receipt: Receipt = {"result": result_view(result), "news": "again"}
        if is_new(result, table):
            receipt["news"] = news_of(result, table)
        return {"receipt": receipt}

    def game_of(self, code: str, games: list[str]) -> Reply:
        """Which of these games a result is from, if any."""
        for game in games:
            with suppress(Refusal):
                read_result(classroom := _read_game(game), code)
                return {"classroom": class_view(classroom)}
        return {}

    def csv(
        self, game: str, codes: list[str], separator: Separator, words: dict[str, str]
    ) -> Reply:
        classroom = _read_game(game)
        headings = Headings(*(field(words, name, str) for name in Headings._fields))
        return {"text": to_csv(read_table(classroom, codes), classroom.goal, separator, headings)}

    def worksheets(
        self, game: str, qr: str, paper: str, answers: bool, words: dict[str, str]
    ) -> Reply:
        """`qr` is a picture too."""
        from ..printing.sheets import Paper  # noqa: PLC0415
        from ..printing.worksheets import Words, worksheets  # noqa: PLC0415

        given = Words(*(field(words, name, str) for name in Words._fields))
        code = from_picture(qr) if "#" in qr else frozenset()
        size = choice("paper", paper, get_args(Paper))
        return {"sheets": worksheets(_read_game(game).puzzles, code, size, given, answers=answers)}


def _read_game(game: str) -> Classroom:
    if len(game) > Classroom.longest:
        raise Refusal("too-long", Classroom.name, game)
    return Classroom.read(game)
