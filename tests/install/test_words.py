"""The page's catalogues hold just the keys that the page and the engine ask for."""

import json
import re
import shutil
from typing import get_args

import pytest

from harness.catalogues import CATALOGUES
from tooling import PY_CORE, WEB
from type_checks import type_errors
from ubongo.dealing.detours import PICTURES
from ubongo.dealing.journey import LANDS
from ubongo.dealing.twisted import CHOICES
from ubongo.game.lesson import Motion
from ubongo.game.match.contests import CONTESTS
from ubongo.game.match.contests.contest import Contest
from ubongo.game.match.modes import MODES
from ubongo.game.players.merit import MERITS
from ubongo.game.players.person import ANIMALS
from ubongo.game.refusal import Code
from ubongo.game.scoring import SCORINGS
from ubongo.game.solo.forms import FORMS
from ubongo.game.solo.forms.daily import TIERS
from ubongo.game.solo.kind_words import REWORDED
from ubongo.tiling.grids import BLOCKS, GRIDS
from ubongo.tiling.limits import Fault
from ubongo.tiling.twists import TWISTS

ENGLISH = CATALOGUES["en"]


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_language_has_every_key_with_the_same_blanks(language):
    catalogue = CATALOGUES[language]
    assert catalogue.keys() == ENGLISH.keys()
    for key, entry in catalogue.items():
        assert isinstance(entry, str) or "other" in entry, key
        for text in forms(entry):
            assert text, key
            assert blanks(text) == blanks(forms(ENGLISH[key])[0]), key


def source_of(files):
    return "".join(path.read_text(encoding="utf-8") for path in files)


def named_by_the_engine():
    kinds = ["quick", "box", *list(CONTESTS)[1:]]  # the first contest has two cards in the set-up
    game = source_of(PY_CORE.rglob("game/**/*.py"))
    return {
        *re.findall(r'Badge\([^,]+, "([^"]+)"', game),
        *re.findall(r'"(ask\.[\w.]+)"', game),
        *REWORDED.values(),
        *(f"problem.{code}" for code in get_args(Code)),
        *(f"fault.{fault}" for fault in get_args(Fault)),
        *(f"{kind}.{name}" for name in SCORINGS for kind in ("scoring", "rules")),
        *(f"twist.{name}" for name in CHOICES),
        *(f"twist.{name}.means" for name, twist in TWISTS.items() if twist.example),
        *(f"twist.spare.{n}{part}" for n in ("none", "many", "some") for part in ("", ".means")),
        *(f"grid.{name}" for name in GRIDS),
        *(f"grid.{name}.means" for name in list(GRIDS)[1:]),
        *(f"block.{name}" for name in [*BLOCKS.tiles, *BLOCKS.aliases]),
        *(f"lesson.{motion}{part}" for motion in get_args(Motion) for part in ("", ".keys")),
        *(f"mode.{name}" for name in MODES),
        *(f"contest.{kind}{part}" for kind in kinds for part in ("", ".about")),
        *(f"contest.{name}.size" for name, each in CONTESTS.items() if each.sizes != Contest.sizes),
        *(f"form.{name}" for name, form in FORMS.items() if not form.takes_day),
        *re.findall(r'Example\("([^"]+)"', game),
        *(f"{kind}.{tier}" for tier in TIERS for kind in ("tier", "daily.title")),
        *(f"{kind}.{animal}" for animal in PICTURES for kind in ("picture", "build")),
        *(f"{name}.stop" for name, form in FORMS.items() if form.is_brief),
        *(
            f"form.{name}.about"
            for name, form in FORMS.items()
            if form.in_menu and name != "puzzles"
        ),
        *(f"count.{form.unit}" for form in FORMS.values() if form.lengths),
        *(f"merit.{gem}" for gem in MERITS),
        *(f"animal.{animal}" for animal in ANIMALS),
        *(f"land.{number}" for number in range(1, len(LANDS) + 1)),
        *(f"character.{land.character}" for land in LANDS if land.character != "plain"),
    }


def asked_for_by_the_page(folder):
    """With no words, tsc objects to every key, and spells out those that are put together."""
    source = shutil.copytree(WEB / "src", folder / "src")
    for catalogue in source.rglob("en.json"):
        catalogue.write_text(json.dumps({"none": ""}))
    errors = type_errors(folder, *source.rglob("*.ts"))
    # Those that are written out where any text may stand. A dot tells them from other texts.
    untyped = re.findall(r'"([\w-]+\.[\w.-]+)"', source_of(source.rglob("*.ts")))
    return {*re.findall(r'"([\w.-]+)"', errors), *untyped}


def test_every_variant_badge_and_refusal_has_its_words():
    assert named_by_the_engine() - set(ENGLISH) == set()


def test_no_key_is_left_over(tmp_path):
    used = named_by_the_engine() | asked_for_by_the_page(tmp_path)
    used |= {f"{key}.{grid}" for key in used for grid in GRIDS}  # a grid may reword any text
    assert set(ENGLISH) - used == {"language"}  # which is read as a member, for the picker
