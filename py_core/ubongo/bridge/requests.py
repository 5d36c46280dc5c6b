"""All that the page can ask. A method's name is the request's `op`, and its arguments the rest."""

from contextlib import suppress
from dataclasses import fields
from datetime import date
from typing import Any, get_args

from ..dealing.boards import Level
from ..game.commands import Command, Pause
from ..game.events import Event
from ..game.host import Host, next_deal
from ..game.match.state import Match
from ..game.players.records import Records, merged
from ..game.refusal import Refusal, choice
from ..game.solo.form import Parameters
from ..game.solo.recording import recorded
from ..game.solo.run import Run
from . import saves
from .codec import field, write_command
from .match_view import match_view
from .parameters import completed, for_again, read_settings
from .records_view import badge_view, records_view
from .schema import Reply
from .solo_view import solo_view
from .stored_records import read_backup, read_records


class Requests:
    """Holds the game in progress. A request that is refused leaves it untouched."""

    def __init__(self) -> None:
        self._host: Host | None = None
        self._parameters: Parameters = {}

    def hello(self) -> Reply:
        return {}

    def check(self, parameters: Parameters) -> Reply:
        read_settings(parameters)
        return {}

    def start(self, parameters: Parameters, chance: str, records: str, today: date) -> Reply:
        """`chance` is a random word, since the engine has no source of its own."""
        known = Records()
        with suppress(Refusal):  # asking for the records reports their faults
            known = read_records(records)
        parameters = completed(parameters, chance, known, today)
        self._host, self._parameters = Host(read_settings(parameters)), parameters
        return {**self._reply([], []), "parameters": parameters, "save": saves.header(parameters)}

    def restore(self, save: str, clock: int, unanswered: list[Command]) -> Reply:
        """Open a save, add what a dead worker never got to, and pause at the page's clock."""
        host, parameters, save = saves.restore(save)
        log, events = list[Command](), list[Event]()
        for command in (*unanswered, Pause(clock)):
            with suppress(Refusal):
                logged, happened = host.submit(command)
                log += logged
                events += happened
        self._host, self._parameters = host, parameters
        return {**self._reply(log, events), "parameters": parameters, "save": save}

    def command(self, command: Command) -> Reply:
        return self._reply(*self._game().submit(command))

    def prepare(self) -> Reply:
        next_deal(self._game().state)
        return {}

    def records(self, records: str, today: date) -> Reply:
        return {"records": records_view(read_records(records), today)}

    def record(self, records: str, today: date) -> Reply:
        """Take in what the run in progress has achieved."""
        if not isinstance(run := self._game().state, Run):
            raise Refusal("not-now")
        after, earned = recorded(run, read_records(records), today)
        return {"records": records_view(after, today), "earned": list(map(badge_view, earned))}

    def merge(self, backup: str, records: str, today: date) -> Reply:
        theirs, settings = read_backup(backup)
        both = merged(read_records(records), theirs)
        return {"records": records_view(both, today), "settings": settings}

    def print(
        self, seed: str, level: Level, count: int, paper: str, words: dict[str, str]
    ) -> Reply:
        # Imported here, because few visits ever print.
        from ..printing.sheets import MAX_BOARDS, Paper, Words, sheets  # noqa: PLC0415

        given = Words(**{word.name: field(words, word.name, str) for word in fields(Words)})
        count = choice("count", str(count), range(1, MAX_BOARDS + 1))
        return {
            "sheets": sheets(seed, level, count, choice("paper", paper, get_args(Paper)), given)
        }

    def _game(self) -> Host:
        if self._host is None:
            raise Refusal("not-now")
        return self._host

    def _reply(self, log: list[Command], events: list[Event]) -> Reply:
        state = self._game().state
        again = for_again(self._parameters, state) if state.phase == "over" else None
        return {
            "view": match_view(state, again)
            if isinstance(state, Match)
            else solo_view(state, again),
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


# For each operation, the type of each member of its request.
OPERATIONS: dict[str, dict[str, Any]] = {
    name: {key: kind for key, kind in method.__annotations__.items() if key != "return"}
    for name, method in vars(Requests).items()
    if not name.startswith("_")
}
