"""Brings two devices' people together, as a backup does."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ..refusal import Refusal
from .person import ANIMALS, MAX_PEOPLE, STARTERS, Person, is_same_name
from .records import Records, merged


class Member(NamedTuple):
    person: Person
    records: Records


Family = dict[str, Member]  # by id, in the order of the home screen


def joined(ours: Family, theirs: Family, chance: str) -> tuple[Family, dict[str, str]]:
    """Everybody in either, and for each of their ids ours. Nothing chosen here is replaced."""
    family, ids = dict(ours), _recognised(ours, theirs)
    starters = [each for each in list(ours)[:STARTERS] if _is_blank(ours[each])]
    new_ids = (f"p{chance}{number}" for number in count())
    for key, (person, records) in theirs.items():
        blanks = (each for each in starters if each not in ids.values())
        ids[key] = own = ids.get(key) or next(blanks, None) or next(new_ids)
        if own in ours and not _is_blank(ours[own]):
            family[own] = Member(ours[own].person, merged(ours[own].records, records))
        else:
            family[own] = Member(_fitted_in(person, family, own), records)
    return family, {key: ids[key] for key in theirs}


def _recognised(ours: Family, theirs: Family) -> dict[str, str]:
    ids: dict[str, str] = {}
    for is_same in (_has_token_of, _is_called_as):
        for key, (person, _) in theirs.items():
            for own, member in ours.items():
                if key not in ids and own not in ids.values() and is_same(person, member):
                    ids[key] = own
    if next(iter(theirs), None) not in (None, *ids):
        # The one nameless player of the days before there were people is our first.
        key, (person, _) = next(iter(theirs.items()))
        first = next(iter(ours))
        if not (person.token or person.name or first in ids.values()):
            ids[key] = first
    return ids


def _has_token_of(person: Person, ours: Member) -> bool:
    return bool(person.token) and person.token == ours.person.token


def _is_called_as(person: Person, ours: Member) -> bool:
    """Everybody starts as a cat, so the same animal is no sign of the same person."""
    if person.name:
        return is_same_name(person.name, ours.person.name)
    return person.animal == ours.person.animal and _is_blank(ours)


def _is_blank(member: Member) -> bool:
    """An animal that nobody has made their own yet."""
    person = member.person
    usual = Person(person.animal, token=person.token, order=person.order)
    return member == Member(usual, Records())


def _fitted_in(person: Person, family: Family, own: str) -> Person:
    taken = {member.person.animal for key, member in family.items() if key != own}
    if len(taken) == MAX_PEOPLE:
        raise Refusal("too-many-people", "people", MAX_PEOPLE)
    last = max(member.person.order for member in family.values())
    return replace(
        person,
        animal=next(animal for animal in (person.animal, *ANIMALS) if animal not in taken),
        order=family[own].person.order if own in family else last + 1,
    )
