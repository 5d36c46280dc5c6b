"""Measures the time to deal blocks in Pyodide, and how even and how hard the dealt puzzles are."""

from itertools import product

from ubongo.dealing.boards import LEVELS, SYMBOLS, Level
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.twisted import mix_on
from ubongo.tiling.grids import BLOCKS, SQUARES
from ubongo.tiling.twists import PLAIN

from .dealing import report_puzzles
from .support import pyodide
from .twists import ROUNDS, evenness, report_dealing

TIMED_LEVELS: tuple[Level, ...] = ("hard", "expert")
GAMES: dict[Level, int] = {"kids": 4, "easy": 6, "hard": 4, "expert": 2}


def run() -> None:
    time_dealing()
    describe_puzzles()


def time_dealing() -> None:
    with pyodide() as engine:
        report_dealing(engine, SQUARES.name, PLAIN, is_gentle=False)  # for comparison
        for level, twist in product(TIMED_LEVELS, mix_on(BLOCKS)):
            report_dealing(engine, BLOCKS.name, twist, is_gentle=False, level=level)
            if twist != PLAIN:
                report_dealing(engine, BLOCKS.name, twist, is_gentle=True, level=level)


def describe_puzzles() -> None:
    for level in LEVELS:
        tables = [
            [board.puzzle(symbol) for board in dealt.boards]
            for game in range(GAMES[level])
            for dealt in deal_rounds(f"benchmark {game}", (level,) * 4, ROUNDS, grid=BLOCKS)
            for symbol in SYMBOLS
        ]
        print(f"{level}: {GAMES[level] * ROUNDS} rounds of four boards, all six symbols")
        report_puzzles(tables)
    print(f"Median effort (hardest/easiest seat) on {', '.join(LEVELS)}")
    for twist in mix_on(BLOCKS):
        if twist != PLAIN:
            print(f"{twist}:", ", ".join(evenness(BLOCKS, twist, level) for level in LEVELS))
