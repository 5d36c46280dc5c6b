"""Evens a match out: after each round, every seat moves on a ladder of efforts."""

from collections.abc import Sequence

from ...dealing.aimed import Aim
from ...dealing.boards import Round
from ...dealing.effort import effort
from ...dealing.ladder import ladder_of, usual_rung
from .flow import move_on
from .ladder_rules import RULES
from .state import Match, MatchSettings, PlayedRound

NOTICEABLE = 1.08  # a ratio of efforts: less than half a rung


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
    rungs, reach = _rungs(settings, history), RULES[settings.generator].reach
    if len(history) == settings.rounds:  # only those in the tie-break move for it
        before = _rungs(settings, history[:-1])
        rungs = [
            (rungs if _is_in_tie_break(history[-1], seat) else before)[seat]
            for seat in range(len(rungs))
        ]
    seats = zip(settings.players, rungs, strict=True)
    return tuple(ladder_of(player.level, reach)[rung] for player, rung in seats)


def is_aimed(settings: MatchSettings, number: int) -> bool:
    """With no start, the first round is the printed one."""
    return settings.balanced and (number > 1 or any(player.start for player in settings.players))


def next_start(match: Match) -> tuple[int, ...]:
    """For each seat: how many rungs above its level it has come to stand."""
    settings, reach = match.settings, RULES[match.settings.generator].reach
    seats = zip(settings.players, _rungs(settings, match.history), strict=True)
    return tuple(rung - usual_rung(player.level, reach) for player, rung in seats)


def _rungs(settings: MatchSettings, history: Sequence[PlayedRound]) -> list[int]:
    players, (reach, steps) = settings.players, RULES[settings.generator]
    tops = [len(ladder_of(player.level, reach)) - 1 for player in players]

    def moved(rungs: Sequence[int], by: Sequence[int]) -> list[int]:
        seats = zip(rungs, by, tops, strict=True)
        return [min(max(rung + step, 0), top) for rung, step, top in seats]

    usual = [usual_rung(player.level, reach) for player in players]
    rungs = moved(usual, [player.start for player in players])
    for played in history:
        rungs = moved(rungs, steps(played, players, rungs))
    return rungs


def _is_in_tie_break(last: PlayedRound, seat: int) -> bool:
    best = max(last.scores)
    return last.scores[seat] == best and last.scores.count(best) > 1
