import json

import pytest

from ubongo import Puzzle, count_solutions
from ubongo.printing.sheets import sheets
from ubongo.printing.words import Words
from ubongo.tiling.grids import FLAT_GRIDS

TRIANGLES = "tiles: TI3 TA4\n AVAV\nAVA"


@pytest.mark.parametrize(
    ("grid", "text", "rows"),
    [
        ("triangles", TRIANGLES, [" ./B\\A/A\\A/", "/B\\B/B\\. ."]),
        ("hexagons", "tiles: HI3 #\n # # #\n#", [" A A A", "B . ."]),
    ],
)
def test_a_solution_shows_the_cells_as_they_lie(run, grid, text, rows):
    status, out, _ = run("solve", "--grid", grid, text=text)
    assert (status, out.split("\n\n")[0].splitlines()) == (0, rows)


def test_a_link_names_the_grid(run):
    out = run("link", "--grid", "Triangles", text=TRIANGLES)[1]
    assert out.endswith("puzzle=TI3-TA4_oavav.avaoo_triangles\n")


@pytest.mark.parametrize("grid", FLAT_GRIDS)
def test_a_deal_can_be_solved_from_its_pictures_alone(run, grid):
    deal = json.loads(run("deal", "--seed", "s", "--level", "kids", "--grid", grid)[1])
    for seat in (seat for dealt in deal["rounds"] for seat in dealt["seats"]):
        pictures = " ".join(deal["shapes"][name] for name in seat["tiles"])
        text = "\n".join([f"grid: {grid}", f"tiles: {pictures}", *seat["outline"]])
        assert count_solutions(Puzzle.parse(text))


def test_naming_squares_only_adds_the_shapes(run):
    command = ("deal", "--seed", "s", "--level", "kids")
    named = json.loads(run(*command, "--grid", "squares")[1])
    assert named.pop("shapes") == FLAT_GRIDS["squares"].tiles
    assert named == json.loads(run(*command)[1])


def test_boards_are_printed_on_the_grid(run):
    out = run("print", "--seed", "s", "--boards", "1", "--grid", "hexagons", "--output", "-")[1]
    assert all(
        page in out
        for page in sheets("s", "easy", 1, "a4", Words(), grid=FLAT_GRIDS["hexagons"]).pages
    )
