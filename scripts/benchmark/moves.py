"""Times a move and a deal in Pyodide, against a frame and the die's roll."""

from itertools import product
from statistics import median

from playing import whole_game

from .support import FRAME_MS, ROLL_MS, percentile, pyodide

GAMES = 5
TABLE = {"mode": "table", "players": "A,B,C,D"}


def run() -> None:
    with pyodide() as engine:
        for grid, level in product(("squares", "blocks"), ("hard", "expert")):
            moves, deals = [], []
            for seed in range(GAMES):
                game = list(whole_game(**TABLE, grid=grid, level=level, seed=seed))
                for reply, milliseconds in engine.timed(game):
                    kinds = [event["kind"] for event in reply.get("events", [])]
                    if "placed" in kinds:
                        moves.append(milliseconds)
                    elif "rolled" in kinds:
                        deals.append(milliseconds)
            report(f"a move, four {level} seats of {grid}", moves, FRAME_MS, "a frame")
            report(f"a deal of four {level} boards of {grid}", deals, ROLL_MS, "the roll")


def report(what: str, times: list[float], budget: float, budget_name: str) -> None:
    """Print the median and 99th percentile of some milliseconds, and their share of a budget."""
    worst = percentile(times, 99)
    print(
        f"{what}: median {median(times):.1f} ms, 99th percentile {worst:.1f} ms"
        f" = {worst / budget:.2f} of {budget_name} ({len(times)} samples)"
    )
