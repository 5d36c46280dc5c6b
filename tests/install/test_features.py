"""A feature is a folder: it needs no other, and nothing needs it."""

import re
import shutil

import pytest

from harness.editions import build_edition
from tooling import WEB
from type_checks import type_errors

SOURCE = WEB / "src"
FEATURES = sorted(path.name for path in (SOURCE / "features").iterdir())


@pytest.mark.parametrize("name", [name for name in FEATURES if name != "home"])
def test_a_feature_needs_no_code_or_words_of_another(name, tmp_path):
    assert (
        type_errors(
            tmp_path, SOURCE / f"features/{name}/index.ts", SOURCE / "text/beyond-home/index.ts"
        )
        == ""
    )


def test_one_without_its_words_is_noticed(tmp_path):
    assert "tie-break" in type_errors(tmp_path, SOURCE / "features/match/interludes.ts")


@pytest.mark.builds
def test_without_their_folders_and_routes_the_rest_builds(tmp_path):
    gone = ("journey", "maker")

    def delete(_, page):
        for name in gone:
            shutil.rmtree(page / "src" / "features" / name)
            for routes in page.glob("src/app/*-features.ts"):
                routes.write_text(re.sub(f'.*/features/{name}".*\n', "", routes.read_text()))

    site = build_edition(tmp_path, delete)
    built = "".join(path.read_text(encoding="utf-8") for path in site.glob("assets/*.[cj]s*"))
    assert [words in built for words in ("Win gems", "Suggest tiles", "Rounds")] == [0, 0, 1]
