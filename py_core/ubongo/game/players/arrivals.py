"""What becomes of each person in a backup: they join somebody here, are new, or are left out."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import count

from ..settings import Animal
from .family import Aliases, Family, Member, recognised
from .person import ANIMALS, MAX_PEOPLE, STARTERS, Person
from .records import Records, merged

NEW, OUT = "new", "out"
Choices = Mapping[str, str]  # by a person's id in the backup: an id here, NEW or OUT


@dataclass(frozen=True)
class Plan:
    ours: Family
    theirs: Family
    wishes: Choices
    busy: Collection[str]  # those here with a saved game, which must not pass to another animal

    def replacements(self) -> dict[str, str | None]:
        """For each newcomer who has room, the blank animal here that gives way to them, if any."""
        ours, theirs = self.ours, self.theirs
        blanks = [own for own in ours if ours[own].is_blank and own not in self.wishes.values()]
        by_animal = {ours[own].person.animal: own for own in blanks}
        coming = [key for key in theirs if self.wishes[key] == NEW]
        coming.sort(key=lambda key: theirs[key].is_blank)  # these are the first to go without
        places = {key: by_animal.pop(theirs[key].person.animal, None) for key in coming}
        starters = list(ours)[:STARTERS]
        spare = [own for own in by_animal.values() if own in starters and own not in self.busy]
        room = [*spare, *[None] * (MAX_PEOPLE - len(ours))]
        waiting = [key for key in coming if not places[key]]
        places |= zip(waiting, room, strict=False)
        return {key: places[key] for key in theirs if key in places.keys() - waiting[len(room) :]}

    def choices(self) -> dict[str, str]:
        """The wishes, but whoever has no room is left out."""
        places = self.replacements()
        return {
            key: OUT if wish == NEW and key not in places else wish
            for key, wish in self.wishes.items()
        }

    def has_room_for(self, key: str) -> bool:
        """As a newcomer, at nobody else's cost."""
        places = replace(self, wishes={**self.wishes, key: NEW}).replacements()
        return places.keys() >= {key, *self.replacements()}

    def animals(self) -> dict[str, Animal]:
        """Of the newcomers. Only one whose own is taken gets another, and never another's own."""
        places = self.replacements()
        taken = [
            each.person.animal for own, each in self.ours.items() if own not in places.values()
        ]
        animals: dict[str, Animal] = {}
        for key in places:
            if (animal := self.theirs[key].person.animal) not in (*taken, *animals.values()):
                animals[key] = animal
        free = [animal for animal in ANIMALS if animal not in (*taken, *animals.values())]
        return {key: animals.get(key) or free.pop(0) for key in places}


def plan_import(
    ours: Family,
    theirs: Family,
    aliases: Aliases,
    chosen: Choices,
    busy: Collection[str],
    bringing_games: Collection[str],
) -> Plan:
    """Return the plan for an import. A choice of somebody who is no longer here is ignored."""
    wishes = {}
    for key, member in theirs.items():
        if chosen.get(key) in (NEW, OUT, *ours):
            wishes[key] = chosen[key]
        else:
            wish = _usual(member, ours, aliases)
            wishes[key] = NEW if wish == OUT and key in bringing_games else wish
    return Plan(ours, theirs, wishes, busy)


def carry_out_import(plan: Plan, nonce: str) -> tuple[Family, dict[str, str]]:
    """Everybody afterwards, and the id here of each who came."""
    ours, places, animals = plan.ours, plan.replacements(), plan.animals()
    family, ids = dict(ours), {}
    vacated = sorted(ours[own].person.order for own in places.values() if own)
    further = count(1 + max(each.person.order for each in ours.values()))
    tokens = {each.person.token for own, each in ours.items() if own not in places.values()}
    for number, (key, choice) in enumerate(plan.choices().items()):
        if choice == OUT:
            continue
        member, fresh = plan.theirs[key], f"{nonce}{number}"
        ids[key] = own = places[key] or f"p{fresh}" if choice == NEW else choice
        person, records = family.get(own, Member(member.person, Records()))
        if choice == NEW:
            person = replace(
                _with_choices_of(person, member.person),
                animal=animals[key],
                token=fresh if member.token in tokens else member.token,
                order=vacated.pop(0) if vacated else next(further),
            )
        elif family[own].is_blank:
            person = replace(person, name=member.person.name)
        person = replace(person, token=person.token or fresh)
        family[own] = Member(person, merged(records, member.records))
    return family, ids


def _with_choices_of(blank: Person, newcomer: Person) -> Person:
    """What was chosen for their animal here stands, where they have chosen nothing."""
    if blank.animal != newcomer.animal:
        return newcomer
    usual = asdict(Person(blank.animal))
    own = {name: value for name, value in asdict(newcomer).items() if value != usual[name]}
    return replace(blank, **own)


def _usual(member: Member, ours: Family, aliases: Aliases) -> str:
    own = recognised(member, ours, aliases)
    if own and (member.is_blank or not ours[own].is_blank):
        return own
    return OUT if member.is_blank and not _is_missed(member, ours) else NEW


def _is_missed(blank: Member, ours: Family) -> bool:
    """An empty animal comes only as itself, and an empty starter only to an unused device."""
    used = {each.person.animal for each in ours.values() if not each.is_blank}
    return blank.person.animal not in used and not (used and blank.person.order < STARTERS)
