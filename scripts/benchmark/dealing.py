"""Describes dealt boards: their sizes, their solutions, their effort and its fairness.

A puzzle's effort is the mean number of placements that a model player tries.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import median, quantiles

from ubongo import Puzzle, count_solutions
from ubongo.dealing.boards import LEVELS, SYMBOLS, Level
from ubongo.dealing.effort import Gauge, effort
from ubongo.dealing.rng import stream
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import Shape, extent

GAMES: dict[Level, int] = {"kids": 10, "easy": 10, "hard": 6, "expert": 2}
SOLUTION_BANDS = {"1": (1, 1), "2": (2, 2), "3": (3, 3), "4-6": (4, 6), "7+": (7, 10**9)}


def run() -> None:
    for level in LEVELS:
        rounds = [
            dealt
            for game in range(GAMES[level])
            for dealt in deal_rounds(f"benchmark {game}", (level,) * 4, 9)
        ]
        print(f"{level}: {len(rounds)} rounds of four boards, all six symbols")
        _report_outlines([board.outline for dealt in rounds for board in dealt.boards])
        report_puzzles(
            [
                [board.puzzle(symbol) for board in dealt.boards]
                for dealt in rounds
                for symbol in SYMBOLS
            ]
        )


def _report_outlines(outlines: Sequence[Shape]) -> None:
    """Print the outlines' sizes, how well they fill their boxes, and how many are symmetric."""
    sizes = Counter(map(len, outlines))
    fills = [len(outline) / (extent(outline)[0] * extent(outline)[1]) for outline in outlines]
    symmetric = sum(len(SQUARES.orientations(outline)) < 8 for outline in outlines)
    _print_row("cells", ", ".join(f"{n}: {sizes[n] / len(outlines):.0%}" for n in sorted(sizes)))
    _print_row("box filled", f"least {min(fills):.0%}, median {median(fills):.0%}")
    _print_row("symmetric", f"{symmetric / len(outlines):.0%}")


def report_puzzles(tables: Sequence[Sequence[Puzzle]]) -> None:
    """Print the solutions and efforts of puzzles. A table is the four that one roll would pick."""
    counts = [count_solutions(puzzle) for table in tables for puzzle in table]
    shares = (
        f"{name}: {sum(low <= count <= high for count in counts) / len(counts):.0%}"
        for name, (low, high) in SOLUTION_BANDS.items()
    )
    _print_row("solutions", ", ".join(shares))

    efforts = [[effort(puzzle) for puzzle in table] for table in tables]
    deciles = quantiles([each for table in efforts for each in table], n=10)
    _print_row("effort", f"10th {deciles[0]:.1f}, median {deciles[4]:.1f}, 90th {deciles[8]:.1f}")
    _print_row("hardest/easiest seat", _ratios(efforts))
    _print_row(
        "  equal sizes shuffled",
        _ratios([[_effort_in_any_order(puzzle) for puzzle in table] for table in tables]),
    )


def _effort_in_any_order(puzzle: Puzzle) -> float:
    """Return the effort if equally big tiles are tried in a random order, unknown to the dealer."""
    order = stream(str(sorted(puzzle.outline))).shuffled(range(len(puzzle.tiles)))
    order.sort(key=lambda index: -len(puzzle.tiles[index].shape))
    return Gauge(puzzle.outline, puzzle.tiles).effort(puzzle.tiles, order)


def _ratios(efforts: Sequence[Sequence[float]]) -> str:
    """Describe how each table's highest effort compares with its lowest."""
    deciles = quantiles([max(table) / min(table) for table in efforts], n=10)
    return f"median {deciles[4]:.2f}, 90th {deciles[8]:.2f}"


def _print_row(label: str, figures: str) -> None:
    print(f"  {label:<24}{figures}")
