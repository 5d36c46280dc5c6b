"""Describes a match for the page, leaving out what the players may not see yet."""

from collections.abc import Container
from dataclasses import replace

from ..game.gems import POINTS, TRACK_PAIR
from ..game.host import alarm
from ..game.match.awards import awards
from ..game.match.moods import mood
from ..game.match.ranking import final_places, place
from ..game.match.state import Match
from ..game.match.teamwork import can_last_player_rescue, is_lost, slow_bots, unfinished
from ..game.match.turns import schedule
from ..game.settings import Seats
from ..game.solo.form import Parameters
from ..game.worth import worth_of
from .board_schema import FitView, SeatView, Status
from .board_view import seat_view
from .examples import twist_view
from .fit_view import fit_view
from .game_schema import PlayerView
from .match_schema import MatchView, PrizeView, TrackRound
from .milestone_view import milestone_view
from .records_view import badge_view
from .sides_view import helpers_view, hints_view, sides_view


def match_view(
    match: Match, again: Parameters | None = None, only: Container[int | None] | None = None
) -> MatchView:
    """Return all that the page shows of a match. `again` is what "Play again" would start.

    If `only` is given, the boards and hourglasses of all other seats are left out.
    """
    whole_turn = (match.turns or schedule(match))[0]
    turn = tuple(seat for seat in whole_turn if only is None or seat in only)
    people = match.people(turn)
    hourglasses = [match.hourglass(seat) for seat in people or turn or whole_turn]
    mode, rounds = match.settings.mode, match.settings.rounds
    contest, is_over = match.settings.contest, match.phase == "over"
    number = match.round - 1 if match.tie_break else match.round  # a tie-break has no number
    shown = sorted(turn) if match.boards_on_show else []
    return {
        "kind": "match",
        "mode": mode.name,
        "is_race": mode.is_race,
        "round_a_table": mode.round_a_table,
        "device": None,
        "phase": match.phase,
        "paused": match.paused,
        "running": match.running,
        "actions": list(match.actions),
        "again": again,
        "worth": worth_of(match),
        "stage": number if match.seen else 0,
        "symbol": match.symbol,
        "grids": [match.settings.grid.name],
        "twist": twist_view(match),
        "clock": _clock(match, people),
        "timed": not _is_unhurried(match, people),
        "limit": None if None in hourglasses else max(filter(None, hourglasses)),
        "alarm": alarm(match),
        "beat": match.time_to_beat,
        "milestone": milestone_view(match),
        "ruby_until": match.ruby_until,
        "final_places": list(final_places(match)),
        "round": number,
        "rounds": None if contest.is_open_ended else rounds,
        "sides": sides_view(match),
        "goal": contest.goal(match.standing),
        "is_rematch_harder": is_over and match.next_strength > match.settings.strength,
        "helpers": helpers_view(match, only),
        "hints": hints_view(match, shown),
        "is_lost_by_all": match.phase == "showing" and is_lost(match) and not slow_bots(match),
        "can_rescue": match.phase == "handover" and can_last_player_rescue(match),
        "slow_bots": list(slow_bots(match)) if match.phase == "results" else [],
        "tie_break": match.tie_break,
        "second_chance": match.second_chance,
        "turn": list(people),
        "solving": list(match.people(match.solving)) if match.phase == "solving" else [],
        "players": [_player_view(match, seat) for seat in range(len(match.settings.players))],
        "seats": [_seat(match, seat) for seat in shown],
        "track": _track(match),
        "bag": len(match.gems.bag) + len(match.undrawn),
        "prizes": _prizes(match),
        "boards": _boards(match),
        "awards": list(map(badge_view, awards(match))) if is_over else [],
    }


def _seat(match: Match, seat: int) -> SeatView:
    """Return a seat's board and tiles. The six tile sets would only distract a child."""
    status = _unsolved_status(match, seat)
    view = seat_view(seat, match.attempts[seat], match.hourglass(seat), status)
    return {**view, "sets": []} if match.settings.players[seat].is_child else view


def _is_unhurried(match: Match, people: Seats) -> bool:
    """Return whether these people are all children with no time limit, who are shown no clock."""
    players = [match.settings.players[seat] for seat in people]
    return bool(players) and all(player.is_child and not player.seconds for player in players)


def _track(match: Match) -> list[TrackRound]:
    """Return each round's gems on the track and whether they are gone, if gems are played for."""
    if not match.settings.contest.has_gems:
        return []
    rounds = match.settings.rounds
    rounds_paid = rounds - len(match.gems.track) // len(TRACK_PAIR)
    return [{"gems": list(TRACK_PAIR), "taken": index < rounds_paid} for index in range(rounds)]


def _prizes(match: Match) -> list[PrizeView]:
    """Return the gems that were won in this round."""
    return [
        {
            "seat": prize.seat,
            "gem": prize.gem,
            "source": prize.source,
            "points": POINTS[prize.gem],
            "undrawn": index in match.undrawn,
        }
        for index, prize in enumerate(match.prizes)
    ]


def _boards(match: Match) -> list[FitView | None]:
    """Return the boards to review, by seat: all after a round, the unsolved after a tie-break."""
    if match.phase == "results":
        if match.settings.contest.is_shared and match.people(unfinished(match)):
            # Every board is shown empty, so that no person takes the blame for the lost round.
            return [fit_view(replace(each, stack=(), solved=False)) for each in match.attempts]
        return list(map(fit_view, match.attempts))
    if match.phase != "over" or not match.tie_break:
        return []
    return [
        fit_view(attempt) if seat in match.order and not attempt.solved else None
        for seat, attempt in enumerate(match.attempts)
    ]


def _unsolved_status(match: Match, seat: int) -> Status:
    """Return the status of a seat that has not solved: still playing, or why it has stopped."""
    if match.phase == "rolling":
        return "rolling"
    if seat in match.solving:
        return "solving"
    best = match.time_to_beat
    if best is not None and (match.clock > best or seat in match.run_out):
        return "beaten"
    return "gave-up" if match.attempts[seat].given_up else "time-up"


def _clock(match: Match, people: Seats) -> int:
    """Return the clock reading to show. `people` has the seats of this turn's people.

    Once they have all solved, it is the last person's time, even if rival bots played on.
    """
    if match.settings.contest.is_shared:
        return match.clock
    if match.phase == "showing" and people and all(seat in match.finishers for seat in people):
        return max(match.attempts[seat].last_move for seat in people)
    return match.clock


def _player_view(match: Match, seat: int) -> PlayerView:
    """Return one seat's player and standing. A team's times are hidden between turns."""
    player = match.settings.players[seat]
    would_blame = match.settings.contest.is_shared and not match.boards_on_show
    return {
        "name": player.name,
        "person": player.person,
        "bot": player.bot,
        "animal": player.animal,
        "vacant": seat in match.away and player.animal is None,
        "level": player.level,
        "is_child": player.is_child,
        "gems": list(match.gems.hands[seat]),
        "score": match.scores[seat],
        "place": place(match, seat),
        "time": match.attempts[seat].time if match.attempts and not would_blame else None,
        "mood": mood(match, seat),
    }
