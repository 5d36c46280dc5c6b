"""Brings the log of a save of format 1 or 2 into step with today's phases."""

from collections.abc import Iterator
from itertools import dropwhile

from ..game.commands import Next, Pause
from ..game.match.state import MatchSettings
from ..game.solo.run import Run, SoloSettings
from ..game.step import apply, new_game
from .codec import loads, read_logged_command, write_command


def upgraded(settings: MatchSettings | SoloSettings, lines: list[str]) -> Iterator[str]:
    """A hand-over led straight to solving then, and a skip straight to the next deal."""
    if isinstance(settings, SoloSettings) and not settings.form.rolls:
        lines = _without_the_roll(lines)
    state = new_game(settings)
    for line in lines:
        before, (state, _) = state, apply(state, read_logged_command(loads(line)))
        yield line
        is_new_roll = before.phase == "handover" and state.phase == "rolling"
        if is_new_roll or (isinstance(state, Run) and state.shows_a_skip):
            state, _ = apply(state, Next())
            yield write_command(Next())


def _without_the_roll(lines: list[str]) -> list[str]:
    """The daily five and practice had a die. What led on from it, or paused it, has to go."""
    opening, rest = lines[:2], lines[2:]
    return [*opening, *dropwhile(_is_no_move, rest)]


def _is_no_move(line: str) -> bool:
    return isinstance(read_logged_command(loads(line)), Next | Pause)
