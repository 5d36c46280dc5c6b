"""Stored families with much behind them, for the tests and the benchmarks."""

import json
from datetime import date, timedelta
from functools import cache
from random import Random

from ubongo.dealing.journey import STOPS, par, stop
from ubongo.game.players.days import Day
from ubongo.game.players.person import ANIMALS, FIRST, Person
from ubongo.game.players.records import KEPT_DEALS, Records
from ubongo.game.players.travels import SolvedStop
from ubongo.storage.people import write_person
from ubongo.storage.records import write_records
from ubongo.tiling.grids import SQUARES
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


def backup_of(stored: dict[str, str]) -> str:
    """The file that the page exports from this storage."""
    data = {key: json.loads(text) for key, text in stored.items()}
    people = {
        own: {**person, "records": data.get("records" if own == FIRST else f"records:{own}", {})}
        for key, person in data.items()
        if (own := key.removeprefix("person:")) != key
    }
    teaching = {key: data[key] for key in data if key.startswith(("draft", "class", "results:"))}
    backup = {"format": 5, "people": people, "settings": {}, "teaching": teaching}
    return json.dumps(backup, separators=(",", ":"))


def _records(random: Random, stops: int, days: int, today: date) -> Records:
    return Records(
        daily={
            today - timedelta(ago): Day(random.choice([2, 3]), random.randrange(100_000, 900_000))
            for ago in range(1, days + 1)
        },
        deals={f"{random.getrandbits(64):016x}": "" for _ in range(min(days, KEPT_DEALS))},
        journey={number: _visit(random, number) for number in range(1, stops + 1)},
        last_stop=stops % STOPS,
    )


def _visit(random: Random, number: int) -> SolvedStop:
    gems, time = random.randint(1, 3), random.randrange(10_000, 400_000)
    to_beat = par(stop(number).effort)
    return SolvedStop(
        gems, min(time, to_beat - 1) if gems == 3 else max(time, to_beat), _solved(number)
    )


@cache
def _solved(number: int) -> str:
    puzzle = stop(number).puzzle
    cells = dict(next(solutions(puzzle)))
    places = (
        (SQUARES.pose_of(tile.shape, cells[tile]), *SQUARES.spot(cells[tile]))
        for tile in puzzle.tiles
    )
    return "".join(str(digit) for place in places for digit in place)
