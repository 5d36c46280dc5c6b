"""Puzzle text and codes with blocks."""

import json
from urllib.parse import urlencode

import pytest

from ubongo import Puzzle, PuzzleError
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.notation import from_code, to_code, to_text

TRIPOD = "##/#.|#./.."
SOMA = f"grid: blocks\nlayers: 3\ntiles: BV3 BL4 BT4 BS4 BA4 BB4 {TRIPOD}\n###\n###\n###\n"
SOMA_CODE = "BV3-BL4-BT4-BS4-BA4-BB4-xx.xo..xo.oo_xxx.xxx.xxx_blocks3"
STEPS = f"grid: blocks\nlayers: 3\ntiles: BV3 {TRIPOD} BL4 BT4\n##.\n###\n"
HEAD = "grid: blocks\ntiles: "


def in_order(text, *order):
    return "\n".join(text.splitlines()[at] for at in order)


def with_rows(text, change):
    lines = text.splitlines()
    return "\n".join([*lines[:3], *map(change, lines[3:])])


def as_table(text, between, edge=""):
    lines = text.splitlines()
    table = [line.replace(":", "").split() for line in lines[:3]] + lines[3:]
    return "\n".join(edge + between.join(fields) + edge[::-1] for fields in table)


def as_json(text, indent):
    lines = text.splitlines()
    members = {"grid": "blocks", "layers": 3, "tiles": lines[2].split()[1:], "outline": lines[3:]}
    return json.dumps(members, indent=indent)


STYLES = {
    "lower case": str.lower,
    "upper case": str.upper,
    "crosses": lambda text: text.replace("#", "x"),
    "cyrillic": lambda text: text.replace("B", "В").replace("T", "Т"),
    "spaces round the bar": lambda text: text.replace("|", "  | "),
    "broken bar": lambda text: text.replace("|", "¦"),
    "short upper layer": lambda text: text.replace("|#./..", "|#"),
    "crlf and bom": lambda text: text.replace("\n", " \t\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "fenced": lambda text: f"Blocks for you:\n```text\n{text}```\nHave a go!",
    "quoted in a reply": lambda text: "> " + text.replace("\n", "\n> "),
    "comments": lambda text: "# Layers of fun\n" + text.replace("\n", " // my note\n"),
    "settings last": lambda text: in_order(text, 2, 3, 4, 1, 0),
    "tiles last": lambda text: in_order(text, 1, 0, 3, 4, 2),
    "other words": lambda text: text.replace("blocks", "3D").replace("tiles", "Blocks"),
    "other signs": lambda text: text.replace("layers: 3", "Layers = 3 high").replace("d:", "d"),
    "ones and noughts": lambda text: with_rows(
        text, lambda row: " ".join(row).replace("#", "1").replace(".", "0")
    ),
    "pluses and dashes": lambda text: with_rows(
        text, lambda row: row.replace("#", "+").replace(".", "-")
    ),
    "commas": lambda text: as_table(text, ","),
    "decimal commas": lambda text: as_table(text, ";").replace("s;3", "s;3,0;;"),
    "tabs": lambda text: as_table(text, "\t"),
    "bars": lambda text: as_table(text, "|"),
    "markdown": lambda text: as_table(text, " | ", "| "),
    "markdown with its escape": lambda text: as_table(text.replace("|", r"\|"), " | ", "| "),
    "json": lambda text: as_json(text, 2),
}


def test_the_outline_holds_every_cube_and_a_picture_begins_at_the_bottom():
    puzzle = Puzzle.parse(f"{HEAD}{TRIPOD} ##\n##\n#.")
    floor = [(0, 0), (0, 1), (1, 0)]
    assert puzzle.outline == {(*cell, layer) for cell in floor for layer in (0, 1)}
    assert [tile.shape for tile in puzzle.tiles] == [
        {(0, 0, 0), (0, 1, 0), (1, 0, 0), (0, 0, 1)},
        {(0, 0, 0), (0, 1, 0)},
    ]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_changes_nothing(style):
    assert Puzzle.parse(STYLES[style](STEPS)) == from_code(
        "BV3-xx.xo..xo.oo-BL4-BT4_xxo.xxx_blocks3"
    )


@pytest.mark.parametrize(
    "line", ["layers 3", "layers - 3", "layers: ３", "Layer: 3", "3 layers high", "Ebenen;3;"]
)
def test_no_usual_way_to_give_the_layers_is_taken_for_a_title(line):
    assert Puzzle.parse(STEPS.replace("layers: 3", line)) == Puzzle.parse(STEPS)


@pytest.mark.parametrize("title", ["height: 3", "3 layers", "Layers of fun"])
def test_a_flat_puzzle_keeps_its_title(title):
    assert Puzzle.parse(f"{title}\ntiles: I2\n##") == from_code("I2_xx")


def test_the_grid_can_be_given_apart_from_the_text():
    puzzle = Puzzle.parse(STEPS)
    assert Puzzle.parse(in_order(STEPS, 1, 2, 3, 4), grid="blocks") == puzzle
    assert Puzzle.parse(as_json(STEPS, None), grid="blocks") == puzzle
    assert Puzzle.parse("https://a.example/?puzzle=BI2_x&grid=blocks") == from_code("BI2_x_blocks")


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        ("2xBV3, bi2 x2 BF5", "BV3 BV3 BI2 BI2 BF5"),
        (f"2 x {TRIPOD}", f"{TRIPOD} {TRIPOD}"),
        (f"{TRIPOD} (2)", f"{TRIPOD} {TRIPOD}"),
        ("\n- BI2\n- BF5", "BI2 BF5"),
        ("BV3 # BI2 # the small one", "BV3 # BI2"),
        ("## | ##", "##|##"),
        ("BV3 ## | ##, #", "BV3 ##|## #"),
        ("BV3|BL4|##", "BV3 BL4 ##"),
        ("BV3 | ### | ##", "BV3 ### ##"),
        ("BV3 | ##|## | ##|##", "BV3 ##|## ##|##"),
        (r"BV3 | ## | ## | ##\|##", "BV3 ## ## ##|##"),
        ("BV3 | ##/#. | #./..", f"BV3 {TRIPOD}"),
        ("..|##", "##"),
    ],
)
def test_a_list_of_blocks_is_understood(listed, names):
    puzzle = Puzzle.parse(f"twist: spare\n{HEAD}{listed}\n##\n##")
    assert [tile.name for tile in puzzle.tiles] == names.split()


@pytest.mark.parametrize("indent", [None, 2])
def test_json_may_have_an_outline_of_one_row(indent):
    tiles = ["BP5", "BV3"]
    text = json.dumps({"outline": ["####"], "tiles": tiles, "sets": [tiles] * 6}, indent=indent)
    assert Puzzle.parse(text, grid="blocks") == from_code("BP5-BV3_xxxx_blocks")


def test_bars_still_separate_flat_tiles():
    assert Puzzle.parse("tiles: ##|##\n##\n##") == from_code("xx-xx_xx.xx")


@pytest.mark.parametrize(
    ("text", "fault", "line", "cause"),
    [
        (f"{HEAD}BX9\n##", "unknown-tile", 2, "unknown tile 'BX9': use one of BV3 .* BI2 BF5"),
        (f"{HEAD}#.|.#\n#", "broken-tile", 2, "not in one piece"),
        (f"{HEAD}#|.|#\n#", "broken-tile", 2, "not in one piece"),
        (f"{HEAD}.|.\n#", "no-cells", 2, "has no cells"),
        (f"{HEAD}l4\n##", "other-grid", 2, "L4 is made of squares, and the grid is blocks"),
        (f"{HEAD}2xL4\n##", "other-grid", 2, "L4 is made of squares"),
        (f"{HEAD}BA4 BA4\n##|##\n##|##", "unclear-columns", 3, "once, seen from above"),
        (f"{HEAD}BA4 BA4\n##\n##\n\n##\n##", "split-outline", 5, "once, seen from above"),
        (f"{HEAD}HI3\n##", "other-grid", 2, "made of hexagons"),
        ("tiles: BA4 BA4\n##\n##", "other-grid", 1, "takes the line 'grid: blocks'"),
        ("tiles: ba4 ba4\n##\n##", "other-grid", 1, "takes the line 'grid: blocks'"),
        (f"{HEAD}BV3 | ## | ##\n##", "unclear-layers", 2, "one block or two"),
        (f"{HEAD}BV3\nBI2\n##", "tiles-apart", 3, "tiles line"),
        (f"twist: one-side\n{HEAD}BI2\n#", "flat-twist", 1, "one-side cannot apply to blocks"),
        (f"layers: 2\n{SOMA}", "two-puzzles", 3, "a second layers line"),
        (f"grid: blocks\nlayers: 2\n{SOMA_CODE}", "two-puzzles", 2, "are 3, and not 2"),
        ("layers: 2\ntiles: I2\n##", "flat-layers", 1, "squares are flat.*'grid: blocks'"),
        ("grid: hexagons\nlayers: 1\ntiles: HI3\n# # #", "flat-layers", 2, "hexagons are flat"),
        (f"{HEAD}BI2 BI2\n#\n\n#", "split-outline", 4, "a blank line"),
        (f"{HEAD}{'#|' * 6}#\n#", "too-large", 2, "layers in the tile .* limit is 6"),
        (f"{HEAD}{('#' * 67 + '|') * 5}{'#' * 67}\n#", "too-large", 2, "cubes in the tile .* 400"),
        *(
            (SOMA.replace("s: 3", f"s: {value}"), "bad-layers", 2, "from 1 to 6")
            for value in ("0", "7", "-1", "2.5", "2 3", "two", "", "9" * 5000)
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_is_named_with_its_line(text, fault, line, cause):
    with pytest.raises(PuzzleError, match=f"^line {line}: .*{cause}") as caught:
        Puzzle.parse(text)
    assert (caught.value.fault, caught.value.line) == (fault, line)


def test_the_limit_on_an_outline_counts_cubes():
    assert len(Puzzle.parse(f"layers: 4\n{HEAD}BI2\n" + "##########\n" * 10).outline) == 400
    for text in (f"layers: 5\n{HEAD}BI2\n" + "#########\n" * 9, f"BI2_{'x' * 67}_blocks6"):
        with pytest.raises(PuzzleError, match="cubes in the outline: the limit is 400"):
            Puzzle.parse(text)


@pytest.mark.parametrize("filler", ["#|", "# | ", "|", "\\|", "#/", " ", "BV3|"])
@pytest.mark.parametrize("head", [HEAD, "grid: blocks\nlayers: "])
def test_a_huge_text_is_refused(head, filler):
    with pytest.raises(PuzzleError):
        Puzzle.parse(head + filler * (65_000 // len(filler)) + "!")


def test_the_soma_cube_is_written_as_it_was_read():
    puzzle = Puzzle.parse(SOMA)
    assert (to_text(puzzle), to_code(puzzle)) == (SOMA, SOMA_CODE)


@pytest.mark.parametrize("twist", ["none", "spare", "islands"])
def test_what_the_game_deals_is_read(twist):
    for dealt in deal_rounds("text", ("easy",), 2, twist, grid=BLOCKS):
        puzzle = dealt.boards[0].puzzle(dealt.symbol)
        assert Puzzle.parse(to_text(puzzle)) == Puzzle.parse(to_code(puzzle)) == puzzle


@pytest.mark.parametrize("layers", range(1, 7))
@pytest.mark.parametrize("twist", ["none", "spare", "islands"])
def test_a_code_needs_no_escaping_and_gives_the_puzzle_back(layers, twist):
    tiles = " ".join([*BLOCKS.tiles, *BLOCKS.aliases, TRIPOD, "#", "#|#|#", ".#|##"])
    puzzle = Puzzle.parse(f"layers: {layers}\n{HEAD}{tiles}\n##.#\n.#.#", twist)
    code = to_code(puzzle)
    assert urlencode({"puzzle": code}) == f"puzzle={code}"
    for form in (
        to_text(puzzle),
        code,
        f"Play {code.upper()}.",
        f"https://a.example/?puzzle={code}",
    ):
        assert Puzzle.parse(form) == puzzle


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("BI2_x_blocks0", "bad-layers"),
        ("BI2_x_blocks7_spare", "bad-layers"),
        ("BI2_x", "other-grid"),
        ("I2_x_blocks", "other-grid"),
        ("I2_xx_squares2", "unknown-twist"),
        ("xo..ox_x_blocks", "broken-tile"),
        ("BI2_x_blocks_one-side", "flat-twist"),
    ],
)
def test_a_bad_code_is_refused(code, fault):
    with pytest.raises(PuzzleError) as caught:
        from_code(code)
    assert caught.value.fault == fault


def test_two_dots_still_are_an_empty_row_in_a_flat_code_and_in_any_outline():
    assert from_code("x-x_x..x").outline == {(0, 0), (2, 0)}
    assert BLOCKS.rows(from_code("BI2-BI2_x..x_blocks").outline) == ["#", ".", "#"]


@pytest.mark.parametrize("title", ["Layers 2 of my puzzle book", "layers: easy"])
def test_a_flat_puzzles_title_may_begin_with_layers(title):
    assert to_code(Puzzle.parse(f"{title}\ntiles: I2 L3\n###\n##.")) == "I2-L3_xxx.xxo"
