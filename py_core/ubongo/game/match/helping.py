"""Lets players who have solved send hints: to their teammates, or to a child in a family's match.

A child who has no clock also gets hints from their own animal, so that the round always ends.
"""

from dataclasses import replace

from ...tiling.solver import complete
from ..attempt import Attempt
from ..commands import SendHint
from ..events import Event, Events
from ..hints import WHERE, hint, place_still_shown, with_hint
from ..refusal import Refusal
from ..settings import Seats
from .state import Match
from .teamwork import is_lost

BOTS_PAUSE = 8000  # milliseconds before each of a bot's hints


def hints_left(match: Match, seat: int) -> int:
    """Return how many more hints a seat may send. Each turn brings a new supply."""
    if seat not in match.finishers:
        return 0
    receivers = (each.to for each in match.hints_sent if each.seat == seat)
    sent = sum(to != seat and to in match.turns[0] for to in receivers)
    return match.settings.tuning.team_hints - sent


def still_solving(match: Match) -> Seats:
    """Return the seats that are working on a puzzle now. Outside the solving phase, none is."""
    return match.solving if match.phase == "solving" else ()


def open_to_hints(match: Match) -> Seats:
    """Return the seats that take hints, and to which one more would tell something new."""
    return tuple(
        seat
        for seat in still_solving(match)
        if match.takes_hints(seat) and not _is_shown_a_place(match.attempts[seat])
    )


def _is_shown_a_place(attempt: Attempt) -> bool:
    """Return whether the hint on show has reached its last step."""
    return attempt.hints_here >= WHERE or place_still_shown(attempt) is not None


def can_help_a_bot(match: Match) -> bool:
    """Return whether a person who is done could still help a bot to beat the hourglass."""
    helpers = (seat for seat in match.people(match.finishers) if seat not in match.away)
    is_timed = any(match.hourglass(seat) and match.takes_hints(seat) for seat in match.solving)
    return is_timed and not is_lost(match) and any(hints_left(match, seat) for seat in helpers)


def send_hint(match: Match, command: SendHint) -> tuple[Match, Events]:
    """Show one more hint on a player's board. Raise Refusal if the hint may not be sent."""
    if not _may_be_sent(match, command):
        raise Refusal("not-now")
    receiver, tuning = match.settings.players[command.to], match.settings.tuning
    attempts = (
        with_hint(attempt, receiver, tuning) if seat == command.to else attempt
        for seat, attempt in enumerate(match.attempts)
    )
    helped = replace(match, attempts=tuple(attempts), hints_sent=(*match.hints_sent, command))
    helped = replace(helped, fresh_hints=match.fresh_hints | {command.to})
    return helped, (Event("hinted", command.to),)


def _may_be_sent(match: Match, command: SendHint) -> bool:
    """Return whether the receiver takes hints now, and the sender has one to give."""
    if command.to not in still_solving(match) or not match.takes_hints(command.to):
        return False
    if command.seat != command.to:
        return hints_left(match, command.seat) > 0
    due = _own_hint_due(match, command.to)
    return due is not None and command.at >= due


def _own_hint_due(match: Match, seat: int) -> int | None:
    """Return when a child's own animal gives its next hint.

    Return None if the child has a clock, or if this match does not help children.
    """
    settings = match.settings
    if not settings.helps_children or settings.players[seat].seconds:
        return None
    last_hint_at = max((sent.at for sent in match.hints_sent if sent.to == seat), default=0)
    return last_hint_at + settings.tuning.kids_hint_wait


def keep_hint(match: Match, seat: int, moved: Attempt) -> tuple[Attempt, frozenset[int]]:
    """Return a seat's attempt after a move, and the seats whose hints are still fresh.

    A hint that was sent stays, and follows the board, until a tile is laid where it can stay. The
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


def automatic_hint(match: Match) -> SendHint | None:
    """Return the next hint that no person sends: a finished bot's, or that of a child's animal."""
    dues = {seat: _own_hint_due(match, seat) for seat in open_to_hints(match)}
    own_hints = (SendHint(due, seat, seat) for seat, due in dues.items() if due is not None)
    hints = filter(None, [_bots_hint(match), *own_hints])
    return min(hints, key=lambda each: each.at, default=None)


def _bots_hint(match: Match) -> SendHint | None:
    """Return the next hint that a finished bot sends to a person, or None if none comes in time.

    A person gets half of their time to manage alone. A bot also pauses after its own solve, and
    between hints.
    """
    finished_bots = (seat for seat in match.finishers if match.settings.players[seat].bot)
    helper = next((seat for seat in finished_bots if hints_left(match, seat)), None)
    if helper is None or not (people := match.people(open_to_hints(match))):
        return None
    receiver, turn = people[0], match.turns[0]
    half_time = (match.hourglass(receiver) or match.settings.grid.seconds * 1000) // 2
    solved_at = match.attempts[helper].last_move if helper in turn else 0
    earlier_hints = [sent.at for sent in match.hints_sent if sent.to in turn]
    last_busy_at = max([solved_at, *earlier_hints])
    at = max(half_time, last_busy_at + BOTS_PAUSE)
    return None if match.is_late(receiver, at) else SendHint(at, helper, receiver)
