"""A save is lines of JSON: a header with the game's parameters, then one command on each line."""

from typing import NamedTuple

from ..game.host import Host
from ..game.refusal import Refusal
from ..game.setup import Setup
from ..game.solo.form import Parameters
from ..game.solo.recap import due_recap
from ..game.solo.run import Run
from ..game.step import State
from ..game.tuning import Tuning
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
from .old_saves import upgrade_log
from .parameters import read_settings, read_setup
from .saved_tuning import read_tuning, write_tuning

FORMAT = 9
TUNING_SINCE = 9  # the first format whose header has `tuning`
MAX_SAVE = 4_000_000  # characters; a game of nine rounds takes about 30,000


class Restored(NamedTuple):
    """Holds a game that has been read from a save."""

    host: Host  # has replayed every command of the save
    parameters: Parameters  # as the header of `save` has them
    save: str  # in today's format, so that new commands can be appended
    setup: Setup


def header(parameters: Parameters, tuning: Tuning) -> str:
    """Return the first line of a save."""
    return dumps({"format": FORMAT, "address": parameters, "tuning": write_tuning(tuning)})


def shortened(save: str, state: State) -> str | None:
    """Return the save with one summary line in place of its earliest puzzles.

    This keeps an endless practice from growing without limit. Return None if no summary is due.
    """
    recap = due_recap(state) if isinstance(state, Run) else None
    if recap is None:
        return None
    header_line, *lines = save.split("\n")
    deals = [index for index, line in enumerate(lines) if members_of(line).get("do") == "deal"]
    puzzles_dealt = len(state.twists)
    first_kept_line = deals[-(puzzles_dealt - recap.puzzles)]
    return "\n".join([header_line, write_command(recap), *lines[first_kept_line:]])


def restore(save: str, link: Parameters | None = None) -> Restored:
    """Replay a save of any released format. Raise Refusal if it is damaged or too new.

    `link` is a link to the same puzzles through which the player came back. If it has a friend's
    result to beat, the game takes that over.
    """
    if len(save) > MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    challenge = _challenge_in(link) if link else {}
    header_line, *lines = save.rstrip("\n").split("\n")
    try:
        head = loads(header_line)
        version = number(head, "format", least=1)
        if version <= FORMAT:
            parameters = texts(head, "address") | challenge
            tuning = read_tuning(field(head, "tuning", dict) if version >= TUNING_SINCE else {})
            setup = read_setup(parameters)
            settings = setup.settings(tuning)
            lines = upgrade_log(version, settings, lines)
            host = Host(settings, (read_logged_command(loads(line)) for line in lines))
            rewritten = "\n".join([header(parameters, tuning), *lines])
            return Restored(host, parameters, rewritten, setup)
    except Refusal as cause:
        raise Refusal("damaged-save", cause.name or cause.code, cause.value) from cause
    raise Refusal("newer-save", "format", version)


def _challenge_in(link: Parameters) -> Parameters:
    """Return the link's `beat` parameter, if any. Raise "bad-setting" for any fault in the link."""
    try:
        read_settings(link)
    except Refusal as cause:
        raise Refusal("bad-setting", cause.name, cause.value) from cause
    return {"beat": link["beat"]} if "beat" in link else {}
