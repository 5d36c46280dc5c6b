"""A save is lines of JSON: a header with the settings, then one command a line."""

from ..game.host import Host
from ..game.refusal import Refusal
from .address import Address, read_settings
from .codec import dumps, loads, number, read_logged_command, texts

FORMAT = 2
MAX_SAVE = 4_000_000  # characters; a game of nine rounds takes about 30,000


def header(address: Address) -> str:
    return dumps({"format": FORMAT, "address": address})


def restore(save: str) -> tuple[Host, str]:
    """Replay a save against the rules. Also gives it back in today's format, to be added to."""
    if len(save) > MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    first, *lines = save.rstrip("\n").split("\n")
    try:
        head = loads(first)
        version = number(head, "format", least=1)
        if version <= FORMAT:
            address = texts(head, "address")
            log = (read_logged_command(loads(line)) for line in lines)
            return Host(read_settings(address), log), "\n".join([header(address), *lines])
    except Refusal as cause:
        raise Refusal("damaged-save", cause.name or cause.code, cause.value) from cause
    raise Refusal("newer-save", "format", version)
