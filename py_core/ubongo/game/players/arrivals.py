"""Decides what becomes of each person in a backup that is being imported.

An imported person joins a local person (one who is on this device), arrives as a newcomer, or is
left out. A blank person has no name and no results, so a newcomer may replace a blank local person.
"""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import count

from ..settings import Animal, Player
from .family import Aliases, Family, Member, recognised
from .person import ANIMALS, MAX_PEOPLE, Person
from .records import Records, merged

NEW, OUT = "new", "out"
# For each id in the backup: the id of the local person to join, NEW or OUT.
Choices = Mapping[str, str]


@dataclass(frozen=True)
class ImportPlan:
    local: Family
    imported: Family
    wishes: Choices  # What should become of each imported person, if there is room.
    busy: Collection[str]  # Local people with a saved game, which must not pass to another animal.

    def replacements(self) -> dict[str, str | None]:
        """Map each newcomer who has room to the blank local person whom they replace, or to None.

        A newcomer replaces the blank person with the same animal. Failing that, they replace a
        blank default player who has no saved game, or else take a free place in the family.
        """
        blank_by_animal = {
            member.person.animal: local_id
            for local_id, member in self.local.items()
            if member.is_blank and local_id not in self.wishes.values()
        }
        newcomers = [key for key in self.imported if self.wishes[key] == NEW]
        # If room runs out, the blank newcomers are the first to be left out.
        newcomers.sort(key=lambda key: self.imported[key].is_blank)

        replaced: dict[str, str | None] = {}
        waiting = []
        for key in newcomers:
            if blank := blank_by_animal.pop(self.imported[key].person.animal, None):
                replaced[key] = blank
            else:
                waiting.append(key)

        unused_defaults = [
            blank
            for blank in blank_by_animal.values()
            if self.local[blank].person.looks_like_default and blank not in self.busy
        ]
        free_places = [None] * (MAX_PEOPLE - len(self.local))
        replaced.update(zip(waiting, [*unused_defaults, *free_places], strict=False))
        return {key: replaced[key] for key in self.imported if key in replaced}

    def choices(self) -> dict[str, str]:
        """Return what becomes of each imported person: their wish, or OUT if there is no room."""
        with_room = self.replacements()
        return {
            key: OUT if wish == NEW and key not in with_room else wish
            for key, wish in self.wishes.items()
        }

    def has_room_for(self, key: str) -> bool:
        """Return whether this imported person could be a newcomer without crowding another out."""
        with_room = replace(self, wishes={**self.wishes, key: NEW}).replacements()
        return key in with_room and all(other in with_room for other in self.replacements())

    def staying(self) -> list[Person]:
        """Return the local people whom no newcomer replaces."""
        replaced = self.replacements().values()
        return [each.person for local_id, each in self.local.items() if local_id not in replaced]

    def animals(self) -> dict[str, Animal]:
        """Return the animal that each newcomer gets.

        Newcomers keep their animal if it is free. The others then get the first unused animals.
        """
        newcomers = self.replacements()
        taken = {person.animal for person in self.staying()}
        kept: dict[str, Animal] = {}
        for key in newcomers:
            animal = self.imported[key].person.animal
            if animal not in taken:
                kept[key] = animal
                taken.add(animal)
        unused = [animal for animal in ANIMALS if animal not in taken]
        return {key: kept[key] if key in kept else unused.pop(0) for key in newcomers}


def plan_import(
    local: Family,
    imported: Family,
    aliases: Aliases,
    chosen: Choices,
    busy: Collection[str],
    bringing_games: Collection[str],
) -> ImportPlan:
    """Return the plan for an import, from the user's choices and a default for everybody else.

    A choice to join somebody who is no longer on this device is ignored. By default, nobody who
    brings saved games is left out.
    """
    wishes = {}
    for key, member in imported.items():
        if chosen.get(key) in (NEW, OUT, *local):
            wishes[key] = chosen[key]
        else:
            wish = _default_wish(member, local, aliases)
            wishes[key] = NEW if wish == OUT and key in bringing_games else wish
    return ImportPlan(local, imported, wishes, busy)


def carry_out_import(plan: ImportPlan, nonce: str) -> tuple[Family, dict[str, str]]:
    """Return the family after the import, and the local id of each person who was imported.

    `nonce` is a random text from which new ids and tokens are made.
    """
    replacements, animals = plan.replacements(), plan.animals()
    vacated_orders = sorted(plan.local[each].person.order for each in replacements.values() if each)
    further_orders = count(1 + max(member.person.order for member in plan.local.values()))
    tokens_in_use = {person.token for person in plan.staying()}

    family, local_ids = dict(plan.local), {}
    for number, (key, choice) in enumerate(plan.choices().items()):
        if choice == OUT:
            continue
        arriving, new_token = plan.imported[key], f"{nonce}{number}"
        if choice == NEW:
            local_id = replacements[key] or f"p{new_token}"
            token = new_token if arriving.token in tokens_in_use else arriving.token
            order = vacated_orders.pop(0) if vacated_orders else next(further_orders)
            member = _as_newcomer(arriving, replaced=family.get(local_id))
            person = replace(member.person, animal=animals[key], token=token, order=order)
            family[local_id] = Member(person, member.records)
        else:
            local_id = choice
            family[local_id] = _joined(family[local_id], arriving, new_token)
        local_ids[key] = local_id
    return family, local_ids


def _as_newcomer(arriving: Member, replaced: Member | None) -> Member:
    """Return a newcomer, with whatever they inherit from a blank local person whom they replace."""
    blank = replaced or Member(arriving.person, Records())
    person = _with_choices_of(blank.person, arriving.person)
    return Member(person, merged(blank.records, arriving.records))


def _joined(local: Member, arriving: Member, new_token: str) -> Member:
    """Return a local person with an imported person's records added.

    A blank local person also takes the imported name. One who has no token gets `new_token`.
    """
    name = arriving.person.name if local.is_blank else local.person.name
    person = replace(local.person, name=name, token=local.person.token or new_token)
    return Member(person, merged(local.records, arriving.records))


def _with_choices_of(blank: Person, newcomer: Person) -> Person:
    """Return the newcomer as they take the place of a blank local person.

    If both have the same animal, each setting that the newcomer has left at its default keeps the
    value that was chosen for that animal on this device.
    """
    if blank.animal != newcomer.animal:
        return newcomer
    defaults = asdict(Person(blank.animal))
    changed = {name: value for name, value in asdict(newcomer).items() if value != defaults[name]}
    if newcomer.seconds == Player.seconds and blank.seconds is not None:
        del changed["seconds"]  # Earlier releases stored this time for everybody who chose none.
    return replace(blank, **changed)


def _default_wish(member: Member, local: Family, aliases: Aliases) -> str:
    """Return what to do with an imported person unless the user chooses: a local id, NEW or OUT.

    They join the local person whom they are recognised as. If that local person is blank and they
    are not, they come as a newcomer instead, so that they keep their settings.
    """
    local_id = recognised(member, local, aliases)
    if local_id and (member.is_blank or not local[local_id].is_blank):
        return local_id
    if member.is_blank and not _is_worth_importing(member, local):
        return OUT
    return NEW


def _is_worth_importing(blank: Member, local: Family) -> bool:
    """Return whether to import a player who has no name and no progress.

    We skip them if their animal is taken, or if they are a default player and this device is in
    use.
    """
    animals_in_use = {each.person.animal for each in local.values() if not each.is_blank}
    if blank.person.animal in animals_in_use:
        return False
    return not (blank.person.looks_like_default and animals_in_use)
