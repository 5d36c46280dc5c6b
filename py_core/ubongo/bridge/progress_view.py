"""The calendar and the journey's map, as the page shows them."""

from collections.abc import Iterator
from datetime import date

from ..dealing.journey import LAND_STOPS, LANDS, STOPS, stop
from ..game.players.merit import MERITS
from ..game.players.records import Records
from ..game.players.travels import SolvedStop, is_open, next_stop
from .board_schema import Picture
from .board_view import picture_of
from .schema import DayView, JourneyView, LandView, MonthView, StopView

WEEK = 7
LONGEST_MONTH = 31


def week_view(records: Records, today: date) -> list[DayView]:
    """The seven days up to today."""
    days = _days_from(today.toordinal() - WEEK + 1, WEEK)
    return [_day_view(records, day, today) for day in days]


def month_view(records: Records, within: date, today: date) -> MonthView:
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
    ordinals = range(max(start, 1), min(start + count, date.max.toordinal() + 1))
    return map(date.fromordinal, ordinals)


def _day_view(records: Records, day: date, today: date) -> DayView:
    played = records.daily.get(day)
    return {
        "day": str(day),
        "gem": MERITS[played.merit - 1] if played else None,
        "milliseconds": played.milliseconds if played else None,
        "late": bool(played and played.late),
        "open": day <= today,
    }


def journey_view(records: Records) -> JourneyView:
    stops = records.journey
    solved = [0] * len(LANDS)
    for number in stops:
        solved[(number - 1) // LAND_STOPS] += 1
    return {
        "next": next_stop(stops, records.last_stop),
        "stops": STOPS,
        "solved": len(stops),
        "gems": sum(best.merit for best in stops.values()),
        "lands": [
            {"first": index * LAND_STOPS + 1, "tiles": land.tiles, "share": count / LAND_STOPS}
            for index, (land, count) in enumerate(zip(LANDS, solved, strict=True))
        ],
    }


def land_view(records: Records, stop_number: int) -> LandView:
    index = (stop_number - 1) // LAND_STOPS
    numbers = range(index * LAND_STOPS + 1, (index + 1) * LAND_STOPS + 1)
    return {
        "index": index,
        "tiles": LANDS[index].tiles,
        "character": LANDS[index].character,
        "stops": [_stop_view(records, number) for number in numbers],
    }


def _stop_view(records: Records, number: int) -> StopView:
    best = records.journey.get(number)
    return {
        "number": number,
        "open": is_open(records.journey, number),
        "gems": list(MERITS[: best.merit]) if best else [],
        "solution": _solution(number, best) if best else [],
    }


def _solution(number: int, best: SolvedStop) -> list[Picture]:
    puzzle = stop(number).puzzle
    return [picture_of(puzzle.tiles[tile], cells) for tile, cells in best.laid(puzzle)]
