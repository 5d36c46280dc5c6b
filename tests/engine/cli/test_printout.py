import re
from pathlib import Path

import pytest

from ubongo.printing.sheets import sheets
from ubongo.printing.words import Words
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.tiles import named_tiles


@pytest.fixture(autouse=True)
def empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_the_file_holds_the_sheets_on_the_chosen_paper(run):
    Path("a.html").write_text("old")
    options = "--seed ü --level kids --boards 3 --paper Letter --output a.html"
    status, out, _ = run("print", *options.split())
    document = Path("a.html").read_text(encoding="utf-8")
    assert (status, out.split(".")[0]) == (0, "Wrote 4 pages")
    assert "@page { size: 215.9mm 279.4mm; margin: 14mm }" in document
    assert re.findall("<svg.*?</svg>", document) == sheets("ü", "kids", 3, "letter", Words()).pages


def test_a_random_seed_is_shown_and_prints_the_same_again(run):
    assert run("print")[0] == 0
    document = Path("ubongo.html").read_text(encoding="utf-8")
    seed = re.search(r"Easy · (\w+) · 1/5", document)[1]
    assert run("print", "--seed", seed, "--output", "-") == (0, document, "")


def test_the_size_the_tiles_and_the_layers_reach_the_sheets(run):
    names = "BI2,BV3,BL4,BA4,BB4,BT5,BL5,BS5"
    options = f"--seed s --boards 1 --grid blocks --layers 3 --tiles {names} --cell 1,5 cm"
    document = run("print", *options.split(), "--output", "-")[1]
    tiles = named_tiles(BLOCKS, names.split(","))
    expected = sheets(
        "s", "easy", 1, "a4", Words(), grid=BLOCKS, tiles=tiles, layers=3, side=15
    ).pages
    assert re.findall("<svg.*?</svg>", document) == expected


def test_the_largest_size_that_a_refusal_names_can_be_printed(run):
    err = run("print", "--level", "kids", "--cell", "9cm")[2]
    side, seed = re.search(r"are ([\d.]+ mm), for the boards of --seed (\w+)", err).groups()
    assert run("print", "--level", "kids", "--cell", side, "--seed", seed)[0] == 0


def test_the_default_file_is_never_replaced(run):
    Path("ubongo.html").write_text("mine")
    status, _, err = run("print", "--boards", "1")
    assert (status, Path("ubongo.html").read_text()) == (2, "mine")
    assert "ubongo.html exists" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--boards 0", "from 1 to 36"),
        ("--boards 37", "from 1 to 36"),
        ("--boards six", "from 1 to 36"),
        ("--level tricky", "'tricky'"),
        ("--cell 18", "has no unit"),
        ("--cell wide", "'wide' is not a length"),
        ("--cell 0mm", "at least 5 mm"),
        ("--cell=-18mm", "at least 5 mm"),
        ("--cell 18cm", "too large for the paper"),
        ("--cell 9cm --seed s --boards 1", "the largest that fit are"),
        ("--layers 2", "only blocks have layers"),
        ("--grid blocks --layers 4", "2 or 3 layers"),
        ("--tiles I2,Q9", "unknown tile 'Q9'"),
        ("--tiles I2,I3", "these tiles make no easy puzzle"),
        ("--paper a3", "'a3'"),
        ("--output missing/a.html", "cannot write missing/a.html"),
        ("--output .", "cannot write ."),
    ],
)
def test_bad_values_exit_2_and_write_nothing(run, options, message):
    status, out, err = run("print", *options.split())
    assert (status, out, list(Path().iterdir())) == (2, "", [])
    assert message in err


def test_a_board_is_not_printed_twice(run):
    tiles = "BI2,BV3,BL4,BA4,BB4,BT5,BL5,BS5"
    options = f"--grid blocks --tiles {tiles} --level kids --layers 3 --boards 3 --output -"
    status, document, note = run("print", "--seed", "s", *options.split())
    assert status == 0
    assert (">Board 1<" in document, ">Board 2<" in document) == (True, False)
    assert "only 1 of 3 boards" in note
