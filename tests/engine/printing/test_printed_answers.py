"""The plain solvers judge the answers, and see only what is drawn on the pages."""

from itertools import combinations, islice, permutations
from math import dist

import pytest

import plain_blocks
import plain_solver
from ubongo.box.boxes import BOXES, MIRROR_PAIRS
from ubongo.bridge.box_catalogue import box_catalogue
from ubongo.dealing.boards import Board
from ubongo.printing.answers import answer_pages
from ubongo.printing.cubes import block
from ubongo.printing.layout import page
from ubongo.printing.sheets import sheets
from ubongo.printing.words import Words
from ubongo.tiling.grids import BLOCKS, GRIDS
from ubongo.tiling.notation import from_code
from ubongo.tiling.tiles import known_tiles, named_tiles

from . import read_back

FAMILY = named_tiles(BLOCKS, BOXES["family"].tiles)
HOOKED = "BJ5-BS5-BA4_xxx.xxx.xoo_blocks"


def sixths(things):
    assert things
    assert len(things) % 6 == 0
    rest = iter(things)
    return [list(islice(rest, len(things) // 6)) for _ in range(6)]


@pytest.mark.parametrize(
    ("grid", "level", "twist", "side", "lost"),
    [
        ("squares", "hard", "none", 14, ("I4", "P5")),
        ("squares", "easy", "spare", None, ()),
        ("squares", "easy", "one-side", 33, ()),
        ("hexagons", "easy", "none", 20, ("HI3",)),
        ("triangles", "easy", "none", 38, ()),
    ],
)
def test_a_flat_answer_fills_the_cards_outline_with_the_cards_tiles(grid, level, twist, side, lost):
    owned = named_tiles(GRIDS[grid], [name for name in GRIDS[grid].tiles if name not in lost])
    pages = sheets(
        "s", level, 1, "a4", Words(), twist, grid=GRIDS[grid], tiles=owned, side=side
    ).pages
    cards, cut_outs, answers = read_back.split(pages)
    (outline,) = read_back.outlines(cards)
    has_bar = side is not None  # the footer's bar comes with one more picture
    sets = sixths(read_back.flat_tiles(cards)[: -1 if has_bar else None])
    solved = sixths(read_back.flat_tiles(answers)[: -1 if has_bar else None])
    rules = {"grid": grid, "spare": twist == "spare", "flip": twist != "one-side"}
    for tiles, laid in zip(sets, solved, strict=True):
        assert read_back.border_round(laid) == read_back.edges(outline)
        shapes = {tile.node.get("fill"): read_back.cells(tile, grid) for tile in tiles}
        answer = {tile.node.get("fill"): read_back.cells(tile, grid) for tile in laid}
        assert answer in plain_solver.fillings(frozenset().union(*answer.values()), shapes, **rules)
    colours = {tile.colour for tile in owned}
    assert {tile.node.get("fill") for tile in read_back.flat_tiles(cut_outs)} == colours
    assert {tile.node.get("fill") for tile in read_back.flat_tiles(pages)} == colours


def built(plans):
    """Return each number's cubes, from the plans of the layers from left to right."""
    blocks = {}
    for layer, (_, numbers) in enumerate(sorted(plans, key=lambda plan: plan[0].x)):
        for cell, number in numbers.items():
            blocks.setdefault(number, set()).add((*cell, layer))
    return [frozenset(blocks[number]) for number in range(1, len(blocks) + 1)]


def can_be_lowered(blocks):
    """Return whether no block must pass through an earlier one on its way down."""
    return not any(
        plain_blocks.moved(later, (0, 0, lift)) & earlier
        for earlier, later in combinations(blocks, 2)
        for lift in (1, 2)
    )


@pytest.mark.parametrize(
    ("level", "tiles", "layers"),
    [("hard", None, 2), ("easy", None, 3), ("easy", FAMILY, 2), ("kids", FAMILY, 3)],
    ids=["2009", "2009 in three layers", "family", "family in three layers"],
)
def test_an_answer_for_blocks_can_be_built_on_the_card(level, tiles, layers):
    pages = sheets("s", level, 1, "a4", Words(), grid=BLOCKS, tiles=tiles, layers=layers).pages
    cards, cut_outs, answers = read_back.split(pages)
    assert cut_outs == []
    tower, *pictures = map(read_back.cubes, read_back.solids(cards))
    assert tower == {(0, 0, layer) for layer in range(layers)}
    assert f"{layers} layers" in read_back.texts(cards)
    owned = [tile.shape for tile in tiles or named_tiles(BLOCKS, BLOCKS.tiles)]
    for picture in pictures:
        assert any(plain_blocks.is_rotation_of(shape, picture) for shape in owned)

    (outline,) = read_back.outlines(cards)
    drawn = [read_back.cubes(each) for each in read_back.solids(answers)]
    assert drawn.count(tower) == 7 * layers  # in the key, and beside each plan
    numbered = sixths([cubes for cubes in drawn if cubes != tower])
    rows = zip(sixths(pictures), numbered, sixths(read_back.plans(answers)), strict=True)
    stars = [mark for mark in read_back.marks(answers) if mark.node.text == "*"]
    for on_card, in_order, plans in rows:
        assert len(plans) == layers
        for plan, _ in plans:
            parts = [plan._replace(node=node) for node in plan.node if node.get("fill-opacity")]
            assert read_back.border_round(parts) == read_back.edges(outline)
        assert set(in_order) == set(on_card)
        blocks = built(plans)
        fillings = list(
            plain_blocks.fillings(frozenset().union(*blocks), dict(enumerate(in_order)))
        )
        assert dict(enumerate(blocks)) in fillings
        is_marked = any(
            dist((plans[0][0].x, plans[0][0].y), (star.x, star.y)) < 15 for star in stars
        )
        assert all(plan.scale >= 4.5 for plan, _ in plans)
        assert can_be_lowered(blocks) != is_marked
        if is_marked:
            assert not any(
                can_be_lowered(order) for each in fillings for order in permutations(each.values())
            )
    assert (Words().hooked in read_back.texts(answers)) == bool(stars)


def test_blocks_that_hook_together_are_marked():
    puzzle = from_code(HOOKED)
    board = Board(puzzle.outline, (puzzle.tiles,) * 6, ())
    pages = [page("a4", each) for each in answer_pages(BLOCKS, [board], Words())]
    blocks = built(sixths(read_back.plans(pages))[0])
    assert set(blocks) in [set(filling.values()) for filling in plain_blocks.solve(puzzle)]
    assert not can_be_lowered(blocks)
    assert read_back.texts(pages).count("*") == 6
    assert Words().hooked in read_back.texts(pages)


@pytest.mark.parametrize("tile", known_tiles(BLOCKS).values(), ids=lambda tile: tile.name)
def test_a_picture_shows_every_cube_and_is_no_mirror_image_even_in_grey(tile):
    (solid,) = read_back.solids([page("a4", block(tile.shape, tile.colour, 4).drawing)])
    assert plain_blocks.is_rotation_of(tile.shape, read_back.cubes(solid))
    greys = {axis: sum(bytes.fromhex(fill[1:])) / 3 for _, axis, fill in read_back.faces(solid)}
    front, side, top = (greys[axis] for axis in range(3))
    assert top - 25 > front > side + 25


def test_a_block_is_printed_in_the_pose_that_the_screen_shows():
    _, entries = box_catalogue()["BOX_TILES"]
    for name, tile in known_tiles(BLOCKS).items():
        (solid,) = read_back.solids([page("a4", block(tile.shape, tile.colour, 4).drawing)])
        assert read_back.cubes(solid) == set(entries[name]["cells"]), name
        assert read_back.is_from_left(solid) == entries[name]["is_from_left"], name


@pytest.mark.parametrize("pair", MIRROR_PAIRS, ids="-".join)
def test_mirror_images_have_mirrored_pictures(pair):
    drawings = (block(tile.shape, tile.colour, 4).drawing for tile in named_tiles(BLOCKS, pair))
    first, second = (
        [point for face in solid.node for point in read_back.lines(face)[0]]
        for solid in read_back.solids([page("a4", *drawings)])
    )
    assert first == [(-x, y) for x, y in second]
