"""The error for a size or a set of tiles with which nothing can be printed."""

from typing import Literal

PrintFaultCode = Literal[
    "does-not-fit",  # the limit is the largest side of a cell that fits the paper
    "no-cards",  # the tiles make no card of the level
    "no-tiles",  # no tile is left to measure
    "no-length",
    "no-unit",
    "too-short",  # the limit is the least length
    "too-long",  # the limit is the greatest length
]


class PrintError(ValueError):
    """Says why nothing can be printed: in English, and as a fault that the page can translate."""

    def __init__(self, fault: PrintFaultCode, message: str, limit: float | None = None) -> None:
        super().__init__(message)
        self.fault = fault
        self.limit = limit  # in millimetres
