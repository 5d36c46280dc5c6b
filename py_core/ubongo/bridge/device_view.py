"""A match on several devices, as each of them may see it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from ..game.events import Event
from ..game.match.guests import go_of, tag
from ..game.match.ranking import has_won
from ..game.match.state import Match
from ..game.solo.form import Parameters
from ..tiling.puzzle import Puzzle
from ..tiling.solver import solutions
from .game_schema import DeviceView, LaneView
from .match_schema import MatchView
from .match_view import match_view
from .schema import EventView, GuestNews

MOST_SOLUTIONS = 300  # a guest takes no longer lists
PRIVATE = ("placed", "loose", "stowed", "cleared")  # events that only their own seat hears of


def device_views(
    match: Match, again: Parameters | None, events: Sequence[Event]
) -> tuple[MatchView, list[GuestNews]]:
    """The host's view, and what each guest is sent."""
    host, seats = match.settings.host, range(len(match.settings.players))
    device: DeviceView = {
        "own": host,
        "is_host": True,
        "match": tag(match),
        "go": go_of(match),
        "lanes": [_lane(match, seat) for seat in seats],
        "solutions": [],
        "has_won": None,
    }
    news = [_guest_news(match, seat, device, events) for seat in match.settings.guests]
    return {**match_view(match, again, [host]), "device": device}, news


def _guest_news(match: Match, seat: int, hosts: DeviceView, events: Sequence[Event]) -> GuestNews:
    """The game's parameters hold its seed, so a guest is told only that there could be another."""
    view = match_view(match, {} if match.phase == "over" else None, [seat])
    is_at_work = match.running and seat in match.solving
    deadline = match.deadline(seat) if is_at_work else None
    return {
        "seat": seat,
        "view": {
            **view,
            "device": {
                **hosts,
                "own": seat,
                "is_host": False,
                "solutions": _solutions(match.attempts[seat].puzzle) if is_at_work else [],
                "has_won": has_won(match, seat),
            },
            "actions": ["draw"] if match.drawer == seat else [],
            "alarm": None if deadline is None else deadline + 1,
            "players": [{**player, "person": ""} for player in view["players"]],
        },
        "events": events_view(heard_by(seat, events)),
    }


@lru_cache(maxsize=4)
def _solutions(puzzle: Puzzle) -> list[str]:
    owners = (
        {cell: puzzle.tiles.index(tile) for tile, cells in solution for cell in cells}
        for solution in islice(solutions(puzzle), MOST_SOLUTIONS)
    )
    return ["".join(str(owner[cell]) for cell in sorted(puzzle.outline)) for owner in owners]


def heard_by(seat: int | None, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.seat == seat or event.kind not in PRIVATE]


def events_view(events: Sequence[Event]) -> list[EventView]:
    return [
        {"kind": each.kind, "seat": each.seat, "tile": each.tile, "milliseconds": each.milliseconds}
        for each in events
    ]


def _lane(match: Match, seat: int) -> LaneView:
    position = match.attempts[seat].position if match.attempts and seat in match.order else ()
    return {
        "placed": sum(cells is not None for cells in position),
        "tiles": len(position),
        "is_guest": seat in match.settings.guests,
        "is_away": seat in match.away,
        "is_out": match.running and seat not in (*match.solving, *match.finishers),
    }
