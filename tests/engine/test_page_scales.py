"""Styles take their font sizes, gaps and colours from app/scales.css and app/colours.css.

A size may also be a share of something: of the screen's width or height, of a container, or of a
picture whose size is a custom property.
"""

import re
from collections.abc import Iterator

import pytest

from tooling import WEB

SOURCE = WEB / "src"
SIZE_FILES = {"app/scales.css", "app/base.css"}
# Apart from the shared palette, these files hold the paints of artwork.
COLOUR_FILES = {
    "app/colours.css",
    "widgets/animals.css",
    "widgets/awards.css",
    "widgets/land-colours.css",
    "widgets/savanna.css",
    "widgets/shapes.css",
}
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
DECLARATION = re.compile(r"([\w-]+): ([^;{}]+);")
RAW_LENGTH = re.compile(r"\d(px|pt|r?em|vmin)\b")
RAW_COLOUR = re.compile(r"#[0-9a-f]{3,8}\b|\b(rgb|hsl)a?\(", re.IGNORECASE)
SCALED_PROPERTIES = {"font", "font-size", "gap", "row-gap", "column-gap"}


def raw_values(file: str, styles: str) -> Iterator[str]:
    """Yield each declaration that spells out a font size, a gap or a colour."""
    for name, value in DECLARATION.findall(COMMENT.sub("", styles)):
        has_raw_size = name in SCALED_PROPERTIES and RAW_LENGTH.search(value)
        has_raw_colour = RAW_COLOUR.search(value)
        if has_raw_size and file not in SIZE_FILES:
            yield f"{file}: take `{name}: {value}` from app/scales.css"
        if has_raw_colour and file not in COLOUR_FILES:
            yield f"{file}: take `{name}: {value}` from app/colours.css"


def test_styles_use_the_shared_scales_and_colours() -> None:
    found: list[str] = []
    for path in SOURCE.rglob("*.css"):
        found += raw_values(path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8"))
    assert found == []


def test_every_step_of_a_scale_that_is_used_exists() -> None:
    """A browser silently ignores a misspelt name such as `--space-xm`."""
    styles = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.css"))
    scripts = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.ts"))
    used = set(re.findall(r"var\((--(?:space|radius|text|label|heading|fixed)-[\w-]+)", styles))
    assert used - set(re.findall(r'(--[\w-]+)"?:', styles + scripts)) == set()


@pytest.mark.parametrize(
    ("declaration", "is_allowed"),
    [
        ("font-size: var(--text-s)", True),
        ("font-size: min(var(--text-s), 5cqw)", True),
        ("gap: 0 calc(var(--gem) / 6)", True),
        ("width: 3rem", True),
        ("font-size: 0.9rem", False),
        ("font-size: calc(2vmin + var(--larger))", False),
        ("column-gap: 4px", False),
        ("gap: var(--space-s) 0.3em", False),
        ("box-shadow: 0 4px 0 #0005", False),
        ("--face: rgb(1 2 3)", False),
    ],
)
def test_a_raw_value_is_noticed(declaration: str, is_allowed: bool) -> None:
    assert any(raw_values("features/a/a.css", f".a {{ {declaration}; }}")) != is_allowed
