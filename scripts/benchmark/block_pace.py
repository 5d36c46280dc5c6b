"""Simulates games of blocks at the bots' paces: races, evening out, Rush and Team.

The figures describe the model, not people.
"""

from statistics import fmean

from ubongo.dealing.boards import LEVELS
from ubongo.tiling.grids import BLOCKS

from . import alone, balance, bots, team

MATCHES = 10  # for each level and figure
RUSHES = 12


def run() -> None:
    for level in LEVELS:
        bots.report(level, [bots.play(level, seed, BLOCKS.name) for seed in range(MATCHES)])
        balance.report_matches(balance.Table(level, grid=BLOCKS.name), MATCHES)
        wins = [is_won for is_won, _ in team.rematches(level, 0, BLOCKS.name)]
        print(f"{level}: a team wins {fmean(wins):.0%} of {len(wins)} matches")
    seeds = [f"{alone.SEED} {number}" for number in range(RUSHES)]
    for skill, level in alone.MODELS:
        print(f"bot:{skill} on {level}: {alone.describe_rush(skill, level, seeds, BLOCKS.name)}")
