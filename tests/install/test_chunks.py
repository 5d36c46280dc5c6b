"""How the page's code is divided into scripts. web/tools/chunks.ts decides that."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.builds

STATIC_IMPORT = re.compile(r'(?:from|import)"\./([\w-]+)-[\w-]{8}\.js"')


@pytest.mark.parametrize(
    ("name", "needed"),
    [("index", set()), ("lesson", {"index", "board"}), ("beyond-home", {"index", "board"})],
)
def test_a_usual_visit_fetches_few_scripts(site: Path, name: str, needed: set[str]) -> None:
    (script,) = site.glob(f"assets/{name}-*.js")
    assert set(STATIC_IMPORT.findall(script.read_text(encoding="utf-8"))) == needed
