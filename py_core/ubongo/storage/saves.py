"""A save is lines of JSON: a header with the settings, then one command a line."""

from ..game.host import Host
from ..game.refusal import Refusal
from ..game.solo.form import Parameters
from ..game.solo.recap import due_recap
from ..game.solo.run import Run
from ..game.step import State
from ..game.tuning import TUNING, Tuning
from .codec import (
    dumps,
    field,
    loads,
    members_of,
    number,
    read_logged_command,
    texts,
    write_command,
)
from .old_saves import upgraded
from .parameters import read_settings, with_challenge
from .saved_tuning import read_tuning, write_tuning

FORMAT = 9
TUNING_SINCE = 9
MAX_SAVE = 4_000_000  # characters; a game of nine rounds takes about 30,000


def header(parameters: Parameters, tuning: Tuning = TUNING) -> str:
    return dumps({"format": FORMAT, "address": parameters, "tuning": write_tuning(tuning)})


def shortened(save: str, state: State) -> str | None:
    """Return the save with a recap in place of its earliest puzzles, or None if none is due."""
    recap = due_recap(state) if isinstance(state, Run) else None
    if recap is None:
        return None
    first, *lines = save.split("\n")
    deals = [index for index, line in enumerate(lines) if members_of(line).get("do") == "deal"]
    kept = len(state.twists) - recap.puzzles
    return "\n".join([first, write_command(recap), *lines[deals[-kept] :]])


def restore(save: str, link: Parameters | None = None) -> tuple[Host, Parameters, str]:
    """Replay a save against the rules. Also gives it back in today's format, to be added to."""
    if len(save) > MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    try:
        read_settings(link or {})
    except Refusal as cause:  # of the link, and not of the save
        raise Refusal("bad-setting", cause.name, cause.value) from cause
    first, *lines = save.rstrip("\n").split("\n")
    try:
        head = loads(first)
        version = number(head, "format", least=1)
        if version <= FORMAT:
            parameters = with_challenge(texts(head, "address"), link or {})
            tuning = read_tuning(field(head, "tuning", dict) if version >= TUNING_SINCE else {})
            settings = read_settings(parameters, tuning)
            if version < FORMAT:
                lines = upgraded(version, settings, lines)
            host = Host(settings, (read_logged_command(loads(line)) for line in lines))
            return host, parameters, "\n".join([header(parameters, tuning), *lines])
    except Refusal as cause:
        raise Refusal("damaged-save", cause.name or cause.code, cause.value) from cause
    raise Refusal("newer-save", "format", version)
