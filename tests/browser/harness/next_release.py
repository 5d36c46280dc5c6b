"""Builds a make-believe next release, which has five toy variants and marks its page."""

import json
import shutil
from pathlib import Path

import pytest

from .editions import build_edition

TOYS = Path(__file__).parents[2] / "fixtures" / "variants"
TOY_FOLDERS = {
    "jackpot.py": "game/scoring",
    "pair.py": "game/solo/forms",
    "backwards.py": "game/match/modes",
    "first_to_two.py": "game/match/contests",
    "upright.py": "tiling/twists",
}
TOY_WORDS = {
    "form.pair.about": "Just two",
    "scoring.jackpot": "Jackpot",
    "rules.jackpot": "Only the fastest wins, but two gems.",
    "mode.backwards": "Backwards",
    "twist.upright": "Upright",
    "twist.upright.means": "No tile turns.",
    "form.pair": "A pair",
}
MARK_THE_PAGE = 'document.documentElement.dataset.edition = "next";'
# Tests with this mark run in one worker, so that the release is built only once.
USES_NEXT_RELEASE = pytest.mark.xdist_group("next release")


def build_next_release(out: Path) -> Path:
    """Build the site into a folder, and return the folder."""
    return build_edition(out, _change_source)


def _change_source(engine: Path, page: Path) -> None:
    for toy, folder in TOY_FOLDERS.items():
        shutil.copy(TOYS / toy, engine / "ubongo" / folder)
    for file in page.glob("src/text/languages/*.json"):
        words = json.loads(file.read_text(encoding="utf-8")) | TOY_WORDS
        file.write_text(json.dumps(words), encoding="utf-8")
    with (page / "src/main.ts").open("a") as main:
        main.write(MARK_THE_PAGE)
