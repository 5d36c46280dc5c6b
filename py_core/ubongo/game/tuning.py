"""The numbers that we are free to tune, and on which the course of a game depends.

A save keeps the numbers that its game began with, so changing one here affects only new games.
A number that a replay depends on belongs here, and needs a line in `storage/saved_tuning.py`.
"""

from functools import cache
from typing import NamedTuple

from ..tiling.grids import Grid


class Tuning(NamedTuple):
    """Holds the tunable numbers of one game. Times are in milliseconds.

    `python scripts/benchmark alone` shows their effect on Rush.
    """

    # The time that Rush starts with at each level, and the most that its hourglass can hold.
    rush_first_sand: tuple[int, ...] = (50_000, 50_000, 50_000, 60_000)
    rush_most_sand: int = 90_000
    # A solve wins a fixed time, and more for each placement that its puzzle is expected to take.
    rush_solve_reward: int = 23_000
    rush_placement_reward: int = 2_500
    # The reward shrinks as the run goes on, and from this time on it is only the least reward.
    rush_rewards_end: int = 260_000
    rush_least_reward: int = 3_000
    rush_skip_cost: int = 10_000
    # For each level, the effort of the first puzzle, the second and so on. The last effort repeats.
    # A puzzle's effort is the number of placements that a solve is expected to take.
    rush_efforts: tuple[tuple[float, ...], ...] = (
        (2.0, 2, 2.5, 3, 3, 3.6, 4.3, 4.3, 5.2, 6.2, 6.2, 7.4, 8.9),
        (2.5, 2.5, 3, 3.6, 3.6, 4.3, 5.2, 5.2, 6.2, 7.4, 7.4, 8.9, 10.7, 10.7, 12.8, 15.4, 15.4,
         18.5),
        (4.3, 4.3, 5.2, 6.2, 6.2, 7.4, 8.9, 8.9, 10.7, 12.8, 12.8, 15.4, 18.5, 18.5, 22, 27, 27,
         32, 38),
        (6.2, 6.2, 7.4, 8.9, 8.9, 10.7, 12.8, 12.8, 15.4, 18.5, 18.5, 22, 27, 27, 32, 38),
    )  # fmt: skip

    # The number of rounds that win a duel.
    duel_goal: int = 5
    # The hints that a player may send in a turn. Three are why, which and where for one tile.
    team_hints: int = 3
    # The percentage of a team's hourglass that each step of the hyena's strength takes away.
    team_sand_step: int = 5

    # The step with which a hint begins: 1 says why, 2 which tile, and 3 where the tile goes.
    empty_board_hint_step: int = 2
    kids_hint_step: int = 3
    # The time without a hint after which a child who has no clock gets one from their own animal.
    kids_hint_wait: int = 60_000

    # The time that a bot takes to place a tile, at each skill.
    bot_paces: tuple[int, ...] = (8500, 5200, 3000)
    # The time that a bot takes to lift a tile again, as a percentage of the time to place it.
    bot_take_back: int = 20


TUNING = Tuning()


@cache
def tuning_for(grid: Grid) -> Tuning:
    """Return the numbers for a new game on a grid. `TUNING` has those for flat tiles.

    Bots and Rush follow the time that a placement takes, Rush's sand follows the grid's hourglass,
    and each of Rush's efforts becomes the effort of the same rung on the grid's own ladder.
    """

    def paced(milliseconds: int) -> int:
        return milliseconds * grid.placement_percent // 100

    def as_sand(milliseconds: int) -> int:
        return milliseconds * grid.seconds // Grid.seconds

    own_effort = dict(zip(Grid.ladder, grid.ladder, strict=True))
    return TUNING._replace(
        rush_first_sand=tuple(map(as_sand, TUNING.rush_first_sand)),
        rush_most_sand=as_sand(TUNING.rush_most_sand),
        rush_solve_reward=paced(TUNING.rush_solve_reward),
        rush_placement_reward=paced(TUNING.rush_placement_reward),
        rush_rewards_end=paced(TUNING.rush_rewards_end),
        rush_least_reward=paced(TUNING.rush_least_reward),
        rush_skip_cost=as_sand(TUNING.rush_skip_cost),
        rush_efforts=tuple(
            tuple(own_effort.get(effort, effort) for effort in efforts)
            for efforts in TUNING.rush_efforts
        ),
        bot_paces=tuple(map(paced, TUNING.bot_paces)),
    )
