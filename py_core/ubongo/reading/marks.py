"""What the marks in a drawing usually mean."""

from collections.abc import Set as AbstractSet

CROSSES = frozenset("xXхХ")  # Latin and Cyrillic
PLAIN_CELLS = CROSSES | {"#"}
PLAIN = PLAIN_CELLS | {"."}

FILLED = PLAIN_CELLS | frozenset("1*@■█▓◼▪●⬛🟥🟧🟨🟩🟦🟪🟫")
HOLLOW = frozenset("□☐░◻▫○⬜")
RINGS = frozenset("oOоО")  # people write these for empty cells, and for full ones
GAPS = frozenset(".-_0·–—")

# On grids whose marks are fixed, what people type for them. The second A and a are Cyrillic.
AS_DRAWN = str.maketrans(dict.fromkeys(CROSSES, "#") | dict(zip("aАаv·", "AAAV.", strict=True)))

DECORATION = frozenset("=~─━═[](){}")  # of rules, and what is left of lists


def weight(marks: AbstractSet[str]) -> int:
    """Return how strongly these marks suggest a cell: 0 for gaps, 1 for hollow marks, else 2."""
    if marks <= GAPS:
        return 0
    return 1 if marks <= HOLLOW | RINGS else 2


def are_two_kinds(marks: AbstractSet[str]) -> bool:
    """Return whether a drawing has at most two kinds of mark.

    All crosses are one kind. Beside '#' or a cross, gaps are not counted, so a third mark may block
    a cell.
    """
    kinds = {"x" if mark in CROSSES else mark for mark in marks}
    return len(kinds - GAPS if marks & PLAIN_CELLS else kinds) <= 2
