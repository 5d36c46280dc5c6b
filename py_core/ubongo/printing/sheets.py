"""The pages of a printed set: cards, the tiles to cut out, and the answers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..dealing.boards import Board, Level
from ..dealing.rounds import deal_rounds
from ..tiling.grids import SQUARES, Grid
from ..tiling.tiles import TileSet, tiles_of
from ..tiling.twists import PLAIN
from . import cards, cut_outs
from .answers import answer_pages
from .graphics import pages
from .layout import Paper, footer, page
from .measuring import bar_footer
from .ornaments import LEVEL_COLOURS
from .sizes import check_fit, scale_for, tile_to_measure
from .words import Words

MAX_BOARDS = 36
SEED_SHOWN = 40  # characters


class Sheets(NamedTuple):
    pages: list[str]  # each is an `<svg>`
    card_count: int  # less than was asked for if the tiles make no more different cards


def sheets(
    seed: str,
    level: Level,
    count: int,
    paper: Paper,
    words: Words,
    twist: str = PLAIN,
    *,
    no_guess: bool = False,
    grid: Grid = SQUARES,
    tiles: TileSet | None = None,
    layers: int | None = None,
    side: float | None = None,
    with_cut_outs: bool = True,
) -> Sheets:
    """Return the pages of a set: up to `count` different cards, flat tiles to cut out, and answers.

    The boards are those of a one-player game with this seed, unless `tiles` or `layers` differ from
    the game's. `side` is the side of a cell in millimetres. Raise PrintError if it is too large.
    """
    if not 1 <= count <= MAX_BOARDS:
        raise ValueError(f"the number of boards must be from 1 to {MAX_BOARDS}, not {count}")
    scale = scale_for(grid, side)
    words = replace(words, level=words.level or level.capitalize())
    rounds = deal_rounds(
        seed, (level,), count, twist, no_guess=no_guess, grid=grid, tiles=tiles, layers=layers
    )
    boards = _different(grid, (dealt.boards[0] for dealt in rounds))
    owned = tiles or tuple(tiles_of(grid).values())
    to_cut = owned if with_cut_outs and grid.is_flat else ()
    limits = [cards.largest_scale(grid, board) for board in boards]
    check_fit(grid, scale, min([*limits, *map(cut_outs.largest_scale, to_cut)]))

    arranged = [cards.arranged(grid, board, scale) for board in boards]
    drawn = (
        cards.card(
            grid, board, frame, scale, f"{words.board} {number}", words, colour=LEVEL_COLOURS[level]
        )
        for number, (board, frame) in enumerate(arranged, start=1)
    )
    contents = [
        *(stack.drawing for stack in pages(drawn)),
        *(cut_outs.cut_out_pages(to_cut, scale, words.tiles) if to_cut else ()),
        *answer_pages(grid, [board for board, _ in arranged], words),
    ]
    source = _source(seed, grid, twist, words)

    def footer_of(number: int) -> str:
        numbered = f"{source} · {number}/{len(contents)}"
        if side is None:
            return footer(numbered, words.scale)
        return bar_footer(tile_to_measure(owned), scale, numbered, words)

    drawn_pages = [
        page(paper, content, footer_of(number)) for number, content in enumerate(contents, start=1)
    ]
    return Sheets(drawn_pages, len(boards))


def _different(grid: Grid, boards: Iterable[Board]) -> list[Board]:
    """Return the boards without any that repeats an earlier board, even turned or reordered."""
    first_of_kind: dict[object, Board] = {}
    for board in boards:
        sets = frozenset(frozenset(tiles) for tiles in board.sets)
        first_of_kind.setdefault((frozenset(grid.orientations(board.outline)), sets), board)
    return list(first_of_kind.values())


def _source(seed: str, grid: Grid, twist: str, words: Words) -> str:
    """Return the footer's line that says how these boards were dealt."""
    shown = seed if len(seed) <= SEED_SHOWN else seed[:SEED_SHOWN] + "…"
    unusual = [name for name in (grid.name, twist) if name not in (SQUARES.name, PLAIN)]
    return " · ".join(["Ubongo", words.level, *unusual, shown])
