"""How a round of an evened-out match moves each player on the ladder of difficulties.

A rung is one step of that ladder, and a higher rung has harder puzzles. Finishing places decide how
far apart the players move, and times decide how the whole table moves. Dawdling in a lost round
costs nothing, so it must earn no advantage. Losing a place on purpose already costs gems.
"""

from collections.abc import Sequence

from ...dealing.ladder import USUAL_RUNG
from ..settings import Player
from .state import MatchSettings, PlayedRound

# For each number of players, the rungs that each finishing place moves. Third and fourth can win
# the same prize, so they move alike.
MOVES_BY_PLACE = {2: (1, -1), 3: (1, 0, -1), 4: (1, 0, -1, -1)}
SAFE_RUNG = USUAL_RUNG["easy"]  # on this rung, even a slow player mostly finishes in time


def moves_after(played: PlayedRound, settings: MatchSettings, rungs: Sequence[int]) -> list[int]:
    """Return how many rungs each seat moves up (or down, if negative) after a round.

    `rungs` says where each seat stood during that round.
    """
    players = settings.players
    if len(players) == 1:
        return [_move_of_lone_player(played, players[0].seconds or settings.grid.seconds)]
    moves = _moves_by_place(played)
    was_easily_won = _was_easily_won(played, players)
    would_leave_the_ladder = any(rung + move < 0 for rung, move in zip(rungs, moves, strict=True))
    if was_easily_won and would_leave_the_ladder:
        moves[played.finishers[0]] += 1  # a loser cannot go down, so the winner goes further up

    if played.second_chance or len(played.finishers) < len(players):
        # Somebody ran out of time. Everybody comes down together, because a long fall for one
        # player alone would be worth failing for.
        above_safety = max(min(rungs) - SAFE_RUNG, 0)
        fall = above_safety // 2 if was_easily_won else max(above_safety, 1)
        return [move - fall for move in moves]
    if not was_easily_won:
        # A slow winner stays put, or a rival could push them out of time by losing on purpose.
        return [min(move, 0) for move in moves]
    has_table_fallen_too_far = all(
        rungs[seat] < USUAL_RUNG[player.level] and _was_quick(played, player, seat)
        for seat, player in enumerate(players)
    )
    return [move + 1 for move in moves] if has_table_fallen_too_far else moves


def _moves_by_place(played: PlayedRound) -> list[int]:
    """Return each seat's move for its finishing place. A seat that did not finish goes down one."""
    seats = range(len(played.attempts))
    moves = dict(zip(played.finishers, MOVES_BY_PLACE[len(seats)], strict=False))
    return [moves.get(seat, -1) for seat in seats]


def _was_easily_won(played: PlayedRound, players: Sequence[Player]) -> bool:
    """Return whether the round has a winner who was quick and needed no second chance."""
    if played.second_chance or not played.finishers:
        return False
    winner = played.finishers[0]
    return _was_quick(played, players[winner], winner)


def _was_quick(played: PlayedRound, player: Player, seat: int) -> bool:
    """Return whether a player finished without a hint, in half their time or with no limit."""
    attempt = played.attempts[seat]
    is_early = not player.seconds or 2 * (attempt.time or 0) <= player.seconds * 1000
    return is_early and not attempt.hinted


def _move_of_lone_player(played: PlayedRound, seconds: int) -> int:
    """Return 1 for a solve in half of `seconds`, 0 for a slower solve, and -1 for a miss."""
    milliseconds = played.attempts[0].time
    limit = seconds * 1000
    if milliseconds is None or played.second_chance or milliseconds > limit:
        return -1
    return 1 if 2 * milliseconds <= limit else 0
