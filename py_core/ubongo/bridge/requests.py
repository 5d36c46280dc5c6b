"""All that the page can ask. A method's name is the request's `op`, and its arguments the rest."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from ..game.commands import Command, Pause
from ..game.events import Event
from ..game.host import Host, next_deal
from ..game.match.guests import from_guest
from ..game.match.state import Match
from ..game.new_setup import Household, set_up_new_game
from ..game.players.records import Records
from ..game.refusal import Refusal
from ..game.settings import Settings
from ..game.setup import Setup
from ..game.solo.form import Parameters
from ..game.solo.linked_puzzles import refuse_impossible
from ..game.solo.run import Run, SoloSettings
from ..game.solo.searching import is_searching, search_a_slice
from ..storage import saves
from ..storage.codec import write_command
from ..storage.owners import owners_of
from ..storage.parameters import play_again_parameters, read_settings, read_setup, write_parameters
from ..storage.records import read_records
from ..teaching.results import write_result
from . import replies
from .backup_requests import BackupRequests, ById
from .card_requests import CardRequests
from .device_view import device_views, events_view, heard_by
from .match_view import match_view
from .print_requests import PrintRequests
from .records_requests import RecordsRequests
from .save_requests import SaveRequests, recorded_reply
from .schema import GuestNews, View
from .solo_view import solo_view
from .teaching_requests import TeachingRequests


class Requests(
    BackupRequests, CardRequests, PrintRequests, RecordsRequests, SaveRequests, TeachingRequests
):
    """Holds the game in progress. A request that is refused leaves it untouched."""

    def __init__(self) -> None:
        self._host: Host | None = None
        self._setup: Setup | None = None
        self._save: list[str] = []  # in pieces, as the page has been sent it

    def hello(self) -> None:
        """Shows that the engine answers."""

    def check(self, parameters: Parameters) -> None:
        _refuse_impossible_puzzles(read_settings(parameters))

    def start(
        self,
        parameters: Parameters,
        nonce: str,
        names: ById,
        current: str,
        records: ById,
        today: date,
    ) -> replies.Opened:
        """`nonce` is a random word, as the engine has no source."""
        household = Household(names, current, partial(_readable, records))
        setup = set_up_new_game(read_setup(parameters), household, nonce, today)
        settings = setup.settings()
        _refuse_impossible_puzzles(settings)
        self._host, self._setup = Host(settings), setup
        parameters = write_parameters(setup)
        save = saves.header(parameters)
        self._save = [save]
        return self._opened(parameters, save, [], [])

    def restore(
        self, save: str, clock: int, unanswered: list[Command], link: Parameters
    ) -> replies.Opened:
        """Open a save, add what a dead worker never got to, and pause at the page's clock.

        `link` is a friend's to the same puzzles, if that is how the player has come back.
        """
        host, parameters, save, setup = saves.restore(save, link)
        log, events = list[Command](), list[Event]()
        for command in (*unanswered, Pause(clock)):
            with suppress(Refusal):
                logged, happened = host.submit(command)
                log += logged
                events += happened
        self._host, self._setup, self._save = host, setup, [save]
        return self._opened(parameters, save, log, events)

    def command(self, command: Command) -> replies.GameUpdate:
        reply = self._reply(*self._game().submit(command))
        has_dealt = any(event["kind"] == "rolled" for event in reply["events"])
        if has_dealt and (short := saves.shortened("\n".join(self._save), self._game().state)):
            self._host = saves.restore(short).host
            self._save = [short]
            return {**reply, "log": [], "shortened": short}
        return reply

    def relay(self, seat: int, go: int, command: Command) -> replies.GameUpdate:
        """A command that has come from this seat's device."""
        state = self._game().state
        if not isinstance(state, Match):
            raise Refusal("not-now")
        return self.command(from_guest(state, seat, command, go))

    def prepare(self) -> None:
        next_deal(self._game().state)

    def search(self) -> replies.SearchProgress:
        """Take the next few steps of the search that the view is waiting for."""
        host = self._game()
        if not isinstance(host.state, Run):
            raise Refusal("not-now")
        has_ended, found = search_a_slice(host.state)
        log = host.submit(found)[0] if found else []
        step = self._reply(log, [Event("hinted", 0)]) if has_ended else None
        return {"step": step, "is_searching": is_searching(host.state)}

    def record(self, seat: int, records: str, today: date) -> replies.Recorded:
        """Take in what this seat's person has achieved in the game in progress."""
        return recorded_reply(self._game().state, seat, records, today)

    def result_code(self, game: str, name: str) -> replies.Text:
        """For the teacher. `game` is the parameter that tells the run in progress from others."""
        state = self._game().state
        if not isinstance(state, Run) or state.settings.game != game:
            raise Refusal("not-now")
        return {"text": write_result(state, name)}

    def _game(self) -> Host:
        if self._host is None:
            raise Refusal("not-now")
        return self._host

    def _opened(
        self, parameters: Parameters, save: str, log: list[Command], events: list[Event]
    ) -> replies.Opened:
        """Return the first update of a game, with what the page needs to store the game."""
        return {
            **self._reply(log, events),
            "parameters": parameters,
            "owners": owners_of(parameters),
            "save": save,
        }

    def _reply(self, log: list[Command], events: list[Event]) -> replies.GameUpdate:
        state = self._game().state
        again = None
        if self._setup and state.phase == "over":
            again = play_again_parameters(self._setup, state)
        view: View
        guests: list[GuestNews] = []
        if not isinstance(state, Match):
            view = solo_view(state, again)
        elif not state.settings.mode.has_guests:
            view = match_view(state, again)
        else:
            view, guests = device_views(state, again, events)
            events = heard_by(state.settings.host, events)
        lines = list(map(write_command, log))
        self._save += lines
        return {"view": view, "events": events_view(events), "guests": guests, "log": lines}


def _refuse_impossible_puzzles(settings: Settings) -> None:
    """Raise Refusal if a solo link brings a puzzle that is known to have no solution."""
    if isinstance(settings, SoloSettings):
        refuse_impossible(settings.form.name, settings.form.linked_puzzles)


def _readable(records: ById, person: str) -> Records:
    with suppress(Refusal):  # asking for the records reports their faults
        return read_records(records.get(person, ""))
    return Records()


# For each operation, the type of each member of its request, and under "return" of its reply.
OPERATIONS: dict[str, dict[str, Any]] = {
    name: method.__annotations__
    for group in Requests.__mro__
    for name, method in vars(group).items()
    if not name.startswith("_")
}
