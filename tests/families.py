"""Stored families with much behind them, for the tests and the benchmarks."""

import json
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from ubongo import Puzzle
from ubongo.dealing.detours import DETOURS, detour
from ubongo.dealing.journey import STOPS, par, stop
from ubongo.game.players.days import Day
from ubongo.game.players.person import ANIMALS, FIRST, Person
from ubongo.game.players.records import KEPT_DEALS, USED_UP, Records
from ubongo.game.players.shared_matches import SharedMatch
from ubongo.game.players.travels import DIGITS, LEFT_OVER, SolvedStop, fork_of
from ubongo.storage.people import write_person
from ubongo.storage.records import read_records, write_records
from ubongo.tiling.solver import solutions


def stored_family(people: int, stops: int, days: int, today: date) -> dict[str, str]:
    """Return storage's keys and texts for a family of `people` players.

    Each has solved the first `stops` stops with their detours, and the `days` days before today.
    """
    entries = {}
    for order, animal in enumerate(ANIMALS[:people]):
        key = f"p{order}" if order else FIRST
        entries[f"person:{key}"] = write_person(Person(animal, "", key, order, taught=True))
        if stops or days:
            records = write_records(_records(Random(order), stops, days, today))
            entries[f"records:{key}" if order else "records"] = records
    return entries


def with_matches(stored: dict[str, str], winners: str, day: date) -> dict[str, str]:
    """Return storage with matches between its first two players. Each digit is a winner's seat."""
    stored = dict(stored)
    for seat, key in enumerate(("records", "records:p1")):
        won = {f"{number:x}": winner == str(seat) for number, winner in enumerate(winners)}
        shared = dict.fromkeys(won, SharedMatch(day, seat, people=2))
        records = replace(read_records(stored.get(key, "")), matches=won, shared=shared)
        stored[key] = write_records(records)
    return stored


def backup_of(stored: dict[str, str]) -> str:
    """Return the file that release 918beff exported from this storage."""
    data = {key: json.loads(text) for key, text in stored.items()}
    people = {}
    for key, person in data.items():
        if key.startswith("person:"):
            person_id = key.removeprefix("person:")
            records_key = "records" if person_id == FIRST else f"records:{person_id}"
            people[person_id] = {**person, "records": data.get(records_key, {})}
    teaching = {key: data[key] for key in data if key.startswith(("draft", "class", "results:"))}
    backup = {"format": 8, "people": people, "settings": {}, "teaching": teaching}
    return json.dumps(backup, separators=(",", ":"))


def _records(random: Random, stops: int, days: int, today: date) -> Records:
    return Records(
        daily={
            today - timedelta(ago): Day(random.choice([2, 3]), random.randrange(100_000, 900_000))
            for ago in range(1, days + 1)
        },
        deals={f"{random.getrandbits(64):016x}": USED_UP for _ in range(min(days, KEPT_DEALS))},
        journey={n: _visit(random, stop(n).puzzle, stop(n).effort) for n in range(1, stops + 1)},
        detours={
            n: _visit(random, detour(n).stages[-1], detour(n).effort)
            for n in range(1, DETOURS + 1)
            if fork_of(n) <= stops
        },
        last_stop=stops % STOPS,
    )


def _visit(random: Random, puzzle: Puzzle, effort: float) -> SolvedStop:
    gems, time, to_beat = random.randint(1, 3), random.randrange(10_000, 400_000), par(effort)
    return SolvedStop(
        gems, min(time, to_beat - 1) if gems == 3 else max(time, to_beat), solved(puzzle)
    )


@cache
def solved(puzzle: Puzzle) -> str:
    """Return a solution of a puzzle, in the digits in which records store it."""
    grid, cells = puzzle.grid, dict(next(solutions(puzzle)))
    places = (
        (grid.pose_of(tile.shape, cells[tile]), *grid.spot(cells[tile]))
        if tile in cells
        else (0, *LEFT_OVER)
        for tile in puzzle.tiles
    )
    return "".join(DIGITS[digit] for place in places for digit in place)
