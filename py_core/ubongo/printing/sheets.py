"""The pages of a printed set: boards, the tiles to cut out, and the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Level
from ..dealing.rounds import deal_rounds
from ..tiling.grids import SQUARES, Grid
from ..tiling.twists import PLAIN
from . import layout
from .svg import at, element

Paper = Literal["a4", "letter"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}  # mm
# A sheet leaves out this much of each edge of the paper. Some browsers insist on margins, and put
# a header and a footer in them.
SIDE_MARGIN, END_MARGIN = 14.5, 21
MAX_BOARDS = 36
SEED_SHOWN = 40  # characters


@dataclass(frozen=True)
class Words:
    """The texts on a printed set, in English unless the caller translates them."""

    board: str = "Board"
    tiles: str = "Tiles to cut out"
    answers: str = "Answers"
    level: str = ""  # if empty, the level's English name
    scale: str = "Print at 100% (actual size), so that the tiles fit the boards."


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
) -> list[str]:
    """Return an `<svg>` for each page of a set: `count` boards, the tiles, and the answers.

    The boards are those of a one-player game with this seed.
    """
    if not 1 <= count <= MAX_BOARDS:
        raise ValueError(f"the number of boards must be from 1 to {MAX_BOARDS}, not {count}")
    level_name = words.level or level.capitalize()
    cards, answers = [], []
    rounds = deal_rounds(seed, (level,), count, twist, no_guess=no_guess, grid=grid)
    for number, dealt in enumerate(rounds, start=1):
        title = f"{words.board} {number}"
        cards.append(layout.card(grid, dealt.boards[0], title, level_name))
        answers.append(layout.answers(grid, dealt.boards[0], title))

    pages = [
        *_stacked(cards, layout.CARDS_PER_PAGE, layout.CARD_PITCH),
        layout.heading(words.tiles) + layout.tiles_to_cut(grid),
        *(
            layout.heading(words.answers) + at(0, layout.HEADING_HEIGHT, stack)
            for stack in _stacked(answers, layout.ANSWERS_PER_PAGE, layout.ANSWER_PITCH)
        ),
    ]
    shown = seed if len(seed) <= SEED_SHOWN else seed[:SEED_SHOWN] + "…"
    unusual = [name for name in (grid.name, twist) if name not in (SQUARES.name, PLAIN)]
    source = " · ".join(["Ubongo", level_name, *unusual, shown])
    return [
        page(paper, content, layout.footer(f"{source} · {number}/{len(pages)}", words.scale))
        for number, content in enumerate(pages, start=1)
    ]


def _stacked(drawings: Sequence[str], per_page: int, pitch: float) -> Iterator[str]:
    """Yield each page's content: `per_page` drawings, each `pitch` below the one before."""
    for first in range(0, len(drawings), per_page):
        on_page = drawings[first : first + per_page]
        yield "".join(at(0, pitch * index, drawing) for index, drawing in enumerate(on_page))


def page(paper: Paper, *content: str) -> str:
    """Return an `<svg>` for one sheet of paper, with the content centred.

    All pages have one size, so a browser that shrinks them to fit shrinks them alike.
    """
    paper_width, paper_height = PAPERS[paper]
    width, height = paper_width - 2 * SIDE_MARGIN, paper_height - 2 * END_MARGIN
    return element(
        "svg",
        at((width - layout.WIDTH) / 2, (height - layout.HEIGHT) / 2, *content),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{width:g}mm",
        height=f"{height:g}mm",
        viewBox=f"0 0 {width:g} {height:g}",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="Nunito, sans-serif",
    )
