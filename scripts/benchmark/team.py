"""Measures how often a team of a slow and a fast bot beats the hyena, the team's rival.

The hyena's strength adapts from match to match, so the first matches are not counted.
"""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from playing import advance, host_for
from ubongo.dealing.boards import LEVELS, Level
from ubongo.game.match.state import Match

SEED = "report"
FAMILIES = 8  # teams for each level
MATCHES = 22  # that each team plays in a row
SETTLING = 10  # how many of the first matches are not counted


def rematches(level: Level, family: int, grid: str = "squares") -> list[tuple[bool, int]]:
    """Play matches in a row. For each counted match, return the win and the hyena's strength."""
    strength, played = 0, []
    for number in range(MATCHES):
        seed = f"{SEED}-{family}-{number}"
        table = {"players": "bot:easy,bot:hard", "level": level, "rounds": 3, "grid": grid}
        match = advance(host_for(contest="team", strength=strength, seed=seed, **table), ["over"])
        assert isinstance(match, Match)
        played.append((bool(match.leaders), strength))
        strength = match.next_strength
    return played[SETTLING:]


def run() -> None:
    print(f"{FAMILIES} teams a level, after {SETTLING} of {MATCHES} matches; no hints are sent")
    with ProcessPoolExecutor(2) as pool:
        for level in LEVELS:
            teams = pool.map(rematches, [level] * FAMILIES, range(FAMILIES))
            wins, strengths = zip(*(each for team in teams for each in team), strict=True)
            print(f"{level:7} won {fmean(wins):.0%} (55 to 75), strength {fmean(strengths):+.1f}")
