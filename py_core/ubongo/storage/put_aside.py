"""Gives back the records that earlier releases put aside because of one bad entry.

Those releases kept a *copy* of the text, under a key that mostly does not name its owner.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..game.players.family import unmistakable_results
from ..game.players.records import Records, merged
from ..game.refusal import Refusal
from .backup_games import stored_games
from .keys import PERSON, PUT_ASIDE, Stored, ids_after, records_key
from .parameters import GAME
from .records import read_records, write_records


class Recovery(NamedTuple):
    """Holds what giving back the put-aside copies changes, and which copies are left."""

    records: Stored  # the texts to store
    owners: dict[str, str]  # for the key of each copy that has been given back, the person's id
    unclaimed: dict[str, Records]  # the copies whose owner has to be asked for, by their keys


def recover(stored: Stored, answers: Mapping[str, str]) -> Recovery:
    """Merge each put-aside copy of records into its owner's records, where the owner is known.

    `answers` gives the owner's id for the keys of the copies that the family has been asked about.
    `stored` itself is not changed.
    """
    people = {}
    for person in ids_after(PERSON, stored):
        with suppress(Refusal):  # records from a newer release must not be written over
            people[person] = read_records(stored.get(records_key(person), ""))
    copies = _copies_with_results(stored)
    recovery = Recovery({}, {}, {})
    for key, copy in copies.items():
        owner = answers.get(key) or _evident_owner(key, copy, people, stored)
        if owner in people:
            people[owner] = merged(people[owner], copy)
            recovery.records[records_key(owner)] = write_records(people[owner])
            recovery.owners[key] = owner
        else:
            recovery.unclaimed[key] = copy
    return recovery


def _copies_with_results(stored: Stored) -> dict[str, Records]:
    """Return the put-aside records that can be read and hold any result, by their keys."""
    copies = {}
    for key in sorted(key for key in stored if key.startswith(PUT_ASIDE)):
        with suppress(Refusal):
            if (copy := read_records(stored[key])).has_results:
                copies[key] = copy
    return copies


def _evident_owner(
    key: str, copy: Records, people: Mapping[str, Records], stored: Stored
) -> str | None:
    """Return the id of the person whom a put-aside copy of records belongs to, or None.

    The clues are tried from the strongest down. The first that fits exactly one person decides.
    """
    # A copy that an import put aside has its owner's id at the end of the key.
    named_in_the_key = {person for person in people if key.endswith(person)}
    results = unmistakable_results(copy)
    sharing_a_result = {each for each in people if results & unmistakable_results(people[each])}
    begun = {claim.game for claim in copy.deals.values() if not claim.is_finished}
    played = {entry.game for entry in copy.runs} | begun
    owning_its_games = {
        owner
        for game in stored_games(stored).values()
        if game.parameters.get(GAME) in played - {""}
        for owner in game.owners
    }
    # Putting a copy aside left an empty text, which stayed until that person next played.
    emptied = {person for person in people if stored.get(records_key(person)) == ""}
    is_only_copy = len(ids_after(PUT_ASIDE, stored)) == 1
    clues = (
        named_in_the_key,
        sharing_a_result,
        owning_its_games,
        emptied if is_only_copy else set(),
    )
    for candidates in clues:
        if len(candidates) == 1:
            return candidates.pop()
    return None
