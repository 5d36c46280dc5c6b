"""Describes the calendar of daily puzzles and the journey's map for the page."""

from collections.abc import Iterator
from datetime import date

from ..dealing.boards import Level
from ..dealing.detours import PICTURES, detour
from ..dealing.journey import LAND_STOPS, LANDS, STOPS, land_of, stop
from ..game.players.merit import MERITS
from ..game.players.records import Records
from ..game.players.travels import (
    PICTURE_POINTS,
    SolvedStop,
    detours_of,
    fork_of,
    gems_in,
    is_detour_open,
    is_open,
    is_picture,
    picture_filling,
    points_in,
    stops_of,
)
from ..tiling.puzzle import Puzzle
from .board_schema import Picture
from .board_view import picture_of
from .records_schema import (
    AnimalView,
    DayView,
    DetourView,
    JourneyView,
    LandView,
    MonthView,
    StopView,
)

WEEK = 7
LONGEST_MONTH = 31


def week_view(records: Records, today: date) -> list[DayView]:
    """Return a player's daily results for the seven days that end with today."""
    days = _days_from(today.toordinal() - WEEK + 1, WEEK)
    return [_day_view(records, day, today) for day in days]


def month_view(records: Records, within: date, today: date) -> MonthView:
    """Return a player's daily results for the month that holds the day `within`."""
    first = within.replace(day=1)
    days = [day for day in _days_from(first.toordinal(), LONGEST_MONTH) if day.month == first.month]
    earlier = next(_days_from(first.toordinal() - 1, 1), None)
    later = next(_days_from(days[-1].toordinal() + 1, 1), None)
    return {
        "days": [_day_view(records, day, today) for day in days],
        "earlier": str(earlier) if earlier else None,
        "later": str(later) if later and later <= today else None,
    }


def _days_from(start: int, count: int) -> Iterator[date]:
    """Return `count` days from the ordinal `start`, without any that `date` cannot represent."""
    ordinals = range(max(start, 1), min(start + count, date.max.toordinal() + 1))
    return map(date.fromordinal, ordinals)


def _day_view(records: Records, day: date, today: date) -> DayView:
    """Return one day of the calendar, with the player's result if they solved its puzzles."""
    played = records.daily.get(day)
    return {
        "day": str(day),
        "gem": MERITS[played.merit - 1] if played else None,
        "milliseconds": played.milliseconds if played else None,
        "late": bool(played and played.late),
        "tier": played.tier if played else None,
        "open": day <= today,
    }


def journey_view(records: Records, level: Level) -> JourneyView:
    """Return a summary of a player's progress on the whole journey."""
    stops = records.journey
    solved = [0] * len(LANDS)
    for number in stops:
        solved[land_of(number)] += 1
    return {
        "next": records.next_stop(level),
        "stops": STOPS,
        "solved": len(stops),
        "gems": sum(best.merit for best in (*stops.values(), *records.detours.values())),
        "lands": [
            {"first": index * LAND_STOPS + 1, "share": count / LAND_STOPS}
            for index, count in enumerate(solved)
        ],
        "animals": [
            _animal_view(number, best)
            for number, best in sorted(records.detours.items())
            if is_picture(number)
        ],
    }


def land_view(records: Records, stop_number: int) -> LandView:
    """Return the map of the land that holds this stop, with a player's progress in that land."""
    index = land_of(stop_number)
    *detours, picture = (_detour_view(records, number) for number in detours_of(index))
    gems = gems_in(index, records.journey, records.detours)
    filling = picture_filling(detour(picture["number"]).stages[-1].outline, gems)
    return {
        "index": index,
        "tiles": LANDS[index].tiles,
        "character": LANDS[index].character,
        "stops": [_stop_view(records, number) for number in stops_of(index)],
        "colours": list(LANDS[index].colours),
        "detours": detours,
        "picture": picture,
        "animal": PICTURES[index],
        "filling": [{"cell": cell, "gem": gem} for cell, gem in filling.items()],
        "points": points_in(index, records.journey, records.detours),
        "picture_points": PICTURE_POINTS,
    }


def _stop_view(records: Records, number: int) -> StopView:
    """Return one stop of the map: whether it is open, and the player's gems and solution."""
    best = records.journey.get(number)
    return {
        "number": number,
        "open": is_open(records.journey, number),
        "gems": list(MERITS[: best.merit]) if best else [],
        "solution": _solution(stop(number).puzzle, best) if best else [],
    }


def _detour_view(records: Records, number: int) -> DetourView:
    """Return one detour (an optional puzzle beside the path), with the player's progress on it."""
    best, own = records.detours.get(number), detour(number)
    return {
        "number": number,
        "open": is_detour_open(records.journey, records.detours, number),
        "gems": list(MERITS[: best.merit]) if best else [],
        "solution": _solution(own.stages[-1], best) if best else [],
        "kind": own.kind,
        "fork": fork_of(number),
        "grid": own.stages[-1].grid.name,
        "outline": sorted(own.stages[-1].outline) if is_picture(number) else [],
    }


def _animal_view(number: int, best: SolvedStop) -> AnimalView:
    """Return a solved picture puzzle, as the animal made of the tiles that the player laid."""
    (puzzle,), land = detour(number).stages, land_of(fork_of(number))
    tiles = _solution(puzzle, best)
    return {"land": land, "name": PICTURES[land], "grid": puzzle.grid.name, "tiles": tiles}


def _solution(puzzle: Puzzle, best: SolvedStop) -> list[Picture]:
    """Return the tiles of a puzzle where the player laid them in their best solve."""
    return [picture_of(puzzle.tiles[tile], cells) for tile, cells in best.laid(puzzle)]
