"""Times the merge of a backup in Pyodide, at a busy family's size and at ten times that."""

import json
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import median

from families import backup_of, stored_family
from harness.runtime import Runtime
from ubongo.game.players.records import Entry, Kind
from ubongo.storage.records import read_records, write_records

from .support import pyodide

TURNS = 5
TODAY = date(2031, 4, 5)
DAYS, RUNS, MATCHES = 3 * 365, 80, 40  # for each of the twelve players
TABLES, PUPILS = 10, 30  # tables of class results, and the rows of each
GROWTH = 19  # makes the file ten times as large, given that the journey cannot grow
RUNS_OF_ONE_KIND = 5000  # runs of one person, all for the same table of records

Stored = dict[str, str]  # the keys and texts in a browser's storage


def run() -> None:
    cases = {
        "twelve busy players": [(_family(scale, 1), _family(scale, 2)) for scale in (1, GROWTH)],
        "one player's runs": [
            (_one_player(100, 1), _one_player(scale * RUNS_OF_ONE_KIND, 2)) for scale in (1, 10)
        ],
    }
    with pyodide() as runtime:
        for name, sizes in cases.items():
            turns = [[_time_merge(runtime, *each, turn) for each in sizes] for turn in range(TURNS)]
            small, large = (len(backup_of(theirs)) for _, theirs in sizes)
            quick, slow = (median(turn[which] for turn in turns) for which in (0, 1))
            ratio = median(large_ms / small_ms for small_ms, large_ms in turns)
            print(
                f"{name}: {small:,} characters in {quick:.0f} ms, {large:,} in {slow:.0f} ms, "
                f"ratio {ratio:.1f} for {large / small:.1f} times the text"
            )
    print("target: a ratio of at most about 10")


def _time_merge(runtime: Runtime, ours: Stored, theirs: Stored, turn: int) -> float:
    """Return the milliseconds that it takes to merge a backup of `theirs` into `ours`."""
    padding = " " * turn  # so that nothing comes from a cache
    stored = {key: text + padding for key, text in ours.items()}
    request = {"op": "merge", "backup": backup_of(theirs) + padding, "stored": stored}
    ((reply, took),) = runtime.timed([{**request, "busy": [], "chosen": {}, "nonce": "x"}])
    assert reply.get("changes"), reply
    return took


def _family(scale: int, device: int) -> Stored:
    """Return the storage of twelve busy players. Each `device` has them with different results."""
    random = Random(device)
    stored = stored_family(12, 360, scale * DAYS, TODAY - timedelta(100 * device))
    for key in [key for key in stored if key.startswith("records")]:
        matches = {f"{random.getrandbits(32):x}": True for _ in range(scale * MATCHES)}
        runs = _random_runs(scale * RUNS, random)
        stored[key] = write_records(replace(read_records(stored[key]), runs=runs, matches=matches))
    for game in range(scale * TABLES):
        codes = [f"Pupil {device}-{number} J2SJ-J225-GMDT-EV47" for number in range(PUPILS)]
        stored[f"results:{game}"] = json.dumps({"format": 1, "day": str(TODAY), "codes": codes})
    return stored


def _one_player(runs: int, device: int) -> Stored:
    """Return the storage of one player who has this many runs of one kind."""
    stored = stored_family(1, 0, 1, TODAY)
    listed = [
        {**kind._asdict(), "day": str(day), "solved": solved, "milliseconds": time}
        for kind, day, solved, time, _ in _random_runs(runs, Random(device))
    ]
    return stored | {"records": json.dumps({**json.loads(stored["records"]), "runs": listed})}


def _random_runs(count: int, random: Random) -> tuple[Entry, ...]:
    """Return `count` made-up records of five-puzzle runs, in the order of their days."""
    days = sorted(TODAY - timedelta(random.randrange(DAYS)) for _ in range(count))
    kind = Kind("puzzles", 5, "easy")
    return tuple(Entry(kind, day, 5, random.randrange(60_000, 900_000)) for day in days)
