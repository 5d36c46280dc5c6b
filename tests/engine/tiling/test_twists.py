"""What each twist means to the solver, the reader and a code."""

from random import Random

import pytest

import plain_solver
from ubongo import Budget, Puzzle, PuzzleError, SearchLimit, count_solutions, solutions
from ubongo.tiling.notation import from_code, to_code, to_text
from ubongo.tiling.obstacles import obstacle
from ubongo.tiling.twists import PLAIN, TWISTS
from ubongo.tiling.validation import tiles_from

NAMES = ["I2", "I2", "I3", "L3", "L3", "O4", "T4", "S4", "Z4", "L4", "J4", "P5", "#"]


def random_puzzle(random, twist):
    """Made of its own tiles laid at random, so that many have a solution."""
    tiles, outline = tiles_from(random.sample(NAMES, random.randint(2, 5))), set()
    height, width = random.choice([(3, 5), (5, 3), (4, 4)])
    box = frozenset((row, column) for row in range(height) for column in range(width))
    for tile in tiles[twist == "spare" :]:
        free = sorted(map(sorted, plain_solver.places(tile.shape, box - outline)))
        outline.update(random.choice(free) if free else ())
    return Puzzle(frozenset(outline), tiles, twist)


@pytest.mark.parametrize("twist", ["none", "spare", "one-side"])
def test_counts_agree_with_a_plain_solver(twist):
    random = Random(twist)
    counts = []
    for puzzle in (random_puzzle(random, twist) for _ in range(200)):
        counts.append(count := plain_solver.count(puzzle))
        assert count_solutions(puzzle) == len(list(solutions(puzzle))) == count, to_code(puzzle)
        assert not (count and obstacle(puzzle))
    assert sum(count > 1 for count in counts) > 20
    assert 0 in counts or twist == "spare"  # whose first tile is one more than was laid


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("tiles: J4\n###\n#..", 1),
        ("twist: one-side\ntiles: J4\n###\n#..", 0),
        ("twist: one-side\ntiles: L4\n###\n#..", 1),
        ("twist: one-side\ntiles: Z4\n.##\n##.", 0),
        ("twist: one-side\ntiles: S4\n#.\n##\n.#", 1),
        ("twist: one-side\ntiles: ##./.##\n##.\n.##", 1),
        ("tiles: L4 J4\n####\n####", 2),
        ("twist: one-side\ntiles: L4 J4\n####\n####", 0),
        ("tiles: o I2\n###\n###", 2),
        ("twist: spare\ntiles: O T4 I2 L\n###\n###", 2),
        ("twist: spare\ntiles: I2 I2 I2\n##\n##", 2),
        ("twist: spare\ntiles: I2 I2\n##\n##", 2),
        ("twist: spare\ntiles: I2\n##\n##", 0),
        ("twist: islands\ntiles: I2 I2 O4\n##.##\n##.##", 4),
    ],
)
def test_a_text_is_counted_by_its_twist(text, count):
    assert count_solutions(Puzzle.parse(text)) == count


@pytest.mark.parametrize(
    "line",
    ["Twist: One-Side", "twist = one side", "twist: one-sided # no flips", '"twist:","oneside",,'],
)
def test_the_twist_is_read_as_people_write_it(line):
    assert Puzzle.parse(f"My puzzle\r\n{line}\r\ntiles: I2\r\n##").twist == "one-side"


def test_a_title_may_begin_with_the_word():
    assert Puzzle.parse("Twist and shout\ntiles: I2\n##").twist == PLAIN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("twist: upside\ntiles: I2\n##", "line 1: .*'upside': use one of none, spare"),
        ("twist: mixed\ntiles: I2\n##", "line 1: .*'mixed'"),
        ("\ntwist: islands\ntiles: I2\n##", "line 2: .*two parts, and this has 1"),
        ("twist: spare\ntwist: one-side\ntiles: I2\n##", "line 2: a second twist"),
        ("twist: spare\ntiles: I2 O4 T4\n###\n#a#", "line 4: unexpected 'a'"),
        ("I2_xx_wobbly", "'wobbly'"),
    ],
)
def test_a_twist_that_cannot_be_is_refused_with_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle.parse(text)


def test_a_twist_can_be_given_beside_a_text_that_has_no_other():
    assert Puzzle.parse("tiles: I2 L\n##", twist="spare").twist == "spare"
    with pytest.raises(PuzzleError, match="has the twist spare"):
        Puzzle.parse("twist: spare\ntiles: I2\n##", twist="one-side")


@pytest.mark.parametrize("twist", [name for name in TWISTS if name != PLAIN])
def test_an_example_can_be_solved_and_survives_as_code_text_and_link(twist):
    code = f"{TWISTS[twist].example}_{twist}"
    puzzle = from_code(code)
    assert plain_solver.solve(puzzle)
    assert to_code(puzzle) == code
    link = f"https://example.org/?mode=solo&puzzle={TWISTS[twist].example}&twist={twist}"
    for text in (to_text(puzzle), f"Try {code}.", link):
        assert Puzzle.parse(text) == puzzle


def test_counting_with_spares_keeps_to_its_budget():
    puzzle = Puzzle.parse("twist: spare\ntiles: 30xL3 30xT4 30xP5\n" + ("#" * 14 + "\n") * 14)
    with pytest.raises(SearchLimit):
        count_solutions(puzzle, Budget(500))
