"""What the page can ask. A request's `op` names a method, and the rest are its arguments.

The requests of the teachers' pages and the print page are in `rare_requests.py`.
"""

from contextlib import suppress
from datetime import date

from ..game.commands import Command, Pause
from ..game.events import Event
from ..game.host import Host, next_deal
from ..game.match.guests import from_guest
from ..game.match.state import Match
from ..game.new_setup import Household, set_up_new_game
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
from ..storage.records import readable_records
from . import replies
from .backup_requests import BackupRequests, ById
from .card_requests import CardRequests
from .device_view import device_views, events_view, heard_by
from .family_requests import FamilyRequests
from .match_view import match_view
from .records_requests import RecordsRequests
from .save_requests import SaveRequests, recorded_reply
from .schema import GuestNews, View
from .solo_view import solo_view


class Requests(
    BackupRequests,
    CardRequests,
    FamilyRequests,
    RecordsRequests,
    SaveRequests,
):
    """Holds the game in progress. A request that is refused leaves it untouched."""

    def __init__(self) -> None:
        self._host: Host | None = None
        self._setup: Setup | None = None
        self._save: list[str] = []  # the save, in the pieces that the page has been sent

    def hello(self) -> None:
        """Do nothing. The reply shows the page that the engine is running."""

    def check(self, parameters: Parameters) -> None:
        """Raise Refusal if the parameters do not describe a game that can be played."""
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
        """Start a new game from its parameters, in place of any game in progress.

        `nonce` is a random word, because the engine has no randomness of its own. `names` and
        `records` are by person's id, and `current` is the id of whoever is using the device.
        """
        household = Household(names, current, lambda key: readable_records(records.get(key, "")))
        setup = set_up_new_game(read_setup(parameters), household, nonce, today)
        settings = setup.settings()
        _refuse_impossible_puzzles(settings)
        self._host, self._setup = Host(settings), setup
        parameters = write_parameters(setup)
        save = saves.header(parameters, settings.tuning)
        self._save = [save]
        return self._opened(parameters, save, [], [])

    def restore(
        self, save: str, clock: int, unanswered: list[Command], link: Parameters
    ) -> replies.Opened:
        """Reopen a saved game, paused at the page's `clock`.

        `unanswered` has the commands that a crashed worker never answered, which are applied first.
        `link` has the parameters of a friend's link to the same puzzles, if the player came by one.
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
        """Apply a command to the game in progress, and return the new view.

        After a deal, a long save may be replaced with a shorter one that leads to the same state.
        """
        reply = self._reply(*self._game().submit(command))
        has_dealt = any(event["kind"] == "rolled" for event in reply["events"])
        if has_dealt and (short := saves.shortened("\n".join(self._save), self._game().state)):
            self._host = saves.restore(short).host
            self._save = [short]
            return {**reply, "log": [], "shortened": short}
        return reply

    def relay(self, seat: int, go: int, command: Command) -> replies.GameUpdate:
        """Apply a command from a guest's device. `go` identifies the puzzle it was meant for."""
        state = self._game().state
        if not isinstance(state, Match):
            raise Refusal("not-now")
        return self.command(from_guest(state, seat, command, go))

    def prepare(self) -> None:
        """Deal the next round ahead of time, so that it is cached when the players need it."""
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
        """Return a seat's records with the results of the game in progress added."""
        return recorded_reply(self._game().state, seat, records, today)

    def result_code(self, game: str, name: str) -> replies.Text:
        """Return the code with which the pupil `name` hands the current run in to a teacher.

        `game` must be that run's id, so that no code is made from a game that was opened since.
        """
        from ..teaching.results import write_result  # noqa: PLC0415 (few games are for a class)

        state = self._game().state
        if not isinstance(state, Run) or state.settings.game != game:
            raise Refusal("not-now")
        return {"text": write_result(state, name)}

    def _game(self) -> Host:
        """Return the game in progress. Raise Refusal if there is none."""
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
        """Return the game's current view with these events, and add `log` to the save."""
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
