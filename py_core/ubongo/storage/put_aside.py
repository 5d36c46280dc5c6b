"""Gives back the records that earlier releases put aside because of one bad entry.

Those releases kept the text under a key that mostly does not say whose records they were.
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
    records: Stored  # the texts to store
    owners: dict[str, str]  # for the key of each copy that has been given back, the person's id
    unclaimed: dict[str, Records]  # the copies whose owner has to be asked for, by their keys


def recover(stored: Stored, answers: Mapping[str, str]) -> Recovery:
    """Add each copy to its owner's records. `answers` names the owners of some, by their keys."""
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
    copies = {}
    for key in sorted(key for key in stored if key.startswith(PUT_ASIDE)):
        with suppress(Refusal):
            if (copy := read_records(stored[key])).has_results:
                copies[key] = copy
    return copies


def _evident_owner(
    key: str, copy: Records, people: Mapping[str, Records], stored: Stored
) -> str | None:
    """Return the owner of a copy if a clue points to exactly one person."""
    named_in_the_key = {person for person in people if key.endswith(person)}  # by an import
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
    return next((min(suspects) for suspects in clues if len(suspects) == 1), None)
