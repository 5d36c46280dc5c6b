"""Random puzzles, written in random styles, must read back as they were."""

import json
from collections import Counter
from random import Random

from ubongo import Puzzle, PuzzleError
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.tiles import tiles_of

MARKS = [
    "#.",
    "x.",
    "X-",
    "10",
    "*-",
    "■□",
    "□■",
    "⬛⬜",
    "🟦⬜",
    "o.",
    "xo",
    "#X",
    "@_",
    "AB",
    "+-",
]
ABOVE = ["", "Puzzle 7\n========\n", "# For Monday\n\n", "Hi,\n\nsee below.\n", "3\n", "// easy\n"]
BELOW = ["", "\nfrom page 12\n", "Good luck!\n", "-----\nAnna\n", "\n(2 solutions)\n"]
LABELS = ["tiles: ", "Pieces = ", "Teile: ", "хэсэг: ", "tiles:,"]


def random_puzzle(random):
    tiles = sorted(
        random.choices(list(tiles_of(SQUARES).values()), k=random.randint(2, 6)), key=repr
    )
    cells = {(0, 0), (0, 1), (1, 0)}
    while len(cells) < sum(len(tile.shape) for tile in tiles):
        cells.add(random.choice(SQUARES.neighbours(random.choice(sorted(cells)))))
    return Puzzle(SQUARES.normalised(cells), tuple(tiles))


def written_outline(random, drawn):
    cell, gap = random.choice(MARKS)

    def grid(cell, gap):
        return [[cell if mark == "#" else gap for mark in row] for row in drawn]

    def joined(cell, gap, between, row="{}"):
        return "\n".join(row.format(between.join(marks)) for marks in grid(cell, gap))

    delimiter = random.choice([",", ";", "\t", ", "])
    return random.choice(
        [
            joined(cell, gap, ""),
            joined(cell, gap, " "),
            joined(cell, gap, "", "    {}"),
            joined(random.choice("#*1o█"), " ", random.choice(["", " "])),
            joined(cell, gap, delimiter),
            joined(cell, "", delimiter, delimiter + "{}" + delimiter),
            joined(f'"{cell}"', '""', delimiter),
            joined("TRUE", "FALSE", delimiter),
            "|" + "   |" * len(drawn[0]) + "\n|---|---|\n" + joined(cell, " ", " | ", "| {} |"),
            str(grid(True, False)),
            str(grid(1, 0)).replace("], ", "],\n ").replace(",", random.choice([",", ""])),
            json.dumps(grid(cell, gap), ensure_ascii=False, indent=random.choice([None, 2])),
            "board = " + str(["".join(row) for row in grid(cell, gap)]),
        ]
    )


def written(random, puzzle, outline):
    counted = random.choice(["{1}x{0}", "{1} × {0}", "{0} x{1}", "{0}*{1}"])
    counts = Counter(tile.name for tile in puzzle.tiles)
    listed = [counted.format(name, n) if n > 1 else name for name, n in counts.items()]
    parts = [random.choice(LABELS) + random.choice([" ", ", "]).join(listed), outline]
    random.shuffle(parts)
    body = random.choice(["{}\n", "```\n{}\n```\n"]).format("\n".join(parts))
    text = random.choice(ABOVE) + body + random.choice(BELOW)
    if random.random() < 0.2:
        text = "".join(f"> {line}\n" for line in text.splitlines())
    return text.replace("\n", random.choice(["\n", "\r\n"]))


def test_every_style_reads_back():
    random = Random(1)
    for _ in range(400):
        puzzle = random_puzzle(random)
        drawn = SQUARES.rows(puzzle.outline)
        text = written(random, puzzle, written_outline(random, drawn))
        source = text.encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))
        is_tie = "".join(drawn).count(".") == len(puzzle.outline)
        assert outcome(source) in ([puzzle, "unclear-marks"] if is_tie else [puzzle]), text


def test_a_puzzle_that_lacks_a_tile_keeps_its_outline():
    random = Random(2)
    for _ in range(200):
        whole = random_puzzle(random)
        puzzle = Puzzle(whole.outline, whole.tiles[1:])
        text = written(random, puzzle, "\n".join(SQUARES.rows(puzzle.outline)))
        assert outcome(text) == puzzle, text


def outcome(source):
    try:
        return Puzzle.parse(source)
    except PuzzleError as error:
        return error.fault
