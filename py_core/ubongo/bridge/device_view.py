"""Describes a match on several devices, giving each device only what its player may see."""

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

MOST_SOLUTIONS = 300  # a guest refuses a longer list
PRIVATE = ("placed", "loose", "stowed", "cleared")  # events that only their own seat hears of


def device_views(
    match: Match, again: Parameters | None, events: Sequence[Event]
) -> tuple[MatchView, list[GuestNews]]:
    """Return the host's view of a match, and the update to send to each guest."""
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


def _guest_news(
    match: Match, seat: int, host_device: DeviceView, events: Sequence[Event]
) -> GuestNews:
    """Return the view and events for one guest, without other boards or anybody's stored id."""
    # Parameters hold the seed, so a guest is told only that there can be a rematch.
    again: Parameters | None = {} if match.phase == "over" else None
    view = match_view(match, again, [seat])
    is_at_work = match.running and seat in match.solving
    deadline = match.deadline(seat) if is_at_work else None
    return {
        "seat": seat,
        "view": {
            **view,
            "device": {
                **host_device,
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
    """Return a puzzle's solutions, each as the index of the tile on every cell of the outline."""
    texts = []
    for solution in islice(solutions(puzzle), MOST_SOLUTIONS):
        tile_on = {cell: puzzle.tiles.index(tile) for tile, cells in solution for cell in cells}
        texts.append("".join(str(tile_on[cell]) for cell in sorted(puzzle.outline)))
    return texts


def heard_by(seat: int | None, events: Sequence[Event]) -> list[Event]:
    """Return the events that a seat's device is told of: all but other seats' tile moves."""
    return [event for event in events if event.seat == seat or event.kind not in PRIVATE]


def events_view(events: Sequence[Event]) -> list[EventView]:
    return [
        {"kind": each.kind, "seat": each.seat, "tile": each.tile, "milliseconds": each.milliseconds}
        for each in events
    ]


def _lane(match: Match, seat: int) -> LaneView:
    """Return how far a seat has got with its puzzle, for devices that cannot see its board."""
    position = match.attempts[seat].position if match.attempts and seat in match.order else ()
    return {
        "placed": sum(cells is not None for cells in position),
        "tiles": len(position),
        "is_guest": seat in match.settings.guests,
        "is_away": seat in match.away,
        "is_out": match.running and seat not in (*match.solving, *match.finishers),
    }
