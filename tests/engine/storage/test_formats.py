"""What each format holds. One that gains a member needs a new number and a fixture."""

import json
from dataclasses import fields

import pytest

from ubongo.dealing.twisted import MIXED
from ubongo.game.players.person import FIRST, Person
from ubongo.game.players.records import Records
from ubongo.storage import parameters, people, records, saves
from ubongo.storage.codec import PLAYER_COMMANDS
from ubongo.tiling.twists import PLAIN


def test_the_save():
    commands = {
        name: [part.name for part in fields(kind)] for name, kind in PLAYER_COMMANDS.items()
    }
    words = {*parameters.IN_LINKS, *parameters.NOT_IN_LINKS, parameters.MENU_FORM}
    words |= {FIRST, MIXED, PLAIN, parameters.SOLO}  # values that a save may hold
    assert saves.FORMAT == 9
    assert " ".join(sorted(words)) == (
        "balance beat begun child classroom contest daily detour first game generator gentle grid"
        " grow helping journey laid level menu_form minutes mixed mode none owner past people"
        " players practice puzzle puzzles rounds rush scoring seconds seed set solo start strength"
        " tier twist unmet watching"
    )
    assert commands == {
        **{name: [] for name in ("next", "draw", "second-chance")},
        **{name: ["at"] for name in ("tick", "pause", "give-up", "hint", "stop")},
        **{name: ["at", "seat"] for name in ("clear", "undo", "run-out")},
        **{name: ["seat"] for name in ("leave", "seat-bot")},
        "searched": ["finding", "solution"],
        "recap": ["clock", "puzzles", "solved", "rung", "outlines"],
        "send-hint": ["at", "seat", "to"],
        "join": ["seat", "name", "animal"],
        "stow": ["at", "seat", "tile", "pose"],
        "lay": ["at", "seat", "tile", "pose", "row", "column"],
    }


def test_records():
    written = json.loads(records.write_records(Records()))
    assert written.pop("format") == 8
    assert " ".join(written) == (
        "runs days practice deals journey stop won lost met leap detours shown starts shared"
    )


def test_a_person():
    written = json.loads(people.write_person(Person("cat")))
    assert written.pop("format") == 6
    assert " ".join(written) == (
        "animal name token order level seconds left_handed taught taught_blocks form length"
        " solo_level twist grid tier speaks"
    )


@pytest.mark.parametrize("speaks", [None, True, False])
def test_a_person_keeps_whether_they_are_spoken_to(speaks):
    person = Person("cat", speaks=speaks)
    assert people.read_person(json.loads(people.write_person(person))) == person
