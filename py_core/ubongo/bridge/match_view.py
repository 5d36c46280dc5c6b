"""A match as the page may see it."""

from ..game.gems import POINTS, ROUNDS, TRACK_PAIR
from ..game.host import alarm
from ..game.match.ranking import place
from ..game.match.state import Match, Seats
from ..game.match.turns import schedule
from ..game.solo.form import Parameters
from .board_view import seat_view
from .schema import MatchView, PlayerView, Status


def match_view(match: Match, again: Parameters | None = None) -> MatchView:
    turn = (match.turns or schedule(match))[0]
    people = match.people(turn)
    hourglasses = [match.hourglass(seat) for seat in people or turn]
    paid = ROUNDS - len(match.gems.track) // len(TRACK_PAIR)
    return {
        "mode": match.settings.mode,
        "phase": match.phase,
        "paused": match.paused,
        "running": match.running,
        "actions": list(match.actions),
        "again": again,
        "stage": min(match.round, ROUNDS) if match.seen else 0,
        "symbol": match.symbol,
        "clock": _clock(match, people),
        "limit": None if None in hourglasses else max(filter(None, hourglasses)),
        "alarm": alarm(match),
        "beat": match.time_to_beat,
        "milestone": "over" if match.phase == "over" else None,
        "round": min(match.round, ROUNDS),
        "rounds": ROUNDS,
        "tie_break": match.tie_break,
        "turn": list(people),
        "solving": list(match.people(match.solving)) if match.phase == "solving" else [],
        "players": [_player_view(match, seat) for seat in range(len(match.settings.players))],
        "seats": [
            seat_view(seat, match.attempts[seat], match.hourglass(seat), _status(match, seat))
            for seat in (sorted(turn) if match.boards_on_show else ())
        ],
        "track": [{"gems": list(TRACK_PAIR), "taken": step < paid} for step in range(ROUNDS)],
        "bag": len(match.gems.bag),
        "prizes": [
            {"seat": each.seat, "gem": each.gem, "source": each.source, "points": POINTS[each.gem]}
            for each in match.prizes
        ],
    }


def _status(match: Match, seat: int) -> Status:
    """Of a seat that has not solved."""
    if seat in match.solving:
        return "solving"
    if match.time_to_beat is not None and match.clock > match.time_to_beat:
        return "beaten"
    return "gave-up" if match.attempts[seat].given_up else "time-up"


def _clock(match: Match, people: Seats) -> int:
    """Bots play on after the last person has finished, but the hourglass stays where it was."""
    if match.phase == "showing" and people and all(seat in match.finishers for seat in people):
        return max(match.attempts[seat].last_move for seat in people)
    return match.clock


def _player_view(match: Match, seat: int) -> PlayerView:
    player = match.settings.players[seat]
    return {
        "name": player.name,
        "person": player.person,
        "bot": player.bot,
        "level": player.level,
        "gems": list(match.gems.hands[seat]),
        "score": match.scores[seat],
        "place": place(match, seat),
        "time": match.attempts[seat].time if match.attempts else None,
    }
