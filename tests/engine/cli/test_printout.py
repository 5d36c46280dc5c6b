import re
from pathlib import Path

import pytest

from ubongo.printing.sheets import sheets
from ubongo.printing.words import Words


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
    assert re.findall("<svg.*?</svg>", document) == sheets("ü", "kids", 3, "letter", Words())


def test_a_random_seed_is_shown_and_prints_the_same_again(run):
    assert run("print")[0] == 0
    document = Path("ubongo.html").read_text(encoding="utf-8")
    seed = re.search(r"Easy · (\w+) · 1/5", document)[1]
    assert run("print", "--seed", seed, "--output", "-") == (0, document, "")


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
        ("--paper a3", "'a3'"),
        ("--output missing/a.html", "cannot write missing/a.html"),
        ("--output .", "cannot write ."),
    ],
)
def test_bad_values_exit_2_and_write_nothing(run, options, message):
    status, out, err = run("print", *options.split())
    assert (status, out, list(Path().iterdir())) == (2, "", [])
    assert message in err
