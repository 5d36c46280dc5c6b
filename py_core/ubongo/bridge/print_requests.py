"""Answers the request for boards to print."""

from dataclasses import fields
from typing import get_args

from ..dealing.boards import Level
from ..game.refusal import choice
from ..storage.codec import field
from . import replies
from .flat_grid import read_flat_grid


class PrintRequests:
    def print(
        self, seed: str, level: Level, count: int, paper: str, words: dict[str, str], grid: str
    ) -> replies.Sheets:
        """Return SVG pages for `count` boards. `words` has the captions in the user's language."""
        # Imported here, because few visits ever print.
        from ..printing.sheets import MAX_BOARDS, Paper, Words, sheets  # noqa: PLC0415

        chosen_grid = read_flat_grid(grid)
        captions = Words(**{word.name: field(words, word.name, str) for word in fields(Words)})
        count = choice("count", str(count), range(1, MAX_BOARDS + 1))
        paper_size = choice("paper", paper, get_args(Paper))
        return {"sheets": sheets(seed, level, count, paper_size, captions, grid=chosen_grid)}
