"""Brings the log of an earlier format into step with today's rules."""

from collections.abc import Iterator
from itertools import dropwhile

from ..game.commands import Command, Next, Pause, RunOut, Tick, Timed
from ..game.match.state import Match, MatchSettings
from ..game.solo.run import Run, SoloSettings
from ..game.step import apply, new_game
from .codec import loads, read_logged_command, write_command

FORMER_GRACE = 3000  # milliseconds for which a guest was waited for


def upgraded(version: int, settings: MatchSettings | SoloSettings, lines: list[str]) -> list[str]:
    if version < 3:
        return list(_with_todays_phases(settings, lines))
    if version < 4 and isinstance(settings, MatchSettings) and settings.guests:
        return list(_with_own_clocks(settings, lines))
    return lines


def _with_own_clocks(settings: MatchSettings, lines: list[str]) -> Iterator[str]:
    """Guests shared the match's clock then: they moved it on, and it ended their time."""
    state, clock = new_game(settings), 0
    for line in lines:
        command = read_logged_command(loads(line))
        state, _ = apply(state, command)
        yield line
        clock = max(clock, command.at if isinstance(command, Timed) else 0)
        while isinstance(state, Match) and state.running and (due := _implied(state, clock)):
            state, _ = apply(state, due)
            yield write_command(due)
        clock = clock if state.phase == "solving" else 0


def _implied(match: Match, clock: int) -> Command | None:
    for seat in match.solving:
        if seat not in match.settings.guests:
            if match.is_late(seat, clock):
                return Tick(clock)
        elif match.is_late(seat, clock - FORMER_GRACE):
            return RunOut(clock, seat)
    return None


def _with_todays_phases(settings: MatchSettings | SoloSettings, lines: list[str]) -> Iterator[str]:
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
