"""A save is lines of JSON: a header with the settings, then one command a line."""

from itertools import dropwhile

from ..game.commands import Command, Next, Pause
from ..game.host import Host
from ..game.refusal import Refusal
from ..game.solo.form import Parameters
from ..game.solo.run import SoloSettings
from .codec import dumps, loads, number, read_logged_command, texts
from .parameters import read_settings

FORMAT = 3
NO_DIE_SINCE = 3  # the format from which the daily puzzles and practice have none
MAX_SAVE = 4_000_000  # characters; a game of nine rounds takes about 30,000


def header(parameters: Parameters) -> str:
    return dumps({"format": FORMAT, "address": parameters})


def restore(save: str) -> tuple[Host, Parameters, str]:
    """Replay a save against the rules. Also gives it back in today's format, to be added to."""
    if len(save) > MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    first, *lines = save.rstrip("\n").split("\n")
    try:
        head = loads(first)
        version = number(head, "format", least=1)
        if version <= FORMAT:
            parameters = texts(head, "address")
            settings = read_settings(parameters)
            if version < NO_DIE_SINCE and isinstance(settings, SoloSettings):
                lines = lines if settings.form.rolls else _without_the_roll(lines)
            host = Host(settings, (read_logged_command(loads(line)) for line in lines))
            return host, parameters, "\n".join([header(parameters), *lines])
    except Refusal as cause:
        raise Refusal("damaged-save", cause.name or cause.code, cause.value) from cause
    raise Refusal("newer-save", "format", version)


def _without_the_roll(lines: list[str]) -> list[str]:
    """What led on from the first deal's die, or paused it, has nothing to act on now."""
    opening, rest = lines[:2], lines[2:]
    return [*opening, *dropwhile(lambda line: _is_no_move(read_logged_command(loads(line))), rest)]


def _is_no_move(command: Command) -> bool:
    return isinstance(command, Next | Pause)
