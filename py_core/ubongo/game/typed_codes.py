"""Codes that people read off one screen and type into another.

A code is one long number in base 32 that a prime divides, as a bank account's is. One wrong
character changes it by a digit times a power of 32, and a swap by a digit times the difference of
two powers. The prime divides neither, so both are always caught.
"""

from unicodedata import category, normalize

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # without 0, O, 1 and I
BASE = len(ALPHABET)
PRIMES = {2: 1021, 4: 1_048_573}  # the largest that so many characters can hold
_CYRILLIC_TWINS = str.maketrans("АВЕЅЈКМНРСТУҮХЗ", "ABESJKMHPCTYYX3")


def to_digits(number: int, length: int) -> str:
    """The number's last digits."""
    return "".join(ALPHABET[number // BASE**place % BASE] for place in reversed(range(length)))


def from_digits(digits: str) -> int:
    """A character from outside the alphabet, as in a name, counts as its code point."""
    number = 0
    for mark in digits:
        number = number * BASE + (ALPHABET.index(mark) if mark in ALPHABET else ord(mark))
    return number


def significant(text: str) -> str:
    """Without what people type as they please: case, spaces and dashes."""
    marks = normalize("NFKC", text).upper()
    return "".join(mark for mark in marks if category(mark)[0] not in "CZ" and not is_dash(mark))


def with_latin_letters(marks: str) -> str:
    """Significant marks, with Cyrillic letters as the digits that they look like. Not for names."""
    return marks.translate(_CYRILLIC_TWINS)


def is_wrapping(mark: str) -> bool:
    """Whether a sentence or a chat may have put it round a code."""
    return category(mark)[0] in "CPZ" or mark in "<>`~"


def is_dash(mark: str) -> bool:
    return category(mark) == "Pd"


def check_digits(text: str, length: int) -> str:
    return to_digits(-_number(text) * BASE**length % PRIMES[length], length)


def has_valid_check_digits(code: str, length: int) -> bool:
    """Whether it ends in its check digits."""
    marks = significant(code)
    return len(marks) > length and marks[-length:] == check_digits(marks[:-length], length)


def grouped(digits: str, size: int) -> str:
    return "-".join(digits[start : start + size] for start in range(0, len(digits), size))


def _number(text: str) -> int:
    return from_digits(ALPHABET[1] + significant(text))  # so that a leading zero counts
