"""The texts on printed cards, on a lost tile's page and on the scale."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Words:
    """Holds the texts, in English unless the caller translates them."""

    # On every page
    scale: str = "Print at 100% (actual size), so that the tiles fit the boards."
    bar: str = "This tile must be exactly as long as the bar."
    bar_advice: str = "If not, print at 100%."

    # On cards and their answers
    board: str = "Board"
    tiles: str = "Tiles to cut out"
    answers: str = "Answers"
    level: str = ""  # if empty, the level's English name
    rules: Mapping[str, str] = field(default_factory=dict)  # by twist; English if left out

    # For blocks
    height: str = ""  # if empty, the English text is used, such as "2 layers"
    bottom: str = "bottom"
    middle: str = "middle"
    top: str = "top"
    order: str = "Each layer is seen from above. Put the blocks down in the order of their numbers."
    hooked: str = "* These blocks hook together. Try joining them first."

    # On a lost tile's page
    lost_title: str = "A new tile"
    cut: str = "Glue this page onto cardboard, and cut along the thick line."

    # On the scale
    scale_title: str = "Measure a tile"
    hold: str = "Lay this tile along the scale, with one end against the thick line."
    read: str = "Read the length at the other end, and type it in, such as 72 mm."
    check: str = "Check your printer: a bank card must cover this shape exactly."
