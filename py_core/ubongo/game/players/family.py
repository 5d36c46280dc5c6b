"""A device's people, and which of them somebody from a backup is."""

from collections.abc import Mapping
from typing import NamedTuple

from ...dealing.rng import stream
from .person import Person, is_same_name
from .records import Records


class Member(NamedTuple):
    person: Person
    records: Records

    @property
    def is_blank(self) -> bool:
        """Return whether this is an animal with no name and no result."""
        return not self.person.name.strip() and not self.records.has_results

    @property
    def token(self) -> str:
        """Somebody from before there were tokens is known by their choices and first results."""
        person, records = self
        if person.token:
            return person.token
        runs = [(run.day, run.milliseconds, run.game) for run in records.runs[:1]]
        firsts = (runs, min(records.daily.items(), default=None))
        return f"{stream(repr(person), repr(firsts)).word():x}"


Family = dict[str, Member]  # by id, in the order of the home screen
Aliases = Mapping[str, str]  # for a token from elsewhere, that of the person whom they are here


def recognised(member: Member, ours: Family, aliases: Aliases) -> str | None:
    """A name is no proof, as two people can have the same."""
    by_token = {each.person.token: own for own, each in ours.items() if each.person.token}
    known = by_token.get(aliases.get(member.token, "")) or by_token.get(member.token)
    if known or member.person.token:
        return known
    results = unmistakable_results(member.records)
    same = (own for own, each in ours.items() if results & unmistakable_results(each.records))
    # The one nameless player of the days before there were people is our first.
    return next(same, None if member.person.name else next(iter(ours)))


def lookalike(member: Member, ours: Family) -> str | None:
    """Somebody here whom they may be: one of their name or, where a name is lacking, animal."""
    name, animal = member.person.name.strip(), member.person.animal
    people = {own: each.person for own, each in ours.items() if not each.is_blank}
    by_name = (own for own, each in people.items() if name and is_same_name(name, each.name))
    by_animal = (
        own for own, each in people.items() if each.animal == animal and not (name and each.name)
    )
    return next(by_name, None) or next(by_animal, None)


def unmistakable_results(records: Records) -> set[object]:
    """Return the results that are known to the millisecond, which no two people share."""
    runs = (entry for entry in records.runs if entry.game or entry.milliseconds % 1000)
    days = ((when, day.milliseconds) for when, day in records.daily.items() if day.milliseconds)
    return {*runs, *days}
