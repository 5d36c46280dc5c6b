"""Somebody from before there were tokens gets the token that release 918beff gave them."""

from dataclasses import replace
from datetime import date

import pytest

from ubongo.game.players.days import Day
from ubongo.game.players.family import Member
from ubongo.game.players.person import Person
from ubongo.game.players.records import Entry, Kind, Records

PERSON = Person(
    "fox",
    "O'Neil Өлзий",
    order=1,
    level="hard",
    seconds=90,
    left_handed=True,
    taught=True,
    form="puzzles",
    length=10,
    solo_level="kids",
)
RUNS = (Entry(Kind("puzzles", 5, "easy"), date(2026, 11, 3), 5, 61234, "g1"),)
DAYS = {date(2026, 11, 5): Day(3, 45678), date(2026, 11, 4): Day(1, None, late=True, tier="big")}


@pytest.mark.parametrize(
    ("records", "token"),
    [
        (Records(), "5d2d8b7c2ec5bbf0"),
        (Records(runs=RUNS), "fd9e9bf9e447df70"),
        (Records(daily=DAYS), "cf3202078358c107"),
        (Records(runs=RUNS, daily=DAYS), "8098b8364d8a6cdc"),
    ],
)
def test_the_token_is_the_released_token(records, token):
    assert Member(PERSON, records).token == token


def test_later_settings_do_not_change_the_token():
    changed = replace(PERSON, twist="spare", grid="hexagons", tier="big", speaks=True)
    assert Member(changed, Records()).token == Member(PERSON, Records()).token


def test_a_stored_token_is_kept():
    assert Member(replace(PERSON, token="stored"), Records(runs=RUNS)).token == "stored"
