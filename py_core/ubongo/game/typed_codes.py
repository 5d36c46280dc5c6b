"""Codes that people read off one screen and type into another.

A code is one long number in base 32 that a prime divides, as a bank account's is. One wrong
character changes it by a digit times a power of 32, and a swap by a digit times the difference of
two powers. The prime divides neither, so both are always caught.
"""

from unicodedata import category, normalize

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # without 0, O, 1 and I
BASE = len(ALPHABET)
# For each number of check digits, the largest prime that so many digits can hold.
PRIMES = {2: 1021, 4: 1_048_573}
_CYRILLIC_TWINS = str.maketrans("АВЕЅЈКМНРСТУҮХЗ", "ABESJKMHPCTYYX3")


def to_digits(number: int, length: int) -> str:
    """Return the last `length` digits of a number in base 32, written in the codes' alphabet."""
    return "".join(ALPHABET[number // BASE**place % BASE] for place in reversed(range(length)))


def from_digits(digits: str) -> int:
    """Return the number that these base 32 digits spell.

    A character from outside the alphabet, as in a pupil's name, counts as its code point.
    """
    number = 0
    for mark in digits:
        number = number * BASE + (ALPHABET.index(mark) if mark in ALPHABET else ord(mark))
    return number


def significant(text: str) -> str:
    """Return the text in capitals, without spaces, dashes or invisible characters.

    People type those as they please, so they are no part of a code.
    """
    marks = normalize("NFKC", text).upper()
    return "".join(mark for mark in marks if category(mark)[0] not in "CZ" and not is_dash(mark))


def with_latin_letters(marks: str) -> str:
    """Replace Cyrillic capitals by the code characters that look the same. Not for use on names."""
    return marks.translate(_CYRILLIC_TWINS)


def is_wrapping(mark: str) -> bool:
    """Return whether a sentence or a chat may put this character round a code, such as a quote."""
    return category(mark)[0] in "CPZ" or mark in "<>`~"


def is_dash(mark: str) -> bool:
    return category(mark) == "Pd"


def check_digits(text: str, length: int) -> str:
    """Return the `length` digits to append to the text so that the prime divides the whole."""
    return to_digits(-_number(text) * BASE**length % PRIMES[length], length)


def has_valid_check_digits(code: str, length: int) -> bool:
    """Return whether the last `length` characters of a code are the check digits of the rest."""
    marks = significant(code)
    return len(marks) > length and marks[-length:] == check_digits(marks[:-length], length)


def grouped(digits: str, size: int) -> str:
    """Return the digits in groups of `size` with dashes between them, as in "ABC-DEF"."""
    return "-".join(digits[start : start + size] for start in range(0, len(digits), size))


def _number(text: str) -> int:
    """Return the text as a number. The digit for one is put in front, so leading zeros count."""
    return from_digits(ALPHABET[1] + significant(text))
