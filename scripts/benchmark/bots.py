"""Measures how often and how fast each bot finishes, in games with the usual 60 seconds."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import nan
from statistics import median

from playing import advance, host_for
from ubongo.game.match.ranking import winners
from ubongo.game.match.state import Match

GAMES = {"kids": 100, "easy": 650, "hard": 200, "expert": 50}  # the higher levels are slow to deal
SKILLS = ("easy", "medium", "hard")

Times = list[int | None]  # for each bot; None if its first hourglass ran out


def play(level: str, seed: int, grid: str = "squares") -> tuple[list[Times], int]:
    """Play a match of the three bots. Return their times in each round and the winner's seat."""
    players = ",".join(f"bot:{skill}" for skill in SKILLS)
    host = host_for(players=players, level=level, seed=seed, grid=grid)
    rounds: list[Times] = []
    while isinstance(state := advance(host), Match) and state.phase != "over":
        rounds.append([None if state.second_chance else each.time for each in state.attempts])
    assert isinstance(state, Match)
    return rounds, winners(state)[0]


def run() -> None:
    with ProcessPoolExecutor() as pool:
        for level, count in GAMES.items():
            report(level, list(pool.map(play, [level] * count, range(count), chunksize=10)))


def report(level: str, games: list[tuple[list[Times], int]]) -> None:
    """Print each bot's figures, from what `play` returned for some matches on a level."""
    wins = Counter(winner for _, winner in games)
    for seat, skill in enumerate(SKILLS):
        times = [times[seat] for rounds, _ in games for times in rounds]
        finished = [time for time in times if time is not None]
        print(
            f"{level} boards, bot:{skill}: finishes {len(finished) / len(times):.0%},"
            f" in a median of {median(finished or [nan]) / 1000:.1f} s;"
            f" wins {wins[seat]} of {len(games)}"
        )
