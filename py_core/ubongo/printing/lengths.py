"""Reads a length as people type it, such as `7,2 cm`, `72mm` or `2¾"`."""

import re
import unicodedata
from typing import Literal

from ..tiling.limits import quoted
from .faults import PrintError

Unit = Literal["mm", "cm", "in"]  # the units that the page offers

MAX_TEXT = 60  # characters
# The names of each unit in English, German and Mongolian, by its length in millimetres.
UNIT_NAMES = {
    1: "mm millimeter millimeters millimetre millimetres millimetern мм миллиметр",
    10: "cm centimeter centimeters centimetre centimetres zentimeter zentimetern см сантиметр",
    1000: "m meter meters metre metres metern м метр",
    # Phones turn a typed " into a curly quotation mark.
    25.4: "in inch inches zoll инч ямх дюйм \" '' \u201c \u201d \u2019\u2019 \u2032\u2032",
}
UNITS = {name: length for length, names in UNIT_NAMES.items() for name in names.split()}

_FRACTION = r"(?:(?P<whole>\d+)(?: | ?- ?))?(?P<above>\d+) ?/ ?(?P<below>\d+)"
_DECIMAL = r"(?P<decimal>\d+(?: ?[.,] ?\d+)?|[.,]\d+)"
_UNIT = r"(?P<unit>[^\d .,]*)\.?"
_AMOUNT = re.compile(rf"(?:{_FRACTION}|{_DECIMAL}) ?{_UNIT} ?")


def read_length(text: str, usual_unit: str = "") -> float:
    """Return a typed length in millimetres, which may be zero or negative.

    Raise PrintError if the text is no length. A number without a unit has `usual_unit`. If that is
    empty, the number is refused, because `2.8` may mean centimetres as well as inches.
    """
    tidy = _tidied(text) if len(text) <= MAX_TEXT else ""
    unsigned = tidy.removeprefix("-").lstrip()
    amounts = list(_AMOUNT.finditer(unsigned))
    if not amounts or "".join(amount[0] for amount in amounts) != unsigned:
        raise _no_length(text)
    names = [amount["unit"] for amount in amounts]
    if names == [""]:
        if not usual_unit:
            raise PrintError("no-unit", f"{quoted(text)} has no unit: add mm, cm or in")
        names = [usual_unit]
    units = [UNITS.get(name, 0) for name in names]
    # `7 cm 2 mm` is the only usual length with two parts.
    if not all(units) or (len(units) > 1 and units != [UNITS["cm"], UNITS["mm"]]):
        raise _no_length(text)
    try:
        length = sum(_number(amount) * unit for amount, unit in zip(amounts, units, strict=True))
    except ZeroDivisionError:
        raise _no_length(text) from None
    return length if unsigned == tidy else -length


def named_unit(text: str) -> Unit | None:
    """Return the first unit that a readable length names, if any. Metres count as centimetres."""
    amount = _AMOUNT.search(_tidied(text))
    if not amount or not amount["unit"]:
        return None
    if UNITS[amount["unit"]] == UNITS["in"]:
        return "in"
    return "mm" if UNITS[amount["unit"]] == UNITS["mm"] else "cm"


def _tidied(text: str) -> str:
    """Return the text in lower case, with plain digits, signs and fractions, and single spaces."""
    visible = (mark for mark in text if unicodedata.category(mark) != "Cf")
    # Without a space before it, the fraction in `2¾` would become `23/4`.
    spaced = "".join(f" {mark}" if _is_fraction(mark) else mark for mark in visible)
    plain = unicodedata.normalize("NFKC", spaced).lower()
    return " ".join(plain.replace("\N{FRACTION SLASH}", "/").replace("\N{MINUS SIGN}", "-").split())


def _is_fraction(mark: str) -> bool:
    return unicodedata.decomposition(mark).startswith("<fraction>")


def _number(amount: re.Match[str]) -> float:
    """Return the value of an amount's decimal or fraction."""
    if amount["decimal"]:
        return float(amount["decimal"].replace(" ", "").replace(",", "."))
    return int(amount["whole"] or 0) + int(amount["above"]) / int(amount["below"])


def _no_length(text: str) -> PrintError:
    return PrintError("no-length", f"{quoted(text)} is not a length, such as 18mm, 1.8cm or 0.7in")
