"""A game's parameters as typed values: the link, who is playing, and what those players bring.

`storage/parameters.py` reads a `Setup` from text and writes it back. `new_setup.py` fills in what a
link leaves open. `Setup.settings` puts the parts together into what the rules need.
"""

from dataclasses import dataclass, replace
from datetime import date

from ..dealing.rounds import GENERATOR_VERSIONS
from ..dealing.twisted import choices_on
from ..tiling.grids import Grid
from ..tiling.twists import PLAIN
from .match.contests.contest import Contest
from .match.modes.mode import Mode
from .match.state import MatchSettings
from .players.person import FIRST
from .players.seating import GUEST
from .refusal import Refusal
from .scoring.scoring import Scoring
from .settings import Player, Settings
from .solo.form import Form, Parameters
from .solo.forms import FORMS
from .solo.run import SoloSettings
from .solo.so_far import Past
from .tuning import Tuning, tuning_for

USUAL_FORM = "minutes"  # the form of a solo link that names no form


@dataclass(frozen=True, kw_only=True)
class Link:
    """Holds the game that a link or a button asks for. It means the same on every device."""

    # The parameters behind the fields from `mode` to `form`, as they were given. They are written
    # back unchanged, so that a default which the link left out stays left out.
    given: Parameters
    mode: type[Mode] | None  # None for a solo game
    contest: type[Contest]
    scoring: type[Scoring]
    rounds: int
    is_balanced: bool
    grid: Grid
    twist: str
    players: tuple[Player, ...]  # with the default `person` and `start`, which `Setup` fills in
    form: Form  # a match ignores it
    # A form that a button has named without a value. The player's records or the date supply that.
    menu_form: type[Form] | None

    # Each of these is None if the link leaves it out.
    seed: str | None
    generator: int | None
    gentle: frozenset[str] | None  # the twists whose first puzzle needs no guess
    starts: tuple[int, ...] | None  # `Player.start` for each seat
    beat: int | None  # a friend's result, which the player is challenged to beat

    @property
    def fixed_seed(self) -> str | None:
        """Return the seed that the solo form dictates, as a daily does, or None."""
        return None if self.mode else self.form.fixed_seed

    def with_form_value(self, name: str, value: str) -> "Link":
        """Return the link with this value for the solo form `name`, such as a date for "daily"."""
        given = {**self.given, name: value}
        form = read_form(given, PLAIN if self.mode else self.twist)
        return replace(self, given=given, form=form, menu_form=None)


@dataclass(frozen=True, kw_only=True)
class Seating:
    """Holds which of this device's people are playing, and how they play together."""

    # For each seat, a person's id, or `GUEST` for a guest or a bot. None until seats are assigned.
    people: tuple[str, ...] | None = None
    owner: str | None = None  # the person who started the game, if none of `people` has a seat
    is_host_watching: bool = False  # the host of a match on several devices only keeps score
    is_for_a_child: bool = False  # the current person has the Kids level; a match ignores this
    helps_children: bool = False  # children can be sent hints; a link cannot set this


@dataclass(frozen=True, kw_only=True)
class History:
    """Holds what the players' earlier games meant for this game when it began."""

    past: Past | None = None  # how a solo player already knew these puzzles, if at all
    unmet: frozenset[str] = frozenset()  # the twists that were new to at least one player
    strength: int | None = None  # of a team's rival, once a rematch has changed it


@dataclass(frozen=True, kw_only=True)
class Setup:
    link: Link
    seating: Seating
    history: History
    game: str | None = None  # a random id, which tells this game from others on the same puzzles
    begun: date | None = None

    def settings(self, tuning: Tuning | None = None) -> MatchSettings | SoloSettings:
        """Return the settings to play by. Raise Refusal if the choices do not go together.

        A saved game brings its `tuning`, and a new game gets that of its grid.
        """
        link, players = self.link, self._seated_players()
        tuning = tuning or tuning_for(link.grid)
        if link.twist not in choices_on(link.grid):
            raise Refusal("flat-twist", "twist", link.twist)
        if link.mode and len(players) not in link.contest.sizes:
            raise Refusal("wrong-size", link.contest.name, len(players))
        common = Settings(
            seed=link.fixed_seed or link.seed or "",
            generator=link.generator or GENERATOR_VERSIONS[0],
            game=Settings.game if self.game is None else self.game,
            tuning=tuning,
            grid=link.grid,
            twist=link.twist,
            unmet=self.history.unmet,
            gentle=link.gentle or frozenset(),
        )
        if link.mode is None:
            _refuse_unless_playable_alone(link)
            return SoloSettings(
                **vars(common),
                player=players[0],
                form=link.form,
                beat=link.beat,
                past=self.history.past,
                begun=self.begun,
            )
        strength = self.history.strength or 0
        return MatchSettings(
            **vars(common),
            mode=link.mode,
            contest=link.contest,
            players=link.contest.timed(players, strength, tuning),
            scoring=link.scoring,
            rounds=link.rounds,
            balanced=link.is_balanced and link.contest.has_gems,
            helps_children=self.seating.helps_children and link.contest.has_gems,
            strength=strength,
            watching=self.seating.is_host_watching,
        )

    def _seated_players(self) -> tuple[Player, ...]:
        """Return the link's players, each with the person in that seat and the seat's start."""
        people = self.seating.people
        if people is None:
            # A solo game that was saved before there were people belongs to the first person.
            people = () if self.link.mode else (FIRST,)
        starts = self.link.starts or (Player.start,) * len(self.link.players)
        return tuple(
            replace(
                player,
                person=people[seat] if seat < len(people) else GUEST,
                start=starts[seat],
                is_usually_kids=self.seating.is_for_a_child and not self.link.mode,
            )
            for seat, player in enumerate(self.link.players)
        )


def read_form(parameters: Parameters, twist: str) -> Form:
    """Return the solo form that the parameters name, or the usual form if they name none.

    Raise Refusal if they name two forms, or if the form cannot use its value or this twist.
    """
    names = [name for name in FORMS if name in parameters]
    if len(names) > 1:
        raise Refusal("clashing-settings", names[0], names[1])
    kind = FORMS[names[0]] if names else FORMS[USUAL_FORM]
    text = parameters[kind.name].strip() if names else str(kind.lengths[0])
    form = kind.read(text) if twist == PLAIN else kind.read_twisted(text, twist)
    return form.with_options(parameters)


def _refuse_unless_playable_alone(link: Link) -> None:
    """Raise Refusal if a solo link asks for opponents, a bot, or a grid that its form lacks."""
    if 1 not in link.contest.sizes:
        raise Refusal("wrong-size", link.contest.name, 1)
    if len(link.players) > 1 or link.players[0].bot:
        raise Refusal("bad-setting", "players", link.given["players"])
    form = link.form
    if form.refuses(link.grid):
        raise Refusal("flat-form", form.name, link.grid.name)
    if "grid" in link.given and not form.takes_grid and form.fixed_grids != {link.grid}:
        raise Refusal("no-grid", form.name, link.grid.name)
