"""Finds the game in what was typed, scanned or pasted: a code, or a link among other words."""

import re

from ..game.refusal import Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.puzzle_set import PuzzleSet
from ..game.solo.linked_puzzles import refuse_impossible
from ..game.typed_codes import is_wrapping

_IN_LINK = re.compile(r"[?&;](classroom|set|puzzle)=([\w.,+-]+)")


def game_in(text: str) -> tuple[str, Classroom] | None:
    """Return the game in a text, with the name of the link parameter that starts it.

    Return None if the text is a link to anything else. Raises Refusal if the code is damaged or too
    long, or if a puzzle is impossible.
    """
    if found := _IN_LINK.search(_unescaped(text)):
        parameter, value = found[1], _unwrapped(found[2].replace("+", " "))
    elif "://" in text:
        return None
    else:
        parameter, value = Classroom.name, _unwrapped(text)
    if len(value) > Classroom.max_value_length:
        raise Refusal("too-long", parameter, value)
    if parameter == Classroom.name:
        game = Classroom.read(value)
    else:
        puzzle_set = PuzzleSet.read(value)
        game = Classroom(puzzle_set.text, puzzle_set)
    refuse_impossible(parameter, game.linked_puzzles)
    return parameter, game


def _unescaped(link: str) -> str:
    """Decode a link's percent escapes, even where a mail filter has escaped them twice.

    urllib could do this, but would add too much to the download.
    """
    return re.sub(r"%(?:25)?([0-9A-Fa-f]{2})", lambda escape: chr(int(escape[1], 16)), link)


def _unwrapped(text: str) -> str:
    """Return a code without the quotes, brackets and punctuation at its ends."""
    return text.strip("".join(filter(is_wrapping, set(text))))
