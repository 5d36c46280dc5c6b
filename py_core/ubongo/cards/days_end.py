"""Decides who is shown at the end of a day's puzzles, and where the big button there leads."""

from datetime import date
from typing import Literal, NamedTuple

from ..game.players.days import day_to_make_up
from ..game.players.family import Family
from ..game.players.person import DEFAULT_PLAYERS
from ..game.players.records import Records
from ..game.solo.forms.daily import TIERS, Daily
from ..game.solo.recording import has_finished

# Somebody whose last daily is more than this many days ago is offered their turn after the others.
DAYS_AWAY = 7

StepKind = Literal[
    "turn",  # Somebody else plays today's puzzles.
    "again",  # The player has another go at today's puzzles, which did not count.
    "make-up",  # The player makes up the day that would break their streak.
    "today",  # The player has finished another day, and today's puzzles are still to do.
    "together",  # A match.
    "journey",
]


class NextStep(NamedTuple):
    kind: StepKind
    person: str  # The id of whoever takes the step.
    day: date | None = None  # The day to make up.


def players_of(family: Family, person: str) -> Family:
    """Return `person` and the rest of the family, without any unused default player."""
    return {key: family[key] for key in family if key == person or not _is_unused(family, key)}


def has_played(records: Records, day: date) -> bool:
    """Return whether a person has come to the end of a day's puzzles, even if with a skip."""
    seeds = (Daily(day, tier).fixed_seed for tier in TIERS)
    return day in records.daily or any(has_finished(records, seed) for seed in seeds)


def next_step(family: Family, person: str, day: date, today: date) -> NextStep:
    """Return what `person`, who has just finished `day`, most likely wants next."""
    records = family[person].records
    if day == today and (waiting := _next_in_turn(family, person, today)):
        return NextStep("turn", waiting)
    if missed := day_to_make_up(records.daily, today):
        return NextStep("make-up", person, missed)
    if today not in records.daily:
        return NextStep("again" if day == today else "today", person)
    plays_matches = len(family) > 1 and bool(records.shared)
    return NextStep("together" if plays_matches else "journey", person)


def _next_in_turn(family: Family, person: str, today: date) -> str | None:
    """Return the first person after `person` in home's order who has yet to play today."""
    ids = list(family)
    place = ids.index(person)
    others = [*ids[place + 1 :], *ids[:place]]
    waiting = [each for each in others if not has_played(family[each].records, today)]

    def has_been_away(each: str) -> bool:
        return (today - max(family[each].records.daily, default=today)).days > DAYS_AWAY

    return min(waiting, key=has_been_away, default=None)


def _is_unused(family: Family, key: str) -> bool:
    """Return whether this is a default player of an earlier release, and is still blank."""
    member = family[key]
    is_default = key in DEFAULT_PLAYERS and DEFAULT_PLAYERS.keys() <= family.keys()
    return is_default and member.person.looks_like_default and member.is_blank
