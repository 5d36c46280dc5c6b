"""Stored families with much behind them, for the tests and the benchmarks."""

from datetime import date, timedelta
from functools import cache
from random import Random

from ubongo.bridge.stored_people import write_person
from ubongo.bridge.stored_records import write_records
from ubongo.dealing.journey import STOPS, stop
from ubongo.game.players.days import Day
from ubongo.game.players.person import ANIMALS, FIRST, Person
from ubongo.game.players.records import KEPT_DEALS, Records
from ubongo.game.players.travels import Visit
from ubongo.tiling.shapes import corner, pose_of
from ubongo.tiling.solver import solutions


def stored_family(people: int, stops: int, days: int, today: date) -> dict[str, str]:
    """Storage's keys and texts. Each has solved so many stops, and the days before today."""
    entries = {}
    for order, animal in enumerate(ANIMALS[:people]):
        key = f"p{order}" if order else FIRST
        entries[f"person:{key}"] = write_person(Person(animal, "", key, order, taught=True))
        if stops or days:
            records = write_records(_records(Random(order), stops, days, today))
            entries[f"records:{key}" if order else "records"] = records
    return entries


def _records(random: Random, stops: int, days: int, today: date) -> Records:
    return Records(
        daily={
            today - timedelta(ago): Day(random.choice([2, 3]), random.randrange(100_000, 900_000))
            for ago in range(1, days + 1)
        },
        deals={f"{random.getrandbits(64):016x}": "" for _ in range(min(days, KEPT_DEALS))},
        journey={
            number: Visit(random.randint(1, 3), random.randrange(10_000, 400_000), _solved(number))
            for number in range(1, stops + 1)
        },
        last_stop=stops % STOPS,
    )


@cache
def _solved(number: int) -> str:
    puzzle = stop(number).puzzle
    cells = dict(next(solutions(puzzle)))
    places = ((pose_of(tile.shape, cells[tile]), *corner(cells[tile])) for tile in puzzle.tiles)
    return "".join(str(digit) for place in places for digit in place)
