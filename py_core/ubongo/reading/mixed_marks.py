"""Refuses a drawing with two marks for one kind of cell, since one of them may block a cell."""

from .lines import Line

_LATIN = str.maketrans("хХаА", "xXaA")  # Cyrillic letters that look the same


def refuse_mixed_marks(rows: list[Line], advice: str, *, is_area_right: bool) -> None:
    """Raise PuzzleError for crosses among '#', or for one letter in both upper and lower case.

    Both cases are allowed if the drawing has the tiles' area, since phones begin each line with a
    capital. `advice` ends the message.
    """
    drawn = "".join(row.text for row in rows).translate(_LATIN)
    pairs = ["x#", "X#"] if is_area_right else ["x#", "X#", "Xx", "aA", "vV"]
    for pair in pairs:
        rare, usual = sorted(pair, key=drawn.count)
        if rare in drawn:
            row = next(row for row in rows if rare in row.text.translate(_LATIN))
            cause = f"is {usual!r} a cell, or {rare!r}, or both? Draw with one of them: {advice}"
            raise row.error("unclear-marks", cause, usual, rare)
