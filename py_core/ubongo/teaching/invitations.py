"""Finds the game in what was typed, scanned or pasted: a code, or a link among other words."""

import re

from ..game.refusal import Refusal
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.puzzle_set import PuzzleSet
from ..game.solo.linked_puzzles import refuse_impossible
from ..game.typed_codes import is_wrapping

_IN_LINK = re.compile(r"[?&;](classroom|set|puzzle)=([\w.,+-]+)")


def game_in(text: str) -> tuple[str, Classroom] | None:
    """The parameter that starts it, and the game. None for a link to anything else."""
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
        own = PuzzleSet.read(value)
        game = Classroom(own.text, own)
    refuse_impossible(parameter, game.linked_puzzles)
    return parameter, game


def _unescaped(link: str) -> str:
    """Twice, as a mail filter wraps a link in its own. urllib is too much to send for this."""
    return re.sub(r"%(?:25)?([0-9A-Fa-f]{2})", lambda escape: chr(int(escape[1], 16)), link)


def _unwrapped(text: str) -> str:
    return text.strip("".join(filter(is_wrapping, set(text))))
