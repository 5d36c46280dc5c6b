"""The page's one way in: `handle(request) -> reply`, both as JSON text."""

from collections.abc import Callable
from contextlib import suppress

from ..game.commands import Command, Pause
from ..game.events import Event
from ..game.host import Host, next_deal
from ..game.refusal import Refusal
from ..game.state import Match
from . import errands, saves
from .address import read_settings
from .codec import dumps, field, loads, number, one_of, read_player_command, texts, write_command
from .match_view import match_view
from .schema import Reply
from .solo_view import solo_view

MAX_REQUEST = 2 * saves.MAX_SAVE  # quoting a save makes it longer


class Bridge:
    """Holds the game in progress. A request that is refused leaves it untouched."""

    def __init__(self) -> None:
        self._host: Host | None = None

    def handle(self, request: str) -> str:
        reply: Reply
        try:
            if len(request) > MAX_REQUEST:
                raise Refusal("too-long", "request", len(request))
            reply = self._answer(loads(request))
        except Refusal as no:
            reply = {"problem": {"code": no.code, "name": no.name, "value": no.value}}
        return dumps(reply)

    def _answer(self, request: object) -> Reply:
        answers: dict[str, Callable[[object], Reply]] = {
            "hello": lambda _: {},
            "check": _check,
            "start": self._start,
            "restore": self._restore,
            "command": self._command,
            "prepare": self._prepare,
            "records": errands.show_records,
            "record": lambda request: errands.record(request, self._game().state),
            "import": errands.import_backup,
            "print": errands.print_sheets,
        }
        return answers[one_of(request, "op", list(answers))](request)

    def _start(self, request: object) -> Reply:
        address = texts(request, "address")
        self._host = Host(read_settings(address))
        return {**_view(self._host), "save": saves.header(address)}

    def _command(self, request: object) -> Reply:
        command = read_player_command(field(request, "command", dict))
        return _reply(self._game(), *self._game().submit(command))

    def _prepare(self, _: object) -> Reply:
        next_deal(self._game().state)
        return {}

    def _restore(self, request: object) -> Reply:
        """Open a save, add what a dead worker never got to, and pause at the page's clock."""
        host, save = saves.restore(field(request, "save", str))
        unanswered = [read_player_command(each) for each in field(request, "unanswered", list)]
        log, events = list[Command](), list[Event]()
        for command in (*unanswered, Pause(number(request, "clock"))):
            with suppress(Refusal):
                logged, happened = host.submit(command)
                log += logged
                events += happened
        self._host = host
        return {**_reply(host, log, events), "save": save}

    def _game(self) -> Host:
        if self._host is None:
            raise Refusal("not-now")
        return self._host


def _check(request: object) -> Reply:
    read_settings(texts(request, "address"))
    return {}


def _view(host: Host) -> Reply:
    state = host.state
    return {"view": match_view(state) if isinstance(state, Match) else solo_view(state)}


def _reply(host: Host, log: list[Command], events: list[Event]) -> Reply:
    return {
        **_view(host),
        "log": [write_command(logged) for logged in log],
        "events": [
            {
                "kind": each.kind,
                "seat": each.seat,
                "tile": each.tile,
                "milliseconds": each.milliseconds,
            }
            for each in events
        ],
    }


handle = Bridge().handle
