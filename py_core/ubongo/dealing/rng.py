"""Seeded randomness that is the same on every platform and in every Python version."""

from collections.abc import Iterable, Sequence
from typing import TypeVar
from unicodedata import normalize

T = TypeVar("T")

_WORD = (1 << 64) - 1  # keeps the lowest 64 bits


class Random:
    """Generates random numbers with the SplitMix64 algorithm."""

    def __init__(self, state: int) -> None:
        self._state = state

    def word(self) -> int:
        """Return the next random 64-bit number."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        return mixed ^ mixed >> 31

    def below(self, n: int) -> int:
        """Return a random whole number from 0 to n - 1."""
        if n < 1:
            raise ValueError(f"there is no whole number from 0 to {n - 1}")
        return self.word() * n >> 64

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def stream(seed: str, *purpose: str | int) -> Random:
    """Return a random generator that depends only on the seed and on `purpose`.

    Each purpose, such as `("die", 3)`, has its own sequence, so drawing more numbers for one
    purpose never changes those of another.
    """
    state = 0
    for part in (seed, *purpose):
        text = normalize("NFC", str(part)).encode("utf-8", "surrogatepass")
        for byte in text + b"\xff":  # UTF-8 never uses this byte, so it separates the parts
            state = Random(state ^ byte).word()
    return Random(state)
