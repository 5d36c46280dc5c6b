"""Reads a game's `Setup` from text parameters, and writes it back.

Links, buttons, saves and labels all use this one text form: a dictionary of strings.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar, get_args

from ..dealing.boards import LEVELS
from ..dealing.ladder import STARTS
from ..dealing.rounds import GENERATOR_VERSIONS
from ..dealing.twisted import CHOICES
from ..game.match.contests import CONTESTS
from ..game.match.contests.contest import STRENGTHS
from ..game.match.modes import MODES
from ..game.match.modes.mode import Mode
from ..game.match.state import ROUNDS, MatchSettings
from ..game.new_setup import set_up_rematch
from ..game.players.days import Tier
from ..game.refusal import Refusal, choice, read_day
from ..game.scoring import SCORINGS
from ..game.settings import MAX_NAME, Player, Skill
from ..game.setup import History, Link, Seating, Setup, read_form
from ..game.solo.form import MENU_FORM, Parameters
from ..game.solo.forms import FORMS
from ..game.solo.laid_tiles import LAID
from ..game.solo.run import Run, SoloSettings
from ..game.solo.so_far import Past
from ..game.step import State
from ..tiling.grids import GRIDS, SQUARES, Grid
from ..tiling.twists import PLAIN, TWISTS

T = TypeVar("T")

SOLO = "solo"  # the one value of `mode` that is not a match
MAX_VALUE = 1000  # characters in a parameter, unless a solo form sets another limit
MAX_PLAYERS = 4
SECONDS = (0, *range(5, 601))  # the time limits that a player may have; 0 is untimed
MAX_RESULT_DIGITS = 10
BALANCES = ("off", "auto")

# The parameters of a link that the engine may fill in or drop, and so writes from typed values.
FILLED_IN = ("beat", "seed", "generator", "gentle", "start")
# Every parameter that a link may have.
IN_LINKS = (
    *("mode", "players", "level", "scoring", "seconds", "rounds", "balance", "contest"),
    *("twist", "grid", "tier", LAID),
    *FORMS,
    *FILLED_IN,
)
# The parameters that a save has and a link cannot give. `Setup` says what each one means.
GAME, BEGUN = "game", "begun"
PEOPLE, OWNER, WATCHING = "people", "owner", "watching"
CHILD, HELPING = "child", "helping"
PAST, UNMET, STRENGTH = "past", "unmet", "strength"
NOT_IN_LINKS = (GAME, BEGUN, PEOPLE, OWNER, WATCHING, CHILD, HELPING, PAST, UNMET, STRENGTH)


def read_setup(parameters: Parameters) -> Setup:
    """Return the parameters as typed values.

    Raise Refusal for any bad value, even one that this kind of game would ignore.
    """
    for name, value in parameters.items():
        if len(value) > (FORMS[name].max_value_length if name in FORMS else MAX_VALUE):
            raise Refusal("too-long", name, value)
    return Setup(
        link=_read_link(parameters),
        seating=Seating(
            people=tuple(parameters[PEOPLE].split(",")) if PEOPLE in parameters else None,
            owner=parameters.get(OWNER),
            is_host_watching=WATCHING in parameters,
            is_for_a_child=CHILD in parameters,
            helps_children=HELPING in parameters,
        ),
        history=History(
            past=_optional(parameters, PAST, get_args(Past)),
            unmet=_twists(parameters, UNMET) or frozenset(),
            strength=_optional(parameters, STRENGTH, STRENGTHS),
        ),
        game=parameters.get(GAME),
        begun=read_day("bad-setting", BEGUN, parameters[BEGUN]) if BEGUN in parameters else None,
    )


def read_settings(parameters: Parameters) -> MatchSettings | SoloSettings:
    """Return the settings of the game that the parameters describe, or raise Refusal."""
    return read_setup(parameters).settings()


def write_parameters(setup: Setup) -> Parameters:
    """Return the text form of a setup, for a save, a label or a link."""
    link, seating, history = setup.link, setup.seating, setup.history
    values = {
        "seed": link.seed,
        "generator": link.generator,
        **link.given,
        "gentle": None if link.gentle is None else _joined(sorted(link.gentle)),
        "start": None if link.starts is None else _joined(link.starts),
        "beat": link.beat,
        GAME: setup.game,
        BEGUN: setup.begun,
        PEOPLE: None if seating.people is None else _joined(seating.people),
        OWNER: seating.owner,
        WATCHING: "1" if seating.is_host_watching else None,
        CHILD: "1" if seating.is_for_a_child else None,
        HELPING: "1" if seating.helps_children else None,
        PAST: history.past,
        UNMET: _joined(sorted(history.unmet)) if history.unmet else None,
        STRENGTH: history.strength,
    }
    return {name: str(value) for name, value in values.items() if value is not None}


def play_again_parameters(setup: Setup, finished: State) -> Parameters:
    """Return the parameters of the game that "Play again" starts after a finished game."""
    parameters = write_parameters(set_up_rematch(setup, finished))
    if isinstance(finished, Run) and (onward := finished.form.again_parameters(finished)):
        # The form leads on to something else, such as the journey's next stop.
        parameters.pop(finished.form.name, None)
        parameters.update(onward)
    return parameters


def _read_link(parameters: Parameters) -> Link:
    mode = MODES.get(_chosen(parameters, "mode", [*MODES, SOLO]))
    grid = GRIDS[_optional(parameters, "grid", list(GRIDS)) or SQUARES.name]
    players = _players(parameters, mode, grid)
    twist = _chosen(parameters, "twist", CHOICES)
    menu_form = _optional(parameters, MENU_FORM, list(FORMS))
    _optional(parameters, "tier", get_args(Tier))  # only checked here; the daily's form reads it
    kept_apart = (MENU_FORM, *FILLED_IN, *NOT_IN_LINKS)
    return Link(
        given={name: value for name, value in parameters.items() if name not in kept_apart},
        mode=mode,
        contest=CONTESTS[_chosen(parameters, "contest", list(CONTESTS))],
        scoring=SCORINGS[_chosen(parameters, "scoring", list(SCORINGS))],
        rounds=_chosen(parameters, "rounds", ROUNDS),
        is_balanced=_chosen(parameters, "balance", BALANCES) == "auto",
        grid=grid,
        twist=twist,
        players=players,
        form=read_form(parameters, PLAIN if mode else twist),
        menu_form=FORMS[menu_form] if menu_form else None,
        seed=parameters.get("seed"),
        generator=_optional(parameters, "generator", GENERATOR_VERSIONS),
        gentle=_twists(parameters, "gentle"),
        starts=_for_each_seat(parameters, "start", STARTS, len(players)),
        beat=_result_to_beat(parameters),
    )


def _players(parameters: Parameters, mode: type[Mode] | None, grid: Grid) -> tuple[Player, ...]:
    """Return the players that `players`, `level` and `seconds` describe. Solo has no `mode`."""
    names = _names(parameters, mode)
    seats = len(names)
    levels = _for_each_seat(parameters, "level", LEVELS, seats) or (Player.level,) * seats
    limits = _for_each_seat(parameters, "seconds", SECONDS, seats) or (grid.seconds,) * seats
    players = []
    for name, level, seconds in zip(names, levels, limits, strict=True):
        if len(name) > MAX_NAME:
            raise Refusal("too-long", "players", name)
        bot = _bot_skill(name)
        players.append(Player("" if bot else name, level, seconds, bot))
    return tuple(players)


def _names(parameters: Parameters, mode: type[Mode] | None) -> list[str]:
    """Return the name in each seat. Without `players`, a match has two nameless seats."""
    if "players" not in parameters:
        return ["", ""] if mode else [""]
    names = [" ".join(name.split()) for name in parameters["players"].split(",")]
    may_lack_names = mode and mode.has_guests  # players on other devices bring their names
    if len(names) > MAX_PLAYERS or not (all(names) or may_lack_names):
        raise Refusal("bad-setting", "players", parameters["players"])
    return names


def _bot_skill(name: str) -> Skill | None:
    """Return the skill in a name such as "bot:easy", or None for the name of a human."""
    if not name.lower().startswith("bot:"):
        return None
    skills: dict[str, Skill] = {f"bot:{skill}": skill for skill in get_args(Skill)}
    return skills[choice("players", name, list(skills))]


def _twists(parameters: Parameters, name: str) -> frozenset[str] | None:
    """Return the twists that a parameter lists with commas, or None if it is absent."""
    if name not in parameters:
        return None
    listed = filter(None, parameters[name].split(","))
    return frozenset(choice(name, twist, list(TWISTS)) for twist in listed)


def _result_to_beat(parameters: Parameters) -> int | None:
    if "beat" not in parameters:
        return None
    text = parameters["beat"].strip()
    if not (text.isascii() and text.isdigit() and len(text) <= MAX_RESULT_DIGITS):
        raise Refusal("bad-setting", "beat", text)
    return int(text)


def _for_each_seat(
    parameters: Parameters, name: str, options: Sequence[T], seats: int
) -> tuple[T, ...] | None:
    """Return a parameter's option for each seat, or None if the parameter is absent.

    The parameter has either one value for everybody, or a value for each seat with commas between.
    """
    if name not in parameters:
        return None
    texts = parameters[name].split(",")
    if len(texts) not in (1, seats):
        raise Refusal("bad-setting", name, parameters[name])
    values = tuple(choice(name, text, options) for text in texts)
    return values * seats if len(values) == 1 else values


def _chosen(parameters: Parameters, name: str, options: Sequence[T]) -> T:
    """Return the option that a parameter names, or the first option if the parameter is absent."""
    return choice(name, parameters[name], options) if name in parameters else options[0]


def _optional(parameters: Parameters, name: str, options: Sequence[T]) -> T | None:
    """Return the option that a parameter names, or None if the parameter is absent."""
    return choice(name, parameters[name], options) if name in parameters else None


def _joined(values: Iterable[object]) -> str:
    return ",".join(map(str, values))
