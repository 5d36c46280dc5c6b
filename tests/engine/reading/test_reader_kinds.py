"""Each kind of file that people type or save: what it reads as, or why it is refused."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ubongo
from plain_regex import steps_of
from reader_work import MOST_GROWTH, growth_of_work
from ubongo import Puzzle, PuzzleError
from ubongo.tiling.grids import SQUARES

TILES = "tiles: L4 I3 I2\n"
ROWS = [".###", "##.#", "###."]
BODY = "\n".join(ROWS) + "\n"
NUMBERS = [[int(mark == "#") for mark in row] for row in ROWS]
CODE = "L4-I3-I2_oxxx.xxox.xxxo"


def drawn(cell, gap, between="", row="{}"):
    """The outline in other marks. The row's template gets its marks, and its number."""
    return "".join(
        row.format(between.join(cell if mark == "#" else gap for mark in marks), number) + "\n"
        for number, marks in enumerate(ROWS, start=1)
    )


OUTLINES = {
    "hollow squares as cells": drawn("□", "■"),
    "emoji": drawn("⬛\ufe0f", "⬜\ufe0f"),
    "emoji with spaces": drawn("🟩", " "),
    "letters": drawn("Y", "N"),
    "capital and small": drawn("O", "o"),
    "dots as cells": drawn(".", "#"),
    "a cross that blocks": " ###\n##X#\n###",
    "a cross that blocks, and dots": ".###\n##x#\n###.",
    "a cross as a cell": ".#X#\n##.#\n###.",
    "quoted fields": drawn('"x"', '""', ";"),
    "padded": ",,,,,,\n" + drawn("x", "", ",", ",{},,") + ",,,,,,\n",
    "whole rows in one column": drawn("#", ".", row="{};;;"),
    "German truth values": drawn("WAHR", "FALSCH", ";"),
    "zeros and minus ones": drawn("0", "-1", ", "),
    "exponents": drawn("1E+00", "0E+00", ","),
    "header": "A,B,C,D\n" + drawn("1", "0", ","),
    "header and row numbers": ",1,2,3,4\n" + drawn("1", "", ",", "{1},{0}"),
    "data frame": "   0  1  2  3\n0  0  1  1  1\n1  1  1  0  1\n2  1  1  1  0",
    "lists on one line": f"grid = {NUMBERS}",
    "tuples": str(tuple(map(tuple, NUMBERS))),
    "indented JSON": json.dumps(NUMBERS, indent=2),
    "strings": str([row.replace(".", " ") for row in ROWS]),
    "strings with comments": "rows = [\n" + drawn("#", ".", row='  "{}",  # row {}') + "]",
    "C": "int g[3][4] = {\n" + drawn("1", "0", ", ", "  {{{}}},") + "};",
    "NumPy": "[[0. 1. 1. 1.]\n [1. 1. 0. 1.]\n [1. 1. 1. 0.]]",
    "NumPy's truth": "[[False  True  True  True]\n [ True  True False  True]\n"
    " [ True  True  True False]]",
    "NumPy's repr": "array([[0, 1, 1, 1],\n       [1, 1, 0, 1],\n       [1, 1, 1, 0]], dtype=int8)",
    "NumPy's letters": "[['' 'x' 'x' 'x']\n ['x' 'x' '' 'x']\n ['x' 'x' 'x' '']]",
    "savetxt": drawn("1.000000000000000000e+00", "0.000000000000000000e+00", " "),
    "Markdown": "| a | b | c | d |\n|:-:|---|---|---|\n" + drawn("x", " ", " | ", "| {} |"),
    "Markdown with no header": "| |x|x|x|\n|-|-|-|-|\n|x|x| |x|\n|x|x|x| |",
    "ruled table": "+-+-+-+-+\n" + drawn("#", " ", "|", "|{}|\n+-+-+-+-+"),
    "frame": "┌────┐\n" + drawn("█", " ", row="│{}│") + "└────┘",
    "one picture": "outline: " + "/".join(ROWS),
    "comments beside rows": drawn("#", ".", row="{} // row {}"),
    "underline of cells": "Monday\n******\n" + drawn("*", "-"),
    "notes": "## Outline\n" + BODY + "-----\nFrom page 12.\n12.03.2031\n-- \nAnna",
}
TEXTS = {name: TILES + outline for name, outline in OUTLINES.items()} | {
    "sep": "sep=;\ntiles;L4;I3;I2\n" + drawn("x", "", ";"),
    "quoted tiles": '"","Tiles:","L4, I3, I2"\n' + drawn("1", "0", ","),
    "JSON": json.dumps({"name": "A hat", "outline": ROWS, "tiles": ["L4", "I3", "I2"]}),
    "JSON, indented": json.dumps({"tiles": ["L4", "I3", "I2"], "grid": NUMBERS}, indent=1),
    "YAML": "tiles:\n  - L4\n  - I3\n  - I2\noutline:\n" + drawn("#", ".", row='  - "{}"'),
    "Markdown page": f"# Hat\n\n**Tiles:** L4, I3 and I2.\n\n```text\n{BODY}```\n",
    "banner": f"##########\nPuzzle 1\n##########\n{TILES}{BODY}",
    "number": f"1\n{TILES}{drawn('1', '0')}",
    "e-mail": f"Hi,\n\nOn Monday, Bat wrote:\n> > {TILES}> >\n" + drawn("#", " ", row="> > {}"),
    "quoted outline": TILES + drawn("#", ".", row="> {}"),
    "Python": f"tiles = ('L4', 'I3', 'I2')\nboard = '''\n{BODY}'''",
    "sentence": "Use these tiles: L4 I3 I2\n" + BODY,
    "German": "Puzzleteile: L4 I3 I2\n" + BODY,
    "Mongolian": "Хэсгүүд: L4 I3 I2\n" + drawn("х", "о"),
    "no colon": "Pieces L4 I3 I2\n" + BODY,
    "a title that counts pieces": "Pieces: 3\n" + TILES + BODY,
    "comment after the tiles": "tiles: L4 I3 I2  # all different\n" + BODY,
    "code": CODE,
    "code in a sentence": f"Try this one: {CODE.lower()}.\nGood luck!",
    "link": f"[Play](https://example.org/ubongo/?mode=solo&puzzle={CODE}&lang=de)",
    "escaped link": f"https://example.org/?url=%3Fmode%3Dsolo%26puzzle%3D{CODE}%26x",
}


@pytest.mark.parametrize("kind", TEXTS)
def test_every_kind_reads_as_the_same_puzzle(kind):
    puzzle = Puzzle.parse(TEXTS[kind])
    assert SQUARES.picture(puzzle.outline) == "/".join(ROWS)
    assert [tile.name for tile in puzzle.tiles] == ["L4", "I3", "I2"]


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("tiles: L3\n110\n100", "##/#."),  # both marks have the area, and custom decides
        ("tiles: L3\n□□■\n□■■", ".#/##"),
        ("tiles: L3\nooX\noXX", ".#/##"),
        ("tiles: I2\n##..\n####", "##../####"),  # a tile is missing; the dots fit by chance
        ("tiles: I2\n110\n111", "##./###"),
        ("tiles: I2 I2 I2\n====\n####", "####"),
        ("tiles: I2 I2\nx,x\n,\nx,x", "##/../##"),
        ("tiles: I2 I2\nx\tx\n\t\nx\tx", "##/../##"),
        ("tiles: O4\n##\n\n##", "##/##"),
        ("tiles: L3\n\t #\n\t##", ".#/##"),
        ("tiles: I2\n#####\n##", "#####/##..."),  # no underline
        ("tiles: P5\nA,B,C\n0,1,1\n1,1,1", ".##/###"),  # no row numbers
        ("tiles: P5\n,0,1,2\n0,0,1,1\n1,1,1,1", ".##/###"),
    ],
)
def test_close_calls(text, outline):
    assert SQUARES.picture(Puzzle.parse(text).outline) == outline


PLUS = ".#./###/.#."


@pytest.mark.parametrize(
    ("listed", "cells", "names"),
    [
        *(
            (f"{count} L3", 9, "I2 I2 I2 L3")
            for count in ("3xI2", "3 x I2", "3*I2", "3×I2", "I2 x3", "I2x3", "I2 (3)", "3 I2,")
        ),
        ("2 I2 1 L3", 7, "I2 I2 L3"),
        ("I2 2 x L3", 8, "I2 L3 L3"),
        ("2x##/#.", 6, "##/#. ##/#."),
        ("l p y z", 20, "L5 P5 Y5 Z5"),
        ("I5 X5", 10, f"##### {PLUS}"),
        ("I2 X5", 10, "I2 I2 I2 I2 I2"),
        ("I2 X5", 7, f"I2 {PLUS}"),
        ("2xX", 10, f"{PLUS} {PLUS}"),
        ("X I2", 7, f"{PLUS} I2"),
        ("X I2", 3, "# I2"),
        ("L5-I3", 8, "L5 I3"),
    ],
)
def test_names_and_counts(listed, cells, names):
    tiles = Puzzle.parse(f"tiles: {listed}\n" + "#" * cells).tiles
    assert " ".join(tile.name for tile in tiles) == names


def test_the_letters_are_the_twelve_pentominoes():
    tiles = Puzzle.parse("tiles: FILNPTUVWXYZ\n" + "#" * 60).tiles
    assert {len(tile.shape) for tile in tiles} == {5}
    assert [len(SQUARES.orientations(tile.shape)) for tile in tiles] == [
        8,
        2,
        8,
        8,
        8,
        4,
        4,
        4,
        4,
        1,
        8,
        4,
    ]
    assert len({pose for tile in tiles for pose in SQUARES.orientations(tile.shape)}) == 63


@pytest.mark.parametrize(
    ("text", "fault", "line", "details"),
    [
        ("", "no-puzzle", None, ()),
        (BODY, "no-puzzle", None, ()),
        ("xx_xx\nxxxxx", "no-puzzle", None, ()),
        (b"\xff\xfe\x00", "no-puzzle", None, ()),
        (TILES, "no-cells", None, ()),
        ("\npieces: I2 Q7\n##", "unknown-tile", 2, ("Q7",)),
        ("tiles: I2 2 L3\n##", "unknown-tile", 1, ("I2 2 L3",)),
        ("tiles: L T\n####\n####", "unknown-tile", 1, ("L",)),
        ("tiles: 99999999xI2\n##", "too-large", 1, ()),
        ("tiles: F I\nL N\n" + "#" * 20, "tiles-apart", 2, ()),
        ("tiles: I2\npieces: I3\n#####", "tiles-apart", 2, ()),
        ("Teile: I2\n##\nTeile: I3\n###", "two-puzzles", 3, ()),
        (f"{CODE}\nI2_xx", "two-puzzles", 2, ()),
        (f"{CODE[:-6]}\n{CODE[-6:]}", "split-outline", 2, ()),
        ("tiles: 4xI2\n##\n##\n\n##\n##", "split-outline", 4, ()),
        ("tiles: I2 I2\n##\n\n##", "split-outline", 3, ()),
        ("tiles: O4\n##\n##\nand also\n##\n##", "split-outline", 5, ()),
        ("tiles: 3xI2\n**\n##\n##", "odd-mark", 2, ("*",)),
        ("tiles: 3xI2\n##\n##\n@@", "odd-mark", 4, ("@",)),
        ("tiles: 3xL4\n#ab#\n####\n####", "odd-mark", 2, ("a",)),
        ("tiles: O4\n[(0, 0), (1, 0), (1, 1), (2, 1)]", "odd-mark", 2, ("2",)),
        ("tiles: 3xI3\n1,#REF!,1\n1,1,1\n1,1,1", "odd-mark", 2, ("#",)),
        ('tiles: 3xI3\n[["n/a",1,1],[1,1,1],[1,1,1]]', "odd-mark", 2, ("n",)),
        ("tiles: L3\nAAB\nABB", "unclear-marks", 2, ("A", "B")),
        ("tiles: I2\n###\n#X#\n###", "unclear-marks", 3, ("#", "X")),
        ("tiles: I2\n????\n????", "areas", 2, (2, 8)),
        ("tiles: L3\n████\n██", "areas", 2, (3, 6)),
        ("tiles: 3xI2\nx,x,x\nx,xx,", "unclear-columns", 3, ()),
        ("tiles: L4\n🟩🟩🟩\n  🟩", "unclear-columns", 3, ()),
        ("tiles: L4\n***\n–*", "unclear-columns", 3, ()),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_refusal_has_its_fault_line_and_details(text, fault, line, details):
    with pytest.raises(PuzzleError) as caught:
        Puzzle.parse(text)
    error = caught.value
    assert (error.fault, error.line, error.details) == (fault, line, details)
    assert str(error).startswith(f"line {line}: ") == (line is not None)


@pytest.mark.parametrize("unit", ["[", " ", "x", "9", "x-", '"', "> ", "[1],", "# "])
@pytest.mark.parametrize("start", ["", "tiles: "])
@pytest.mark.checkout
def test_long_lines_are_refused_with_linear_work(start, unit):
    with pytest.raises(PuzzleError):
        Puzzle.parse(start + unit * (20_000 // len(unit)))
    assert growth_of_work(start, unit) < MOST_GROWTH


@pytest.mark.parametrize(("pattern", "growth"), [(r"x+y", 4), (r"(?<!x)x+y", 2), (r"x++y", 4)])
def test_the_count_of_steps_tells_a_quadratic_search_from_a_linear_one(pattern, growth):
    short, long = (steps_of(re.compile(pattern), "search", "x" * size) for size in (50, 100))
    assert round(long / short) == growth


@pytest.mark.checkout
def test_the_game_starts_without_the_reader():
    program = "import sys, ubongo.bridge.entry; sys.exit('ubongo.reading.reader' in sys.modules)"
    folder = Path(ubongo.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", program], cwd=folder, check=False).returncode == 0
