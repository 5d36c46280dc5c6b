import pytest
from hypothesis import given
from hypothesis import strategies as st

from seeded import seeded
from ubongo import Puzzle, PuzzleError
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.notation import from_code, to_code

ROWS = ["..##", "####", "#.#.", "####"]
TILES = "tiles: L5 I3 P5\n"
BODY = "\n".join(ROWS) + "\n"
CLEAN = TILES + BODY
SPACED = "".join(" ".join(row) + "\n" for row in ROWS)
FUZZ = seeded(300)

FORMS = {
    "clean": CLEAN,
    "mark": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    **{
        name: ("Rätsel 1\n" + CLEAN).encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "lower case": CLEAN.lower(),
    "upper case": CLEAN.upper(),
    "commas": "Tiles : L5,I3, P5,\n" + BODY,
    "title": "Puzzle #3, for Max.\n=======\n" + CLEAN,
    "comment": "# my puzzle\n" + CLEAN,
    "title that starts with tiles": "Tiles for Monday\n" + CLEAN,
    "blank lines": "\n" + CLEAN.replace("\n", " \n\n"),
    "indented": "".join(f"   {line}\n" for line in CLEAN.splitlines()),
    "tab-indented": "".join(f"\t{line}\n" for line in CLEAN.splitlines()),
    "unevenly indented": TILES + " " + BODY,
    "X and spaces": TILES + BODY.replace("#", "X").replace(".", " "),
    "spaced": TILES + SPACED,
    "spaced without dots": TILES + SPACED.replace(".", " "),
    "widely spaced": TILES + SPACED.replace(" ", "  "),
    "spaced and unevenly indented": TILES + "  " + SPACED,
    "spreadsheet": TILES + SPACED.replace(" ", "\t").replace(".", ""),
    "no-break spaces": CLEAN.replace(".", " ").replace(" ", "\u00a0"),
    "tiles last": "A title\n" + BODY + TILES,
    "note below": CLEAN + "the end",
    "margin": TILES + "......\n" + "".join(f".{row}.\n" for row in ROWS),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_same_puzzle(form):
    puzzle = Puzzle.parse(FORMS[form])
    assert SQUARES.rows(puzzle.outline) == ROWS
    assert [tile.name for tile in puzzle.tiles] == ["L5", "I3", "P5"]


def test_an_empty_column_takes_dots():
    assert SQUARES.rows(Puzzle.parse("tiles: I2 I2\n# #\n# #").outline) == ["##", "##"]
    assert SQUARES.rows(Puzzle.parse("tiles: I2 I2\n#.#\n#.#").outline) == ["#.#", "#.#"]


def test_picture_tiles_get_colours_of_their_own():
    tiles = Puzzle.parse("tiles: I2 .x./xxx/.x. #\n#").tiles
    assert [tile.name for tile in tiles] == ["I2", ".#./###/.#.", "#"]
    assert len({tile.colour for tile in tiles}) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        (BODY, "no tiles line"),
        (TILES, "no outline"),
        ("tiles:\n##", "line 1: no tiles"),
        ("\ntiles: Q7\n##", "line 2: unknown tile 'Q7'"),
        ("tiles: #.#\n##", "line 1: .* not in one piece"),
        ("tiles: ..\n##", "line 1: .* no cells"),
        (TILES + "...", "line 2: the outline has no cells"),
        (CLEAN + CLEAN, "line 6: a second tiles line"),
        ("##\n" + TILES + "##", "line 3: the tiles line must come"),
        (TILES + "##o#\n####", "line 2: unexpected 'o'"),
        ("#?##\n####\n" + TILES, "line 1: unexpected '\\?'"),
        (TILES + "oooo\n####", "line 2: unexpected 'o'"),
        (TILES + BODY.rstrip() + " the end", "line 5: unexpected 't'"),
        ("tiles: L5\nI3 P5\n" + BODY, "line 2: list all the tiles"),
        (TILES + "####\n\t##", "line 3: a tab"),
        (TILES + "##..\n# ##", "line 3: both spaces and dots"),
        (TILES + "##.\n  ##\n###", "line 3: both spaces and dots"),
        (b"\xff\xfe\x00", "not text"),
        ("#" * 70_000, "too many characters"),
        (TILES + ("#" * 21 + "\n") * 20, "too many cells"),
        (TILES + "#" * 101, "too many rows or columns"),
        ("tiles:" + " I2" * 101 + "\n##", "too many tiles"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_bad_text_is_refused_with_its_cause(text, message):
    with pytest.raises(PuzzleError, match=message):
        Puzzle.parse(text)


def test_codes_keep_their_meaning():
    puzzle = Puzzle.parse("tiles: L5 .#./###/.#. I3\n##..\n####\n###.\n####")
    assert to_code(puzzle) == "L5-oxo.xxx.oxo-I3_xxoo.xxxx.xxxo.xxxx"
    assert from_code("L5-oxo.xxx.oxo-I3_xxoo.xxxx.xxxo.xxxx") == puzzle


@pytest.mark.parametrize(
    "code", ["", "_", "I2_", "_xx", "I2-_xx", "I2_xx_", "I2_x#", "Q_xx", "I2_" + "x" * 101]
)
def test_bad_codes_are_refused(code):
    with pytest.raises(PuzzleError):
        from_code(code)


def damaged(text, alphabet):
    """The text with a stretch of it replaced."""
    return st.builds(
        lambda at, length, new: text[:at] + new + text[at + length :],
        st.integers(0, len(text)),
        st.integers(0, 4),
        st.text(alphabet, max_size=8) | st.text(max_size=2),
    )


def assert_refused_or_survives_a_link(read, source):
    try:
        puzzle = read(source)
    except PuzzleError as error:
        message = str(error)
    else:
        assert from_code(to_code(puzzle)) == puzzle
        return
    assert message.isprintable()
    assert 0 < len(message) < 500


@FUZZ
@given(damaged(CLEAN, "#.xX/ \t\n\r,:I2") | damaged(TILES + SPACED, "#. \t\n") | st.binary())
def test_fuzzed_text(source):
    assert_refused_or_survives_a_link(Puzzle.parse, source)


@FUZZ
@given(damaged("L5-oxo.xxx.oxo_xxoo.xxxx", "xo._-#/I2") | st.text())
def test_fuzzed_codes(source):
    assert_refused_or_survives_a_link(from_code, source)
