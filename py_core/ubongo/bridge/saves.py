"""A save is lines of JSON: a header with the settings, then one command a line."""

from ..game.host import Host
from ..game.refusal import Refusal
from .address import Address, read_settings
from .codec import dumps, loads, number, read_logged_command, texts

FORMAT = 1
MAX_SAVE = 4_000_000  # characters; a game of nine rounds takes about 30,000


def header(address: Address) -> str:
    return dumps({"format": FORMAT, "address": address})


def restore(save: str) -> Host:
    """Replay a save, which checks every line of it against the rules."""
    if len(save) > MAX_SAVE:
        raise Refusal("too-long", "save", len(save))
    first, *lines = save.rstrip("\n").split("\n")
    try:
        head = loads(first)
        version = number(head, "format", least=1)
        if version <= FORMAT:
            log = (read_logged_command(loads(line)) for line in lines)
            return Host(read_settings(texts(head, "address")), log)
    except Refusal as cause:
        raise Refusal("damaged-save", cause.name or cause.code, cause.value) from cause
    raise Refusal("newer-save", "format", version)
