"""An owner paints a card of the real game, and gets hints, an answer, likely slips or new sets."""

from functools import cache
from itertools import combinations

import pytest

import plain_blocks
import plain_solver
from breadth import tries
from ubongo import Puzzle
from ubongo.box import mending, rating
from ubongo.box.boxes import BOXES, MIRROR_IMAGES
from ubongo.dealing.effort import effort
from ubongo.dealing.rounds import deal_rounds
from ubongo.dealing.sets import filling_sets
from ubongo.tiling.checker import spots
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import GRIDS
from ubongo.tiling.notation import from_code
from ubongo.tiling.tiles import named_tiles

PLAIN = {"squares": plain_solver, "blocks": plain_blocks}
each_box = pytest.mark.parametrize("box", ["flat", "blocks"])


def names_of(plan, down=0, right=0):
    return [f"{row + down},{column + right}" for row, column in sorted(plan)]


def request(op, box, cells, tiles="", owned=None):
    """`cells` is a picture or a list of names, and `tiles` a text or a list."""
    return {
        "op": op,
        "grid": BOXES[box].grid.name,
        "cells": names_of(from_picture(cells)) if isinstance(cells, str) else cells,
        "tiles": tiles.split() if isinstance(tiles, str) else tiles,
        "owned": BOXES[box].tiles if owned is None else owned.split(),
    }


def puzzle_of(box, cells, tiles):
    grid = BOXES[box].grid
    plan = frozenset(tuple(map(int, name.split(","))) for name in cells)
    return Puzzle(grid.outline_on(plan), named_tiles(grid, tiles))


def is_solvable(box, cells, tiles):
    puzzle = puzzle_of(box, cells, tiles)
    return PLAIN[puzzle.grid.name].is_solvable(puzzle)


def shape(cells):
    return frozenset(map(tuple, cells))


def slips_in(reply):
    """Return the slips of all the guesses, each with its guess's kind and its cells as names."""
    return [
        slip | {"kind": guess["kind"], "cells": names_of(slip["cells"])}
        for guess in reply["guesses"]
        for slip in guess["slips"]
    ]


@cache
def dealt_cards(box):
    """Return the plans and the tiles' names of some dealt cards."""
    grid = BOXES[box].grid
    return [
        (grid.floor_plan(board.outline), [tile.name for tile in tiles])
        for dealt in deal_rounds("my box", ("easy", "hard"), tries(3), grid=grid)
        for board in dealt.boards
        for tiles in board.sets
    ]


@pytest.mark.parametrize(
    ("box", "cells", "tiles", "status", "fault"),
    [
        ("flat", [], "I2", "unfinished", "no-cells"),
        ("blocks", [], "", "unfinished", "no-cells"),
        ("blocks", "##", "", "unfinished", "no-tiles"),
        ("flat", "###", "I2", "unsolvable", "areas\n2\n3"),
        ("blocks", "##", "BV3", "unsolvable", "cubes\n3\n4"),
        ("flat", "##/##", "I4", "unsolvable", "misfit\nI4"),
        ("flat", "####/####", "L4 S4", "unsolvable", "no-solution"),
        ("flat", "##.###", "I2 I3", "solvable", None),
        ("blocks", "##", list(BOXES["blocks"].tiles), "too-large", "too-large\n12\n20\n12\n6"),
    ],
)
def test_the_verdict_says_why(ask, box, cells, tiles, status, fault):
    verdict = ask(request("box_verdict", box, cells, tiles))
    assert (verdict["status"], verdict["fault"]) == (status, fault)
    assert (verdict["code"] is not None) == (status == "solvable")
    assert ask(request("box_help", box, cells, tiles))["verdict"] == verdict


def test_the_verdict_counts_cubes_and_pieces(ask):
    verdict = ask(request("box_verdict", "blocks", "##.#", "BV3 BL4"))
    assert (verdict["outline_area"], verdict["tile_area"], verdict["pieces"]) == (6, 7, 2)


def test_a_search_that_gives_up_claims_nothing(ask, monkeypatch):
    monkeypatch.setattr("ubongo.box.painted.STEPS", 1)
    reply = ask(request("box_help", "flat", "###/###/##.", "L3 P5"))
    assert (reply["verdict"]["status"], reply["verdict"]["fault"]) == ("too-large", None)
    assert (reply["answer"], reply["guesses"]) == (None, [])


@pytest.mark.parametrize("op", ["box_help", "box_sets"])
@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"grid": "hexagons"}, "grid"),
        ({"cells": ["-1,0"]}, "cells"),
        ({"tiles": ["BV3"]}, "tiles"),
        ({"owned": ["###"]}, "owned"),
        ({"owned": ["I2"] * 17}, "owned"),
    ],
)
def test_what_no_box_has_is_refused(ask, op, change, name):
    assert ask(request(op, "flat", "##", "I2") | change)["problem"]["name"] == name


@each_box
def test_the_hints_lead_to_an_answer_that_can_be_built(ask, box):
    for plan, tiles in dealt_cards(box):
        reply = ask(request("box_help", box, names_of(plan, 2, 3), tiles))
        puzzle, answer = from_code(reply["verdict"]["code"]), reply["answer"]
        assert puzzle == puzzle_of(box, names_of(plan), tiles)
        steps = {tiles.index(step["name"]): shape(step["cells"]) for step in answer["steps"]}
        assert steps in list(PLAIN[puzzle.grid.name].solve(puzzle))
        if box == "blocks":
            assert answer["can_be_lowered"] == plain_blocks.can_be_lowered(steps.values())

        first_tile, first_cells = next(iter(steps.items()))
        placings = [hint for hint in answer["hints"] if hint["advice"] == "place"]
        nudges = answer["hints"][: -len(placings)]
        laid = [(hint["tile"], shape(hint["cells"])) for hint in placings]
        assert laid == list(steps.items())[: max(1, len(tiles) - 2)]
        assert nudges
        for nudge in nudges:
            reason = nudge["reason"] or {"tile": None, "cells": []}
            assert nudge["cells"] == []
            assert {nudge["tile"], reason["tile"]} <= {None, first_tile}
            assert shape(reason["cells"]) <= first_cells


@each_box
def test_a_first_hint_gives_a_reason_or_leaves_few_ways_to_try(ask, box):
    clues = 0
    for plan, tiles in dealt_cards(box):
        first = ask(request("box_help", box, names_of(plan), tiles))["answer"]["hints"][0]
        if first["advice"] == "why":
            assert first["reason"]["kind"] in ("cell", "tile")
            continue
        clues += 1
        puzzle = puzzle_of(box, names_of(plan), tiles)
        (cell,) = shape(first["reason"]["cells"])
        ways = [
            cells
            for turned in puzzle.grid.orientations(puzzle.tiles[first["tile"]].shape)
            for _, cells in spots(puzzle.grid, puzzle.outline, turned)
            if cell in cells
        ]
        assert 1 <= len(ways) <= 6
    assert clues


@pytest.mark.parametrize(("tiles", "can"), [("BJ5 BP5 BA4", True), ("BJ5 BS5 BA4", False)])
def test_the_answer_says_whether_its_blocks_can_be_lowered(ask, tiles, can):
    answer = ask(request("box_help", "blocks", "###/##./##.", tiles))["answer"]
    assert answer["can_be_lowered"] == can
    assert answer["hints"][-1]["cells"] == answer["steps"][0]["cells"]


@each_box
def test_mirroring_the_outline_or_every_block_leaves_a_card_solvable(ask, box):
    for plan, tiles in dealt_cards(box):
        mirrored_plan = {(row, 9 - column) for row, column in plan}
        mirrored_tiles = [MIRROR_IMAGES.get(name, name) for name in tiles]
        for cells, names in ((mirrored_plan, tiles), (plan, mirrored_tiles)):
            assert ask(request("box_verdict", box, names_of(cells), names))["status"] == "solvable"


@pytest.mark.parametrize(
    ("box", "painted", "tiles", "kind", "mended", "mended_tiles"),
    [
        ("flat", "####/####/#...", "L3 P5", "extra-cell", "####/####", "L3 P5"),
        ("flat", "###/#.#/###", "L4 P5", "missing-cell", "###/###/###", "L4 P5"),
        ("flat", "###./###./##.#", "L4 P5", "moved-cell", "###/###/###", "L4 P5"),
        ("flat", "####.#/####.#", "L3 P5", "stray-piece", "####/####", "L3 P5"),
        ("flat", "###.#/###.#", "L3 P5", "moved-piece", "####/####", "L3 P5"),
        ("flat", "####/####", "L3 P5 Z5", "extra-tile", "####/####", "L3 P5"),
        ("flat", "####/####", "P5", "missing-tile", "####/####", "P5 L3"),
        ("flat", "###/###/###", "L4 L5", "other-tile", "###/###/###", "L4 P5"),
        ("blocks", "###/##./##.", "BJ5 BZ5 BA4", "mirror-block", "###/##./##.", "BJ5 BS5 BA4"),
    ],
)
def test_a_slip_comes_with_the_mended_card(ask, box, painted, tiles, kind, mended, mended_tiles):
    slips = slips_in(ask(request("box_help", box, painted, tiles)))
    shown = [(slip["kind"], slip["cells"], slip["tiles"]) for slip in slips]
    assert (kind, names_of(from_picture(mended)), mended_tiles.split()) in shown


@each_box
def test_every_mended_card_is_solvable_and_differs_as_its_slip_says(ask, box):
    for plan, tiles in dealt_cards(box)[::2]:
        for cells, names in ((plan - {min(plan)}, tiles), (plan, tiles[1:])):
            reply = ask(request("box_help", box, names_of(cells), names))
            assert reply["guesses"]
            assert not any(guess["is_likely"] for guess in reply["guesses"][1:])
            for slip in slips_in(reply):
                assert is_solvable(box, slip["cells"], slip["tiles"])
                assert ask(request("box_verdict", box, slip["cells"], slip["tiles"]))["code"]
                mended = cells - shape(slip["removed_cells"]) | shape(slip["added_cells"])
                down, right = (max(0, -min(cell[axis] for cell in mended)) for axis in (0, 1))
                assert names_of(mended, down, right) == slip["cells"]
                assert set(slip["tiles"]) - set(names) == {slip["added_tile"]} - {None}
                assert set(names) - set(slip["tiles"]) == {slip["removed_tile"]} - {None}


@each_box
def test_one_guess_shows_every_cell_or_tile_that_may_be_missing_or_too_many(ask, box):
    for dealt, tiles in dealt_cards(box)[::4]:
        plan = frozenset((row + 1, column + 1) for row, column in dealt)
        top_row, top_column = min(plan)
        spare = next(name for name in BOXES[box].tiles if name not in tiles)
        for kind, cells, names in (
            ("missing-cell", plan - {max(plan)}, tiles),
            ("extra-cell", plan | {(top_row - 1, top_column)}, tiles),
            ("missing-tile", plan, tiles[:-1]),
            ("extra-tile", plan, [*tiles, spare]),
        ):
            guesses = ask(request("box_help", box, names_of(cells), names))["guesses"]
            (guess,) = (each for each in guesses if each["kind"] == kind)
            assert (plan, tiles) in [
                (shape(each["cells"]), each["tiles"]) for each in guess["slips"]
            ]


def test_a_missing_cell_that_juts_out_is_shown_beside_the_likelier_cells(ask):
    first, *_ = ask(request("box_help", "blocks", ".###/###./.##.", "BL4 BA4 BU5 BP5"))["guesses"]
    assert len(first["slips"]) > mending.MOST_SHOWN
    assert [[3, 2]] in [slip["added_cells"] for slip in first["slips"]]


@pytest.mark.parametrize("corner", [(0, 0), (11, 17)])
def test_a_mended_outline_stays_on_the_easel(ask, corner):
    cells = names_of(from_picture("###"), *corner)
    slips = slips_in(ask(request("box_help", "flat", cells, "T4", owned="T4")))
    assert len(slips) == 2
    for slip in slips:
        assert ask(request("box_verdict", "flat", slip["cells"], "T4"))["status"] == "solvable"


def test_only_the_owners_tiles_mend_a_card(ask):
    assert ask(request("box_help", "flat", "####/####", "P5", owned="P5 I3"))["guesses"] == []


def test_a_mirror_image_is_offered_even_if_it_is_not_in_the_box(ask):
    card = ("blocks", "###/##./##.", "BJ5 BZ5 BA4")
    for owned, is_in_box in (("BJ5 BZ5 BA4", False), ("BJ5 BZ5 BA4 BS5", True)):
        slips = slips_in(ask(request("box_help", *card, owned)))
        assert [each["is_in_box"] for each in slips if each["added_tile"] == "BS5"] == [is_in_box]


def test_a_guess_is_likely_only_without_a_rival(ask):
    (alone,) = ask(request("box_help", "flat", "#####/####.", "I2 I3 I4 Z5", "I2"))["guesses"]
    assert (alone["kind"], alone["is_likely"]) == ("extra-tile", True)
    rivals = ask(request("box_help", "blocks", "###/##./##.", "BJ5 BZ5 BA4"))["guesses"]
    assert [guess["is_likely"] for guess in rivals] == [False] * mending.MOST_SHOWN


def test_no_guess_is_likely_if_some_slips_were_not_tried(ask, monkeypatch):
    asked = request("box_help", "flat", "###/#.#/###", "L3 I2 L4", "I2")
    assert [guess["is_likely"] for guess in ask(asked)["guesses"]] == [True]
    monkeypatch.setattr(mending, "MOST_TRIED", 1)
    assert [guess["is_likely"] for guess in ask(asked)["guesses"]] == [False]


@pytest.mark.parametrize(
    ("box", "picture"), [("flat", "####/####/###."), ("family", "###/###/.#.")]
)
def test_the_sets_are_those_of_a_plain_solver_from_easy_to_hard(ask, box, picture):
    cells = names_of(from_picture(picture))
    choices = (each for count in range(2, 6) for each in combinations(BOXES[box].tiles, count))
    area = len(puzzle_of(box, cells, []).outline)
    expected = set()
    for names in choices:
        puzzle = puzzle_of(box, cells, names)
        has_area = sum(len(tile.shape) for tile in puzzle.tiles) == area
        if has_area and is_solvable(box, cells, names):
            expected.add(frozenset(names))

    own = max(map(sorted, expected))
    reply = ask(request("box_sets", box, cells, own))
    sets = reply["sets"]
    assert (reply["whole"], len(sets)) == (True, len(expected))
    assert {frozenset(each["tiles"]) for each in sets} == expected
    assert [sorted(each["tiles"]) for each in sets if each["is_on_card"]] == [own]
    puzzles = [puzzle_of(box, cells, each["tiles"]) for each in sets]
    efforts = [round(effort(puzzle), 6) for puzzle in puzzles]
    assert efforts == sorted(efforts)


def test_estimated_efforts_order_most_pairs_of_sets_as_measured_efforts_do(monkeypatch):
    grid = GRIDS["blocks"]
    outline = grid.outline_on(from_picture("##../####/.###/..#."))
    owned = named_tiles(grid, grid.tiles)
    monkeypatch.setattr(rating, "MEASURED_OPENINGS", 1_000_000)
    partly_estimated = rating.rated_sets(grid, outline, owned).sets
    monkeypatch.setattr(rating, "MEASURED_OPENINGS", 10**12)
    measured = rating.efforts_of(grid, outline, filling_sets(grid, outline, owned))
    efforts = [measured[each] for each in partly_estimated]
    in_order = [earlier <= later for earlier, later in combinations(efforts, 2)]
    assert 0.8 < sum(in_order) / len(in_order) < 1


def test_a_list_that_is_cut_short_says_so_and_uses_the_owners_tiles(ask, monkeypatch):
    monkeypatch.setattr(rating, "LISTING_STEPS", 1)
    cells, owned = names_of(from_picture("####/####/####")), "I2 I3 L3 I4 L4 O4 P5"
    reply = ask(request("box_sets", "flat", cells, owned=owned))
    assert reply["sets"]
    assert not reply["whole"]
    for each in reply["sets"]:
        assert set(each["tiles"]) <= set(owned.split())
        assert is_solvable("flat", cells, each["tiles"])


@each_box
@pytest.mark.parametrize("cells", [[], "#", "/".join(["#" * 20] * 12)], ids=["none", "one", "all"])
def test_an_outline_that_nothing_fills_has_no_sets(ask, box, cells):
    reply = ask(request("box_sets", box, cells))
    assert reply == {"sets": [], "whole": True, "fault": None if cells else "no-cells"}


def test_an_owner_without_tiles_has_no_sets(ask):
    assert ask(request("box_sets", "flat", "##", owned=""))["sets"] == []
