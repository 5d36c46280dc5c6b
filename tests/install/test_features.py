"""A feature is a folder: it needs no other, and nothing needs it."""

import json
import re
import shutil
import subprocess

import pytest

from harness.editions import build_edition
from tooling import WEB
from tooling.environment import NODE_MODULES, node_tool

FEATURES = sorted(path.name for path in (WEB / "src" / "features").iterdir())


def type_errors(folder, *roots):
    """Of these files and what they import. Only the words among those are known."""
    files = [str(WEB / "src" / root) for root in roots]
    options = {"typeRoots": [str(NODE_MODULES), str(NODE_MODULES / "@types")]}
    config = {"extends": str(WEB / "tsconfig.json"), "include": [], "files": files}
    (folder / "tsconfig.json").write_text(json.dumps({**config, "compilerOptions": options}))
    done = subprocess.run(
        [node_tool("tsc")], cwd=folder, capture_output=True, text=True, check=False
    )
    return done.stdout if done.returncode else ""


@pytest.mark.parametrize("name", [name for name in FEATURES if name != "home"])
def test_a_feature_needs_no_code_or_words_of_another(name, tmp_path):
    assert type_errors(tmp_path, f"features/{name}/index.ts", "text/beyond-home/index.ts") == ""


def test_one_without_its_words_is_noticed(tmp_path):
    assert "tie-break" in type_errors(tmp_path, "features/match/interludes.ts")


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
    assert [words in built for words in ("Next stop", "Suggest tiles", "Rounds")] == [0, 0, 1]
