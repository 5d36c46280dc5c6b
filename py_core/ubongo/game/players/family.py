"""The people on one device, and how to tell which of them a person in a backup is."""

from collections.abc import Mapping
from typing import NamedTuple

from .old_tokens import token_from_history
from .person import Person, is_same_name
from .records import Records


class Member(NamedTuple):
    person: Person
    records: Records

    @property
    def is_blank(self) -> bool:
        """Return whether this person has no name and no result."""
        return not self.person.name.strip() and not self.records.has_results

    @property
    def token(self) -> str:
        """Return the text that identifies this person across devices.

        A person who has no stored token gets one that is made from their settings and results.
        """
        return self.person.token or token_from_history(self.person, self.records)


# The people of one device or one backup, by id, in the order of the home screen.
Family = dict[str, Member]
# For the token of somebody who was imported earlier, the token of the local person they joined.
Aliases = Mapping[str, str]


def recognised(member: Member, local: Family, aliases: Aliases) -> str | None:
    """Return the id of the person on this device who is the same as this imported person, if any.

    People are matched by token, and never by name, because two people can have the same name.
    Somebody who has no stored token is also matched by a result that both have.
    """
    by_token = {each.person.token: key for key, each in local.items() if each.person.token}
    known = by_token.get(aliases.get(member.token, "")) or by_token.get(member.token)
    if known or member.person.token:
        return known
    results = unmistakable_results(member.records)
    for local_id, each in local.items():
        if results & unmistakable_results(each.records):
            return local_id
    # The oldest backups hold one nameless player, who is taken to be this device's first person.
    return None if member.person.name else next(iter(local))


def lookalike(member: Member, local: Family) -> str | None:
    """Return the id of a person on this device who may be the same as this imported person.

    That is somebody with the same name or else, if either has no name, with the same animal.
    """
    name, animal = member.person.name.strip(), member.person.animal
    people = {local_id: each.person for local_id, each in local.items() if not each.is_blank}
    for local_id, person in people.items():
        if name and is_same_name(name, person.name):
            return local_id
    for local_id, person in people.items():
        both_have_names = name and person.name
        if person.animal == animal and not both_have_names:
            return local_id
    return None


def unmistakable_results(records: Records) -> set[object]:
    """Return the results that no two people share: those with a game's id or an exact time."""
    runs = (entry for entry in records.runs if entry.game or entry.milliseconds % 1000)
    days = ((when, day.milliseconds) for when, day in records.daily.items() if day.milliseconds)
    return {*runs, *days}
