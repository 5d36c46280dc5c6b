"""Whatever is stored can be read back, and whatever is played can be imported."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from families import backup_of, stored_family
from imports import BACKUPS, Device
from playing import advance, host_for, solve
from ubongo.dealing.journey import STOPS
from ubongo.game.players.person import Person
from ubongo.game.players.records import KEPT, LONGEST, Entry, Kind, Records, merged
from ubongo.game.solo.recording import recorded
from ubongo.storage.codec import MAX_NUMBER
from ubongo.storage.records import read_records, write_records

TODAY = date(2031, 4, 5)
EDGES = [10**digits + step for digits in range(3, 13) for step in (-1, 0)] + [MAX_NUMBER]


def played(records, time, **parameters):
    host = host_for(mode="solo", level="kids", **parameters)
    while advance(host).phase == "solving":
        solve(host, at=time)
    return recorded(host.state, records, TODAY)[0]


def assert_it_is_kept(records):
    text = write_records(records)
    assert write_records(read_records(text)) == text
    device = Device()
    device.take(backup_of(Device(first=(Person("cat", "Mia", "t"), records)).stored))
    assert device.stored["records"] == text
    return read_records(text)


@pytest.mark.parametrize("time", [999, LONGEST, LONGEST + 1, MAX_NUMBER])
def test_a_result_of_any_time_is_read_back(time):
    records = Records()
    for form in ({"puzzles": 5}, {"daily": TODAY}, {"journey": 1}):
        records = played(records, time, **form)
    kept = assert_it_is_kept(records)
    results = (kept.runs[0], kept.daily[TODAY], kept.journey[1])
    assert [each.milliseconds for each in results] == [min(time, LONGEST)] * 3


def test_every_stop_as_it_is_played_is_read_back_and_imported():
    random, records = Random(1), Records()
    for number in range(1, STOPS + 1):
        records = played(records, random.choice(EDGES), journey=number)
    assert len(assert_it_is_kept(records).journey) == STOPS


def test_a_busy_family_with_every_stop_solved_opens_whole():
    stored, device = stored_family(12, 360, 40, date(2031, 4, 5)), Device()
    device.take(backup_of(stored))
    people = [json.loads(backup_of(each))["people"].values() for each in (stored, device.stored)]
    assert list(people[0]) == list(people[1])


def test_a_time_that_a_release_stored_and_could_not_read_opens():
    text = write_records(Records()).replace('"days":{}', f'"days":{{"2031-04":"05s{10**12}"}}')
    assert read_records(text).daily[TODAY].milliseconds == 10**12


def leaves(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from leaves(value)


@pytest.mark.parametrize("version", BACKUPS)
def test_a_file_with_any_odd_value_is_refused_or_else_can_be_read_and_exported(version):
    random, taken = Random(version), 0
    odd = [*EDGES[-5:], -1, 0, 5, 2.5, True, None, "", "x y", "\ud800", "0001-01-01", [], {}, [{}]]
    for _ in range(250):
        data, device = json.loads(BACKUPS[version]), Device()
        within, key = random.choice(list(leaves(data)))
        within[key] = random.choice(odd)
        if "problem" not in (reply := device.ask("merge", json.dumps(data))):
            taken += 1
            device.stored |= reply["changes"]
            for text in (text for key, text in device.stored.items() if key.startswith("records")):
                assert write_records(read_records(text)) == text
            assert "problem" not in Device().ask("merge", device.export())
    assert 0 < taken < 250


@pytest.mark.parametrize("seed", range(40))
def test_runs_are_merged_by_day_and_merging_again_adds_nothing(seed):
    random = Random(seed)

    def runs(side):
        days = sorted(random.randrange(4) for _ in range(random.randrange(2 * KEPT)))
        kind = Kind("puzzles", 5, "easy")
        return [
            Entry(kind, TODAY + timedelta(day), 5, random.randrange(10**4, 10**8), f"{side}{n}")
            for n, day in enumerate(days)
        ]

    ours, theirs = runs("ours"), runs("theirs")
    once = merged(Records(tuple(ours)), Records(tuple(theirs)))
    by_day = sorted(ours + theirs, key=lambda entry: entry.day)
    assert list(once.runs[-KEPT:]) == by_day[-KEPT:]
    assert min(by_day, key=lambda entry: entry.milliseconds) in once.runs
    assert merged(once, Records(tuple(theirs))) == once
