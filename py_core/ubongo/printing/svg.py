"""Writes SVG as text, without styles or ids, so that a page can inline it under any policy."""

from unicodedata import category

INK, SOFT_INK, ACCENT = "#2b2033", "#8d8494", "#b5501f"
SAND = "#e9b96e"
CENTRED_BOLD = {"text_anchor": "middle", "font_weight": "bold"}
LETTER_WIDTH = 0.62  # of the font size; generous, because the printer chooses the font

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_NOT_TEXT = ("Cc", "Cs", "Cn")  # controls, lone surrogates and non-characters: XML bars many


def escaped(words: str) -> str:
    """Return text that is safe in XML. Characters that XML may refuse become spaces."""
    legal = "".join(" " if category(mark) in _NOT_TEXT else mark for mark in words)
    return legal.translate(_ENTITIES)


def element(name: str, /, *children: str, **attributes: str | float) -> str:
    """Return an element's markup. `stroke_width=1` becomes `stroke-width="1"`.

    Attributes are escaped. The children are markup, and are not.
    """
    listed = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{listed}>{''.join(children)}</{name}>"


def at(x: float, y: float, *children: str, scale: float = 1) -> str:
    """Return a group that scales its children and moves them to a point."""
    return element("g", *children, transform=f"translate({short(x)} {short(y)}) scale({scale:g})")


def text(words: str, x: float, y: float, size: float, room: float, **style: str) -> str:
    """Return one line of text, in a smaller font than `size` if it would be wider than `room`."""
    size = min(size, room / (LETTER_WIDTH * max(len(words), 1)))
    return element("text", escaped(words), x=x, y=y, font_size=size, **{"fill": INK, **style})


def line(x: float, y: float, length: float) -> str:
    """Return a faint horizontal line that starts at a point."""
    return element("path", d=f"M{x:g} {y:g}h{length:g}", stroke=SOFT_INK, stroke_width=0.15)


def short(length: float) -> str:
    """Return a length to three decimal places at most, and never as `-0`."""
    return f"{round(length, 3) or 0:g}"


def tinted(colour: str, strength: float, shadow: float) -> str:
    """Return a colour such as `#5bc0f0`, thinned with white and then darkened.

    A strength of 0 leaves pure white, and a shadow of 1 leaves pure black.
    """
    thinned = (255 - (255 - channel) * strength for channel in bytes.fromhex(colour[1:]))
    return "#" + bytes(round(channel * (1 - shadow)) for channel in thinned).hex()


def _value(value: str | float) -> str:
    """Return an attribute's value: escaped text, or a number without trailing zeros."""
    return escaped(value) if isinstance(value, str) else f"{value:g}"
