"""Hints from those who are done to those who are not, where the contest has them."""

from dataclasses import replace

from ..commands import SendHint
from ..events import Event, Events
from ..hints import with_hint
from ..refusal import Refusal
from ..settings import Player, Seats
from .state import Match

BOTS_PAUSE = 8000  # milliseconds before each of a bot's hints


def hints_left(match: Match, seat: int) -> int:
    sent = sum(each.seat == seat for each in match.hints_sent)
    may_send = match.settings.contest.has_hints and seat in match.finishers
    return match.settings.tuning.team_hints - sent if may_send else 0


def in_need(match: Match) -> Seats:
    return match.people(match.solving) if match.phase == "solving" else ()


def send_hint(match: Match, command: SendHint) -> tuple[Match, Events]:
    if command.to not in in_need(match) or not hints_left(match, command.seat):
        raise Refusal("not-now")
    attempts = (
        with_hint(attempt) if seat == command.to else attempt
        for seat, attempt in enumerate(match.attempts)
    )
    helped = replace(match, attempts=tuple(attempts), hints_sent=(*match.hints_sent, command))
    return helped, (Event("hinted", command.to),)


def bots_hint(match: Match) -> SendHint | None:
    """The next that a bot sends. It leaves people half of their sand to manage alone."""
    bots = (seat for seat in match.finishers if match.settings.players[seat].bot)
    helper = next((seat for seat in bots if hints_left(match, seat)), None)
    if helper is None or not (needy := in_need(match)):
        return None
    half = (match.hourglass(needy[0]) or Player.seconds * 1000) // 2
    done = match.attempts[helper].last_move if helper in match.turns[0] else 0
    earlier = (each.at for each in match.hints_sent if each.to in match.turns[0])
    at = max(half - BOTS_PAUSE, done, *earlier) + BOTS_PAUSE
    return None if match.is_late(needy[0], at) else SendHint(at, helper, needy[0])
