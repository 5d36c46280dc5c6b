"""How a round moves the seats on the ladder, under each generator.

Against others, places decide how far apart the seats move, and times how the whole table moves.
Dawdling in a lost round is free, so it must buy no edge, and a place that is thrown costs gems.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...dealing.boards import LEVELS
from ...dealing.ladder import usual_rung
from ..settings import Player
from .state import PlayedRound

# Rungs by place, for so many players. Third and fourth can win the same prize, so they move alike.
STEPS = {2: (1, -1), 3: (1, 0, -1), 4: (1, 0, -1, -1)}
ANY_LEVEL = len(LEVELS) - 1
SAFE_RUNG = usual_rung("easy", ANY_LEVEL)  # where even a slow player is mostly in time


class Rule(NamedTuple):
    reach: int  # how many tiles a puzzle may be from the player's level
    steps: Callable[[PlayedRound, Sequence[Player], Sequence[int]], list[int]]  # from these rungs


def _each_by_place(played: PlayedRound, players: Sequence[Player], _: Sequence[int]) -> list[int]:
    if len(players) == 1:
        return [_step_alone(played, players[0])]
    steps = _by_place(played)
    if not _winner_had_time_to_spare(played, players):
        steps = [min(step, 0) for step in steps]  # or a rival could drive them out of time
    return [step - played.second_chance for step in steps]  # then it was too hard for everybody


def _with_the_table(
    played: PlayedRound, players: Sequence[Player], rungs: Sequence[int]
) -> list[int]:
    if len(players) == 1:
        return [_step_alone(played, players[0])]
    steps = _by_place(played)
    was_easily_won = _winner_had_time_to_spare(played, players) and not played.second_chance
    if was_easily_won and any(rung + step < 0 for rung, step in zip(rungs, steps, strict=True)):
        steps[played.finishers[0]] += 1  # in place of the step that a loser has no room for
    if played.second_chance or len(played.finishers) < len(players):
        # Everybody comes down, as a long fall for one alone would be worth failing for.
        height = max(min(rungs) - SAFE_RUNG, 0)
        fall = height // 2 if was_easily_won else max(height, 1)
        return [step - fall for step in steps]
    if not was_easily_won:
        return [min(step, 0) for step in steps]  # or a rival could drive them out of time
    has_fallen_too_far = all(
        rungs[seat] < usual_rung(player.level, ANY_LEVEL)
        and _had_time_to_spare(played, player, seat)
        for seat, player in enumerate(players)
    )
    return [step + has_fallen_too_far for step in steps]


RULES = {1: Rule(1, _each_by_place), 2: Rule(ANY_LEVEL, _with_the_table)}


def _by_place(played: PlayedRound) -> list[int]:
    seats = range(len(played.attempts))
    steps = dict(zip(played.finishers, STEPS[len(seats)], strict=False))
    return [steps.get(seat, -1) for seat in seats]


def _winner_had_time_to_spare(played: PlayedRound, players: Sequence[Player]) -> bool:
    return any(_had_time_to_spare(played, players[seat], seat) for seat in played.finishers[:1])


def _had_time_to_spare(played: PlayedRound, player: Player, seat: int) -> bool:
    time = played.attempts[seat].time or 0
    return not player.seconds or 2 * time <= player.seconds * 1000


def _step_alone(played: PlayedRound, player: Player) -> int:
    """The rival is the hourglass, or for an untimed player the usual one."""
    time, hourglass = played.attempts[0].time, (player.seconds or Player.seconds) * 1000
    if time is None or played.second_chance or time > hourglass:
        return -1
    return 1 if 2 * time <= hourglass else 0
