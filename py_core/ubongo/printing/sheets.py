"""The pages of a printed set: cards, the tiles to cut out, and the answers."""

from dataclasses import replace

from ..dealing.boards import Level
from ..dealing.rounds import deal_rounds
from ..tiling.grids import SQUARES, Grid
from ..tiling.tiles import TileSet, tiles_of
from ..tiling.twists import PLAIN
from . import cards, cut_outs
from .answers import answer_pages
from .graphics import pages
from .layout import Paper, footer, page
from .measuring import length_bar
from .sizes import check_fit, scale_for, tile_to_measure
from .words import Words

MAX_BOARDS = 36
SEED_SHOWN = 40  # characters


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
) -> list[str]:
    """Return an `<svg>` for each page of a set: `count` cards, flat tiles to cut out, and answers.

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
    boards = [dealt.boards[0] for dealt in rounds]
    owned = tiles or tuple(tiles_of(grid).values())
    to_cut = owned if with_cut_outs and grid.is_flat else ()
    limits = [cards.largest_scale(grid, board) for board in boards]
    check_fit(grid, scale, min([*limits, *map(cut_outs.largest_scale, to_cut)]))

    arranged = [cards.arranged(grid, board, scale) for board in boards]
    drawn = (
        cards.card(grid, board, frame, scale, f"{words.board} {number}", words)
        for number, (board, frame) in enumerate(arranged, start=1)
    )
    contents = [
        *(stack.drawing for stack in pages(drawn)),
        *(cut_outs.cut_out_pages(to_cut, scale, words.tiles) if to_cut else ()),
        *answer_pages(grid, [board for board, _ in arranged], words),
    ]
    bar = "" if side is None else length_bar(tile_to_measure(owned), scale, words.bar)
    note = "" if bar else words.scale
    source = _source(seed, grid, twist, words)
    return [
        page(paper, content, bar, footer(f"{source} · {number}/{len(contents)}", note))
        for number, content in enumerate(contents, start=1)
    ]


def _source(seed: str, grid: Grid, twist: str, words: Words) -> str:
    """Return the footer's line that says how these boards were dealt."""
    shown = seed if len(seed) <= SEED_SHOWN else seed[:SEED_SHOWN] + "…"
    unusual = [name for name in (grid.name, twist) if name not in (SQUARES.name, PLAIN)]
    return " · ".join(["Ubongo", words.level, *unusual, shown])
