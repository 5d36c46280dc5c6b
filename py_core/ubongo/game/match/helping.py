"""Lets team players who have solved send hints to teammates who are still solving."""

from dataclasses import replace

from ...tiling.solver import complete
from ..attempt import Attempt
from ..commands import SendHint
from ..events import Event, Events
from ..hints import WHERE, hint, place_still_shown, with_hint
from ..refusal import Refusal
from ..settings import Player, Seats
from .state import Match
from .teamwork import is_lost

BOTS_PAUSE = 8000  # milliseconds before each of a bot's hints


def hints_left(match: Match, seat: int) -> int:
    """Return how many more hints a seat may send. Each turn brings a new supply."""
    sent = sum(each.seat == seat and each.to in match.turns[0] for each in match.hints_sent)
    may_send = match.settings.contest.has_hints and seat in match.finishers
    return match.settings.tuning.team_hints - sent if may_send else 0


def still_solving(match: Match) -> Seats:
    """Return the seats that are working on a puzzle now. Outside the solving phase, none is."""
    return match.solving if match.phase == "solving" else ()


def open_to_hints(match: Match) -> Seats:
    """Return the seats to which one more hint would tell something new."""
    attempts = match.attempts
    return tuple(
        seat
        for seat in still_solving(match)
        if attempts[seat].hints_here < WHERE and not place_still_shown(attempts[seat])
    )


def can_help_a_bot(match: Match) -> bool:
    """Return whether a person who is done could still help a bot to beat the hourglass."""
    helpers = (seat for seat in match.people(match.finishers) if seat not in match.away)
    is_timed = any(match.hourglass(seat) for seat in match.solving)
    return is_timed and not is_lost(match) and any(hints_left(match, seat) for seat in helpers)


def send_hint(match: Match, command: SendHint) -> tuple[Match, Events]:
    """Show one more hint on a teammate's board. Raise Refusal if the hint may not be sent."""
    if command.to not in still_solving(match) or not hints_left(match, command.seat):
        raise Refusal("not-now")
    attempts = (
        with_hint(attempt) if seat == command.to else attempt
        for seat, attempt in enumerate(match.attempts)
    )
    helped = replace(match, attempts=tuple(attempts), hints_sent=(*match.hints_sent, command))
    helped = replace(helped, fresh_hints=match.fresh_hints | {command.to})
    return helped, (Event("hinted", command.to),)


def keep_hint(match: Match, seat: int, moved: Attempt) -> tuple[Attempt, frozenset[int]]:
    """Return a seat's attempt after a move, and the seats whose hints are still fresh.

    A teammate's hint stays, and follows the board, until a tile is laid where it can stay. The
    first move may have begun before the hint came, so it ends a hint only by doing what that shows.
    """
    before = match.attempts[seat]
    if not before.hints_here or moved.hints_here:
        return moved, match.fresh_hints
    if match.settings.players[seat].bot or moved.solved:
        has_helped = True
    elif seat in match.fresh_hints:
        has_helped = _follows_the_hint(before, moved)
    else:
        has_helped = _lays_a_right_tile(before, moved)
    kept = moved if has_helped else replace(moved, hints_here=before.hints_here)
    return kept, match.fresh_hints - {seat}


def _follows_the_hint(before: Attempt, after: Attempt) -> bool:
    """Return whether a move laid the hinted tile exactly where the hint showed it."""
    shown = hint(before) if before.hints_here >= WHERE else None
    if shown is None or shown.tile is None or not shown.cells:
        return False
    return after.position[shown.tile] == shown.cells


def _lays_a_right_tile(before: Attempt, after: Attempt) -> bool:
    """Return whether a move laid a tile and left a position that can still be completed."""
    places = zip(before.position, after.position, strict=True)
    has_laid = any(now and now != was for was, now in places)
    return has_laid and complete(after.puzzle, after.position) is not None


def bots_hint(match: Match) -> SendHint | None:
    """Return the next hint that a finished bot sends to a person, or None if none comes in time.

    A person gets half of their time to manage alone. A bot also pauses after its own solve, and
    between hints.
    """
    finished_bots = (seat for seat in match.finishers if match.settings.players[seat].bot)
    helper = next((seat for seat in finished_bots if hints_left(match, seat)), None)
    if helper is None or not (people := match.people(still_solving(match))):
        return None
    receiver, turn = people[0], match.turns[0]
    half_time = (match.hourglass(receiver) or Player.seconds * 1000) // 2
    solved_at = match.attempts[helper].last_move if helper in turn else 0
    earlier_hints = [sent.at for sent in match.hints_sent if sent.to in turn]
    last_busy_at = max([solved_at, *earlier_hints])
    at = max(half_time, last_busy_at + BOTS_PAUSE)
    return None if match.is_late(receiver, at) else SendHint(at, helper, receiver)
