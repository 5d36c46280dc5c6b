import pytest

from reader_work import MOST_GROWTH, growth_of_work
from ubongo import Puzzle, PuzzleError, count_solutions
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.notation import from_code, to_code, to_text

HEXAGONS = "grid: hexagons\ntiles: #.#/.#.# #.#/.#\n # # #\n# # # #\n"
TRIANGLES = "grid: triangles\ntiles: AVA .A/AVA\n AVAV\nAVA\n"
SPARE = "twist: spare\ntiles: "
CODE = "TI3-TA4_oavav.avaoo"


def changed_rows(text, change):
    lines = text.splitlines()
    return "\n".join([*lines[:2], *map(change, lines[2:])])


def in_order(text, *order):
    return "\n".join(text.splitlines()[at] for at in order)


STYLES = {
    "dots": lambda text: changed_rows(text, lambda row: row.replace(" ", ".")),
    "other phase": lambda text: changed_rows(text, lambda row: f".{row}.."),
    "crlf and bom": lambda text: text.replace("\n", " \t\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: "\n\n   " + text.replace("\n", "\n   ") + "\n",
    "indented by tabs": lambda text: "\t" + text.replace("\n", "\n\t"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "fenced": lambda text: f"Try this:\n```text\n{text}```\nHave a go!",
    "comments": lambda text: "# For Eva\n#\n" + text.replace("\n", " // a note\n") + "# the end",
    "quoted": lambda text: changed_rows(text, lambda row: f'"{row}",'),
    "spreadsheet": lambda text: changed_rows(text, lambda row: ";".join(row).replace(" ", "")),
    "titled": lambda text: f"Eva\n## 1\n{text}",
    "lower case": str.lower,
    "upper case": str.upper,
    "typed on a phone": lambda text: changed_rows(
        text, lambda row: row.replace("#", "x").capitalize()
    ),
    "cyrillic": lambda text: text.replace("A", "А").replace("#", "х"),
    "crosses": lambda text: text.replace("#", "x"),
    "singular": lambda text: text.replace("grid: ", "Grid = ").replace("s\n", "\n", 1),
    "tiles last": lambda text: in_order(text, 0, 2, 3, 1),
    "grid last": lambda text: in_order(text, 1, 2, 3, 0),
}


def test_the_examples_have_their_solutions():
    puzzles = [Puzzle.parse(text) for text in (HEXAGONS, TRIANGLES)]
    assert [(each.grid.name, count_solutions(each)) for each in puzzles] == [
        ("hexagons", 2),
        ("triangles", 1),
    ]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("text", [HEXAGONS, TRIANGLES], ids=["hexagons", "triangles"])
def test_a_style_changes_nothing(text, style):
    assert Puzzle.parse(STYLES[style](text)) == Puzzle.parse(text)


@pytest.mark.parametrize("twist", ["none", "spare", "islands", "one-side"])
@pytest.mark.parametrize("grid", FLAT_GRIDS)
def test_what_the_game_writes_is_read(grid, twist):
    for dealt in deal_rounds("text", ("easy",), 3, twist, grid=FLAT_GRIDS[grid]):
        puzzle = dealt.boards[0].puzzle(dealt.symbol)
        text, code = to_text(puzzle), to_code(puzzle)
        for form in (text, text.lower(), f"Play {code}!", f"https://a.example/?puzzle={code}&a=b"):
            assert Puzzle.parse(form) == puzzle


@pytest.mark.parametrize(
    ("grid", "listed", "names"),
    [
        ("triangles", ": 2xTI3, ta4 x2", "TI3 TI3 TA4 TA4"),
        ("triangles", ": TI3 x5", "TI3 TI3 TI3 TI3 TI3"),
        ("triangles", ": 2 x av V", "AV AV V"),
        ("triangles", ":\n- TI3\n- ТА4", "TI3 TA4"),
        ("hexagons", " HI3 HV3", "HI3 HV3"),
        ("hexagons", ": HI3 # HV3 # the green one", "HI3 # HV3"),
    ],
)
def test_tiles_are_listed_as_on_squares(grid, listed, names):
    puzzle = Puzzle.parse(f"tiles{listed}\n{FLAT_GRIDS[grid].marks}", grid=grid)
    assert [tile.name for tile in puzzle.tiles] == names.split()


@pytest.mark.parametrize(
    ("text", "fault", "line", "cause"),
    [
        ("grid: hexagons\ntiles: HO4\n# #\n# #", "off-grid", 4, "between two cells"),
        ("grid: hexagons\ntiles: HI3\n\n###", "off-grid", 4, "every second column"),
        ("grid: triangles\ntiles: TI3\nAAV", "off-grid", 3, "has to be 'V'"),
        ("grid: triangles\ntiles: TI3\nAV\n\nA", "off-grid", 5, "has to be 'V'"),
        ("grid: triangles\ntiles: AAV\nAVA", "off-grid", 2, "in the tile 'AAV'"),
        ("grid: triangles\ntiles: TI3\n###", "odd-mark", 3, "'#' in an outline of triangles"),
        ("grid: triangles\ntiles: TO6\nAVA\nVBV", "odd-mark", 4, "'B'"),
        ("grid: triangles\ntiles: TO6\nAVA on top\nVAV", "odd-mark", 3, "'o'"),
        (f"grid: hexagons\n{SPARE}HI3 HA3\n# # X", "unclear-marks", 4, "'#' a cell, or 'X'"),
        ("grid: hexagons\ntiles: HO4\n# #\n х х", "unclear-marks", 4, "'#' a cell, or 'x'"),
        (f"grid: hexagons\n{SPARE}HI3\nx x X", "unclear-marks", 4, "'x' a cell, or 'X'"),
        (f"grid: triangles\n{SPARE}TI3\nAVa", "unclear-marks", 4, "'A' a cell, or 'a'"),
        (f"{SPARE}I3 I2\nxxX", "unclear-marks", 3, "'x' a cell, or 'X'"),
        ("grid: hexagons\ntiles: #.#.X\n# # #", "unclear-marks", 2, "mixes '#' and 'X'"),
        ("tiles: #X/##\n##\n##", "unclear-marks", 1, "mixes '#' and 'X'"),
        ("grid: triangles\ntiles: TI3\nAVA\nVXV", "odd-mark", 4, "'X'"),
        (f"grid: hexagons\n{SPARE}HI3\n# # #\n # # o", "odd-mark", 5, "'o'"),
        ("grid: hexagons\ntiles: HI3\n# # #\n # o #", "odd-mark", 4, "'o'"),
        ("grid: triangles\ntiles: TI3\nAVA\nV0V", "odd-mark", 4, "'0'"),
        ("grid: hexagons\ntiles: HI3\nAVA", "odd-mark", 3, "use '#'"),
        ("grid: hexagons\ntiles: I3\n# # #", "other-grid", 2, "made of squares"),
        ("tiles: HI3\n# # #", "other-grid", 1, "made of hexagons"),
        ("tiles: AVA\nAVA", "odd-mark", 2, "'grid: triangles'"),
        ("tiles: I2\nAVA\nV", "odd-mark", 2, "'grid: triangles'"),
        ("grid: hexagons\ntiles: HA3\n\t#\n# #", "unclear-columns", 3, "a tab"),
        ("grid: triangles\nAVA\ntiles: TO6\nVAV", "split-outline", 4, "stands apart"),
        ("grid: triangles\ntiles: TI3\nA\nV\n\nA", "split-outline", 5, "a blank line"),
        ("grid: triangles\ntiles: TI3\nTA4\nAVA", "tiles-apart", 3, "tiles line"),
        ("grid: octagons\ntiles: I2\n##", "unknown-grid", 1, "use one of squares"),
        (f"grid: squares\n{HEXAGONS}", "two-puzzles", 2, "a second grid line"),
        (f"grid: hexagons\n{CODE}_triangles", "two-puzzles", 2, "is triangles, and not hexagons"),
        (f"grid: hexagons\ntiles: HI3\n{'# ' * 101}", "too-large", 3, "limit is 100"),
        ("grid: triangles\ntiles: TI3\n" + "AVAVA\nVAVAV\n" * 41, "too-large", 3, "limit is 400"),
        ("grid: triangles\ntiles: 101xTI3\nAVA", "too-large", 2, "limit is 100"),
    ],
)
def test_what_cannot_be_on_its_grid_is_refused(text, fault, line, cause):
    with pytest.raises(PuzzleError, match=f"^line {line}: .*{cause}") as caught:
        Puzzle.parse(text)
    assert (caught.value.fault, caught.value.line) == (fault, line)


@pytest.mark.parametrize("filler", ["AV", "# ", "A\n", "A\nno\n", "a.", "a-", "TI3-", " ", "x_"])
@pytest.mark.parametrize("head", ["", "grid: ", "grid: hex\ntiles: HI3\n", "grid: tri\ntiles: "])
@pytest.mark.checkout
def test_a_huge_text_is_refused_with_linear_work(head, filler):
    with pytest.raises(PuzzleError):
        Puzzle.parse(head + filler * (65_000 // len(filler)) + "!")
    assert growth_of_work(head, filler, "!") < MOST_GROWTH


@pytest.mark.parametrize(
    "outline",
    ["grid:\n##", "grid = [[1, 1]]", "Grid: 1 x 2\n##", "grid: squares\n##", "AVA\n\n##", "AAV"],
)
def test_a_text_of_squares_means_what_it_meant(outline):
    assert Puzzle.parse(f"tiles: I2\n{outline}") == from_code("I2_xx")


def test_a_grid_is_given_for_a_text_that_names_none_or_the_same():
    puzzle = Puzzle.parse(TRIANGLES)
    assert Puzzle.parse(in_order(TRIANGLES, 1, 2, 3), grid="triangles") == puzzle
    assert Puzzle.parse(TRIANGLES, grid="triangles") == puzzle
    with pytest.raises(PuzzleError, match="line 1: the puzzle's grid is triangles, and not hex"):
        Puzzle.parse(TRIANGLES, grid="hexagons")
    with pytest.raises(PuzzleError, match="there is no grid 'rings'"):
        Puzzle.parse("tiles: I2\n##", grid="rings")


@pytest.mark.parametrize(
    "text",
    [
        f"{CODE}_triangles_spare".lower(),
        f"twist: spare\ngrid: triangles\n{CODE}",
        f"https://a.example/?puzzle={CODE}&grid=triangles&twist=spare",
    ],
)
def test_a_code_takes_its_grid_from_wherever_it_is_named(text):
    assert Puzzle.parse(text) == from_code(f"{CODE}_triangles_spare")
