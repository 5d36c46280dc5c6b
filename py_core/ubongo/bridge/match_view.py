"""A match as the page may see it."""

from ..game.gems import POINTS, ROUNDS
from ..game.host import alarm
from ..game.match import schedule
from ..game.state import Match, Seats
from .board_view import seat_view
from .schema import MatchView, PlayerView


def match_view(match: Match) -> MatchView:
    turn = (match.turns or schedule(match))[0]
    people = match.people(turn)
    hourglasses = [match.hourglass(seat) for seat in people or turn]
    return {
        "mode": match.settings.mode,
        "scoring": match.settings.scoring,
        "phase": match.phase,
        "paused": match.paused,
        "symbol": match.symbol,
        "clock": _clock(match, people),
        "limit": None if None in hourglasses else max(filter(None, hourglasses)),
        "alarm": alarm(match),
        "round": min(match.round, ROUNDS),
        "rounds": ROUNDS,
        "tie_break": match.tie_break,
        "second_chance": match.second_chance,
        "turn": list(people),
        "contenders": sorted(match.order),
        "players": [_player_view(match, seat) for seat in range(len(match.settings.players))],
        "seats": [
            seat_view(
                seat, match.attempts[seat], match.hourglass(seat), solving=seat in match.solving
            )
            for seat in (sorted(turn) if match.boards_on_show else ())
        ],
        "track": len(match.gems.track) // 2,
        "bag": len(match.gems.bag),
        "prizes": [
            {"seat": prize.seat, "gem": prize.gem, "source": prize.source} for prize in match.prizes
        ],
        "values": POINTS,
    }


def _clock(match: Match, people: Seats) -> int:
    """Bots play on after the last person has finished, but the hourglass stays where it was."""
    if match.phase == "showing" and people and all(seat in match.finishers for seat in people):
        return max(match.attempts[seat].last_move for seat in people)
    return match.clock


def _player_view(match: Match, seat: int) -> PlayerView:
    player = match.settings.players[seat]
    return {
        "name": player.name,
        "bot": player.bot,
        "level": player.level,
        "gems": list(match.gems.hands[seat]),
        "score": match.scores[seat],
        "place": match.place(seat),
        "time": match.attempts[seat].time if match.attempts else None,
    }
