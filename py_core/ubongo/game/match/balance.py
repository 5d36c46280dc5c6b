"""Evens a match out: after each round, every seat moves on a ladder of efforts.

Against others, a place decides the step down. Dawdling in a lost round is free, so it must buy
nothing, and a place that is thrown away costs gems.
"""

from collections.abc import Sequence

from ...dealing.aimed import Aim
from ...dealing.boards import Round
from ...dealing.effort import effort
from ...dealing.ladder import ladder_of, usual_rung
from ..settings import Player
from .flow import move_on
from .state import Match, MatchSettings, PlayedRound

NOTICEABLE = 1.08  # a ratio of efforts: less than half a rung

# Rungs by place, for so many players. Third and fourth can win the same prize, so they move alike.
STEPS = {2: (1, -1), 3: (1, 0, -1), 4: (1, 0, -1, -1)}


def shifts(match: Match, coming: Round | None) -> tuple[int, ...]:
    """For each seat: -1 if its coming puzzle is easier than the one just played, 1 if harder, or 0.

    It goes by the puzzles, as the first round is dealt with no aim and later ones can miss theirs.
    """
    seats = range(len(match.settings.players))
    if coming is None:
        return (0,) * len(seats)
    playing = move_on(match)[0].order
    ratios = (
        effort(board.puzzle(coming.symbol)) / effort(attempt.puzzle) if seat in playing else 1
        for seat, attempt, board in zip(seats, match.attempts, coming.boards, strict=True)
    )
    return tuple((ratio > NOTICEABLE) - (ratio < 1 / NOTICEABLE) for ratio in ratios)


def coming_aims(match: Match) -> tuple[Aim, ...] | None:
    """For the next deal. None while this round is undecided, or if no other follows."""
    if match.phase == "showing":
        match, _ = move_on(match)  # a last turn on show has already settled the round
    if match.phase == "results":
        match, _ = move_on(match)
    return aims(match.settings, match.history) if match.phase in ("ready", "dealing") else None


def aims(settings: MatchSettings, history: Sequence[PlayedRound]) -> tuple[Aim, ...]:
    """What each seat is dealt after these rounds."""
    return tuple(_aim(settings, history, seat) for seat in range(len(settings.players)))


def _aim(settings: MatchSettings, history: Sequence[PlayedRound], seat: int) -> Aim:
    player = settings.players[seat]
    ladder, rung = ladder_of(player.level), usual_rung(player.level)
    for number, played in enumerate(history, 1):
        if number < settings.rounds or _is_in_tie_break(played, seat):
            rung = min(max(rung + _step(played, player, seat), 0), len(ladder) - 1)
    return ladder[rung]


def _is_in_tie_break(last: PlayedRound, seat: int) -> bool:
    best = max(last.scores)
    return last.scores[seat] == best and last.scores.count(best) > 1


def _step(played: PlayedRound, player: Player, seat: int) -> int:
    if len(played.attempts) == 1:
        return _step_alone(played, player)
    steps = STEPS[len(played.attempts)]
    step = steps[played.finishers.index(seat)] if seat in played.finishers else -1
    if step > 0 and not _had_time_to_spare(played, player, seat):
        step = 0  # or a rival could drive them out of time by losing on purpose
    return step - 1 if played.second_chance else step  # then it was too hard for everybody


def _had_time_to_spare(played: PlayedRound, player: Player, seat: int) -> bool:
    time = played.attempts[seat].time or 0
    return not player.seconds or 2 * time <= player.seconds * 1000


def _step_alone(played: PlayedRound, player: Player) -> int:
    """The rival is the hourglass, or for an untimed player the usual one."""
    time, hourglass = played.attempts[0].time, (player.seconds or Player.seconds) * 1000
    if time is None or played.second_chance or time > hourglass:
        return -1
    return 1 if 2 * time <= hourglass else 0
