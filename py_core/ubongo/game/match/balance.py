"""Evens a match out: after each round, every seat moves on a ladder of difficulties.

A rung is one step of that ladder. An aim is the level and effort that the dealer is asked for.
"""

from collections.abc import Sequence

from ...dealing.aimed import Aim
from ...dealing.ladder import TOP_RUNG, USUAL_RUNG, ladder_of
from .flow import move_on
from .ladder_rules import moves_after
from .state import Match, MatchSettings, PlayedRound


def coming_aims(match: Match) -> tuple[Aim, ...] | None:
    """Return what to deal each seat next, or None if this round is undecided or is the last."""
    if match.phase == "showing":
        match, _ = move_on(match)  # if the last turn is on show, the round is already decided
    if match.phase == "results":
        match, _ = move_on(match)
    return aims(match.settings, match.history) if match.phase in ("ready", "dealing") else None


def aims(settings: MatchSettings, history: Sequence[PlayedRound]) -> tuple[Aim, ...]:
    """Return the level and effort to deal each seat after the rounds in `history`."""
    rungs = _rungs_after(settings, history)
    if len(history) == settings.rounds:  # a tie-break is next, and only its players move
        earlier_rungs = _rungs_after(settings, history[:-1])
        for seat, earlier in enumerate(earlier_rungs):
            if not _is_in_tie_break(history[-1], seat):
                rungs[seat] = earlier
    seats = zip(settings.players, rungs, strict=True)
    return tuple(ladder_of(player.level, settings.grid)[rung] for player, rung in seats)


def is_aimed(settings: MatchSettings, number: int) -> bool:
    """Return whether round `number` is dealt from the ladder.

    Round 1 is dealt as in any other match, unless a player starts off their level's usual rung.
    """
    return settings.balanced and (number > 1 or any(player.start for player in settings.players))


def next_start(match: Match) -> tuple[int, ...]:
    """Return how many rungs each seat now stands above its level's usual rung, for a rematch."""
    seats = zip(match.settings.players, _rungs_after(match.settings, match.history), strict=True)
    return tuple(rung - USUAL_RUNG[player.level] for player, rung in seats)


def _rungs_after(settings: MatchSettings, history: Sequence[PlayedRound]) -> list[int]:
    """Return each seat's index on the ladder after the rounds in `history`."""
    players = settings.players
    rungs = [_clamped(USUAL_RUNG[player.level] + player.start) for player in players]
    for played in history:
        moves = moves_after(played, settings, rungs)
        rungs = [_clamped(rung + move) for rung, move in zip(rungs, moves, strict=True)]
    return rungs


def _clamped(rung: int) -> int:
    return min(max(rung, 0), TOP_RUNG)


def _is_in_tie_break(last_round: PlayedRound, seat: int) -> bool:
    """Return whether a seat shares the best score with another seat after the last round."""
    best = max(last_round.scores)
    return last_round.scores[seat] == best and last_round.scores.count(best) > 1
