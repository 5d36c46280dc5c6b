"""The dealer's versions. A change to what any seed deals needs a new one, and the old ones stay."""

from collections.abc import Callable
from typing import NamedTuple

from ..tiling.shapes import Shape
from .aimed import Aim, deal_aimed
from .boards import Level, Round
from .deal import deal_round


class Generator(NamedTuple):
    """Both take the seed, the round's number, what each seat is to get, and the outlines seen."""

    even: Callable[[str, int, tuple[Level, ...], tuple[Shape, ...]], Round]
    aimed: Callable[[str, int, tuple[Aim, ...], tuple[Shape, ...]], Round]


GENERATORS = {1: Generator(deal_round, deal_aimed)}
