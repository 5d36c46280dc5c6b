"""The docs' examples run, their links lead somewhere, and the files that they name exist."""

import doctest
import re
from functools import cache
from pathlib import Path

import pytest

import ubongo
from ubongo.tiling.grids import BLOCKS

pytestmark = pytest.mark.checkout

ROOT = Path(__file__).resolve().parents[2]
README, DOCS = ROOT / "README.md", ROOT / "docs"
API = DOCS / "reference" / "python.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
SOURCES = (".ci", ".github", "py_core", "scripts", "tests", "web/public", "web/src", "web/tests")
FILE = r"[\w./-]*\w\.(?:py|ts|m?js|jsonl?|css|html|svg|png|yml|toml|txt|md)\b"
PATH = re.compile(rf"{FILE}|[a-z_.]+/(?:[\w.-]+/?)*")
BUILT = {"dist/", "dist/site", "assets/", "runtime/", "sw.js", "licences.txt", "ubongo.html"}
NO_PATHS = {"text/javascript", "application/wasm"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub spells them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield link, (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [
        link
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


@cache
def sources():
    return [path for top in (*SOURCES, "web/tools") for path in (ROOT / top).rglob("*")]


def missing_files(page):
    """A path may leave out its first folders."""
    words = {word for code in re.findall(r"`([^`]+)`", prose(page)) for word in code.split()}
    named = {word for word in words - BUILT - NO_PATHS if PATH.fullmatch(word)}
    known = "".join(f"/{path.relative_to(ROOT).as_posix()}\n" for path in sources())
    return sorted(
        name
        for name in named
        if not (name.startswith(".venv/") or (ROOT / name).exists())
        and f"/{name.rstrip('/')}\n" not in known
    )


def test_the_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(API), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


def test_the_table_of_blocks_has_every_block_with_its_picture():
    page = prose(DOCS / "reference" / "puzzles.md").replace("\\|", "|")
    assert dict(re.findall(r"`(B\w\d)` \| `([#./|]+)`", page)) == {**BLOCKS.tiles, **BLOCKS.aliases}


def test_every_public_name_is_described():
    described = re.findall(r"`(\w+)", API.read_text(encoding="utf-8"))
    assert set(ubongo.__all__) <= set(described)


@each_page
def test_links_and_anchors_resolve(page):
    assert broken_links(page) == []


@each_page
def test_the_files_that_a_page_names_exist(page):
    assert missing_files(page) == []


def test_what_is_broken_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# A, `b`\n[1](#a-b) [2](#c) [3](no.md) `game/step.py` `game/no.py` `game/no/`")
    assert broken_links(page) == ["#c", "no.md"]
    assert missing_files(page) == ["game/no.py", "game/no/"]


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {target for _, target, _ in links(README)} == {README}


@pytest.mark.parametrize("name", ["families", "teachers"])
def test_a_guide_shows_no_code_and_no_file_name(name):
    shown = re.sub(r"\]\([^)]+\)", "]", (DOCS / "guide" / f"{name}.md").read_text(encoding="utf-8"))
    assert re.findall(f"`|{FILE}", shown) == []


def test_the_pages_that_the_source_names_exist():
    texts = (
        path.read_text(encoding="utf-8") for path in sources() if path.suffix in (".py", ".ts")
    )
    named = {name for text in texts for name in re.findall(r"\bdocs/[\w/-]+\.md", text)}
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []
