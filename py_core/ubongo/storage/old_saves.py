"""Rewrites the commands of a save of format 1 or 3 so that today's rules can replay them."""

from collections.abc import Iterator
from itertools import dropwhile

from ..game.commands import Command, Next, Pause, RunOut, Tick, Timed
from ..game.match.state import Match, MatchSettings
from ..game.solo.run import Run, SoloSettings
from ..game.step import apply, new_game
from .codec import loads, read_logged_command, write_command

FORMER_GRACE = 3000  # milliseconds that format 3's host waited for a guest whose time was up


def upgrade_log(
    version: int, settings: MatchSettings | SoloSettings, lines: list[str]
) -> list[str]:
    """Return the command lines of a save of this format as today's rules would have logged them."""
    if version == 1:
        return list(_with_todays_phases(settings, lines))
    if version == 3 and isinstance(settings, MatchSettings) and settings.guests:
        return list(_with_timeouts(settings, lines))
    return lines


def _with_timeouts(settings: MatchSettings, lines: list[str]) -> Iterator[str]:
    """Yield the lines of a match on several devices, adding a command wherever time ran out.

    In format 3, players on other devices shared the host's clock. Their moves advanced it, and it
    ended their time without any command being logged.
    """
    state, clock = new_game(settings), 0
    for line in lines:
        command = read_logged_command(loads(line))
        state, _ = apply(state, command)
        yield line
        if isinstance(command, Timed):
            clock = max(clock, command.at)
        while isinstance(state, Match) and state.running:
            timeout = _timeout_due(state, clock)
            if timeout is None:
                break
            state, _ = apply(state, timeout)
            yield write_command(timeout)
        if state.phase != "solving":
            clock = 0


def _timeout_due(match: Match, clock: int) -> Command | None:
    """Return the command that ends the first overdue seat's time under format 3's rule, or None."""
    for seat in match.solving:
        if seat not in match.settings.guests:
            if match.is_late(seat, clock):
                return Tick(clock)
        elif match.is_late(seat, clock - FORMER_GRACE):
            return RunOut(clock, seat)
    return None


def _with_todays_phases(settings: MatchSettings | SoloSettings, lines: list[str]) -> Iterator[str]:
    """Yield the lines of a save of format 1, adding a `next` for each phase that it lacked.

    A hand-over then led straight to solving, with no roll. A skip led straight to the next deal,
    with no solution shown.
    """
    if isinstance(settings, SoloSettings) and not settings.form.rolls:
        lines = _without_the_roll(lines)
    state = new_game(settings)
    for line in lines:
        earlier_phase = state.phase
        state, _ = apply(state, read_logged_command(loads(line)))
        yield line
        is_roll_after_handover = earlier_phase == "handover" and state.phase == "rolling"
        if is_roll_after_handover or (isinstance(state, Run) and state.shows_a_skip):
            state, _ = apply(state, Next())
            yield write_command(Next())


def _without_the_roll(lines: list[str]) -> list[str]:
    """Drop the commands that ended or paused the opening roll of the die.

    In format 1 the daily five and practice began with a roll, which they no longer have.
    """
    start_and_first_deal, rest = lines[:2], lines[2:]
    return [*start_and_first_deal, *dropwhile(_is_next_or_pause, rest)]


def _is_next_or_pause(line: str) -> bool:
    return isinstance(read_logged_command(loads(line)), Next | Pause)
