"""Sets up a new game: fills in all that a link leaves to chance, the date or the players."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..dealing.rounds import GENERATOR_VERSIONS
from ..dealing.twisted import MIXED, mix_on
from ..tiling.twists import PLAIN
from .match.balance import next_start
from .match.starts import recalled
from .match.state import Match, MatchSettings
from .players.person import MAX_PEOPLE
from .players.records import Records
from .players.seating import GUEST, seated
from .setup import History, Link, Setup
from .solo.form import MenuContext
from .solo.recording import past_of
from .solo.run import Run, SoloSettings
from .step import State


class Household(NamedTuple):
    """Holds the people who are stored on this device."""

    names: Mapping[str, str]  # by each person's id
    current: str  # the id of the person who is chosen on the home screen
    records_of: Callable[[str], Records]  # takes an id, and gives empty records for an unknown id


def set_up_new_game(asked: Setup, household: Household, nonce: str, today: date) -> Setup:
    """Return the complete setup of a new game, which is all that its save needs to replay it.

    `nonce` is a random word. It becomes the game's id, and the seed unless there is one already.
    """
    link = with_menu_value(asked.link, household.records_of(household.current), today)
    setup = replace(asked, link=_with_seed(link, nonce), game=nonce, begun=today)
    setup = _with_people_seated(setup, household)
    settings = setup.settings()
    records = [household.records_of(person) for person in setup.seating.people or ()]
    unmet = _unmet_twists(settings, records)
    past = None
    if isinstance(settings, SoloSettings):
        past = past_of(Run(settings=settings), records[0])
    earlier = setup.history
    history = replace(earlier, past=past or earlier.past, unmet=unmet or earlier.unmet)
    link = setup.link
    if link.seed == nonce:  # a link that brings its own seed must deal alike for everybody
        link = _suited_to_players(link, settings, records, unmet)
    return replace(setup, link=link, history=history)


def set_up_rematch(setup: Setup, finished: State) -> Setup:
    """Return what "Play again" asks for: the same choices and people, with new boards.

    A challenge allows one try, so the result to beat is dropped.
    """
    link = replace(setup.link, seed=None, generator=None, gentle=None, beat=None)
    strength = setup.history.strength
    if isinstance(finished, Match):
        if finished.settings.balanced:
            link = replace(link, starts=next_start(finished))
        if finished.next_strength != finished.settings.strength:
            strength = finished.next_strength
    return Setup(link=link, seating=setup.seating, history=History(strength=strength))


def with_menu_value(link: Link, records: Records, today: date) -> Link:
    """Return the link with a value for the solo form that a button has named without one.

    The form chooses the value, such as today's date or the player's next stop on the journey.
    """
    if link.menu_form is None:
        return link
    context = MenuContext(records, today, link.players[0].level, link.grid)
    return link.with_form_value(link.menu_form.name, link.menu_form.menu_value(context))


def _with_seed(link: Link, nonce: str) -> Link:
    """Return the link with the nonce as its seed, unless the link or its form has another seed."""
    if link.fixed_seed or link.seed not in (None, nonce):
        return link
    return replace(link, seed=nonce, generator=link.generator or GENERATOR_VERSIONS[-1])


def _with_people_seated(setup: Setup, household: Household) -> Setup:
    """Return the setup with a person or a guest in each seat, going by the names in the link.

    Seats that are already assigned stay as they are. A solo link that names a stranger gets the
    id of a new person, if the device has room for one.
    """
    if setup.seating.people is not None:
        return setup
    settings = setup.settings()
    people = seated(settings.players, household.names, household.current)
    if isinstance(settings, MatchSettings):
        for seat in settings.guests:  # these seats are played on other devices
            people[seat] = GUEST
    elif people == [GUEST] and len(household.names) < MAX_PEOPLE:
        people = [f"p{setup.game}"]
    owner = setup.seating.owner if any(people) else household.current
    return replace(setup, seating=replace(setup.seating, people=tuple(people), owner=owner))


def _unmet_twists(settings: MatchSettings | SoloSettings, records: list[Records]) -> frozenset[str]:
    """Return the game's twists that are new to at least one human. `records` are by seat."""
    twists = set(mix_on(settings.grid) if settings.twist == MIXED else [settings.twist]) - {PLAIN}
    if isinstance(settings, SoloSettings):
        twists |= settings.form.fixed_twists
    unmet: set[str] = set()
    for player, seat_records in zip(settings.players, records, strict=False):
        if not player.bot:
            unmet |= twists - seat_records.met
    return frozenset(unmet)


def _suited_to_players(
    link: Link,
    settings: MatchSettings | SoloSettings,
    records: list[Records],
    unmet: frozenset[str],
) -> Link:
    """Return the link with its dealing adapted to the players, where it leaves that open.

    Each `unmet` twist begins with a gentle puzzle, and an evened-out match starts where these
    players' last match ended. `records` are by seat.
    """
    has_fixed_twists = isinstance(settings, SoloSettings) and settings.form.fixed_twists
    if link.gentle is None and unmet and not has_fixed_twists:
        link = replace(link, gentle=unmet)
    if link.starts is None and isinstance(settings, MatchSettings):
        link = replace(link, starts=recalled(settings, records) or None)
    return link
