"""A game's settings as the parameters of a link. The menu and the saves speak the same language."""

from collections.abc import Iterable, Sequence, Set
from datetime import date
from typing import TypeVar, get_args

from ..dealing.boards import LEVELS
from ..dealing.ladder import STARTS
from ..dealing.rounds import GENERATOR_VERSIONS
from ..dealing.twisted import CHOICES, IN_THE_MIX, MIXED
from ..game.match.balance import next_start
from ..game.match.contests import CONTESTS
from ..game.match.contests.contest import STRENGTHS
from ..game.match.modes import MODES
from ..game.match.modes.mode import Mode
from ..game.match.starts import recalled
from ..game.match.state import ROUNDS, Match, MatchSettings
from ..game.players.days import Tier
from ..game.players.person import FIRST, MAX_PEOPLE
from ..game.players.records import Records
from ..game.players.seating import GUEST, seated
from ..game.refusal import Refusal, choice, read_day
from ..game.scoring import SCORINGS
from ..game.settings import MAX_NAME, Player, Settings, Skill
from ..game.solo.form import OWN, Form, MenuContext, Parameters
from ..game.solo.forms import FORMS
from ..game.solo.recording import past_of
from ..game.solo.run import Run, SoloSettings
from ..game.solo.so_far import Past
from ..game.step import State
from ..game.tuning import TUNING, Tuning
from ..tiling.grids import GRIDS, SQUARES, Grid
from ..tiling.twists import PLAIN, TWISTS

T = TypeVar("T")

SOLO = "solo"  # the one `mode` that is no match
USUAL_FORM = "minutes"  # of a solo link that names none
MAX_VALUE = 1000
MAX_PLAYERS = 4
SECONDS = (0, *range(5, 601))
MAX_RESULT_DIGITS = 10
BALANCES = ("off", "auto")

IN_LINKS = (
    *("mode", "players", "level", "scoring", "seconds", "rounds", "balance", "contest"),
    *("twist", "grid", "tier"),
    *(name for name, form in FORMS.items() if form.in_links),
    *("beat", "seed", "generator", "gentle", "start"),
)
# These are the game's own, and no link can give them.
GAME = "game"
BEGUN = "begun"
PEOPLE = "people"  # for each seat, a person's id or nothing
WATCHING = "watching"  # the host of a match on several devices has no seat
PAST = "past"  # what the player had had of these puzzles when the run began
UNMET = "unmet"  # the twists that somebody was new to when the game began
STRENGTH = "strength"  # of a contest's rival, which each rematch changes
OWNER = "owner"  # who finds the game among theirs, if nobody of the family has a seat


def completed(asked: Parameters, nonce: str, records: Records, today: date) -> Parameters:
    """The parameters of a new game, with nothing left to chance, the date or the release."""
    parameters = {name: value for name, value in asked.items() if name != OWN}
    if OWN in asked:
        form = FORMS[choice(OWN, asked[OWN], list(FORMS))]
        level = _players(parameters, None)[0].level
        parameters[form.name] = form.menu_value(
            MenuContext(records, today, level, _grid(parameters))
        )
    if read_settings({"seed": nonce, **parameters}).seed == nonce:
        parameters = {"seed": nonce, "generator": str(max(GENERATOR_VERSIONS)), **parameters}
    return {**parameters, GAME: nonce, BEGUN: str(today)}


def with_people(parameters: Parameters, names: dict[str, str], current: str) -> Parameters:
    """A solo link that names a stranger brings a new person, if there is room for one."""
    if PEOPLE in parameters:
        return parameters
    settings = read_settings(parameters)
    people = seated(settings.players, names, current)
    if isinstance(settings, SoloSettings) and not any(people) and len(names) < MAX_PEOPLE:
        people = [f"p{settings.game}"]
    if isinstance(settings, MatchSettings):
        people = [GUEST if seat in settings.guests else each for seat, each in enumerate(people)]
    return {**parameters, PEOPLE: ",".join(people), **({} if any(people) else {OWNER: current})}


def with_past(parameters: Parameters, records: Records) -> Parameters:
    settings = read_settings(parameters)
    past = isinstance(settings, SoloSettings) and past_of(Run(settings=settings), records)
    return {**parameters, PAST: past} if past else parameters


def with_newcomers(parameters: Parameters, met: Iterable[Set[str]]) -> Parameters:
    """`met` is the twists that each person knows. A link's own seed deals alike for everybody."""
    settings = read_settings(parameters)
    coming = set(IN_THE_MIX if settings.twist == MIXED else [settings.twist]) - {PLAIN}
    own = settings.form.fixed_twists if isinstance(settings, SoloSettings) else set()
    if not (unmet := ",".join(sorted(set().union(*((coming | own) - each for each in met))))):
        return parameters
    is_ours_to_deal = parameters.get("seed") == settings.game and not own
    return {**({"gentle": unmet} if is_ours_to_deal else {}), **parameters, UNMET: unmet}


def with_last_start(parameters: Parameters, records: Sequence[Records]) -> Parameters:
    """`records` are by seat. A link's own seed deals alike for everybody."""
    settings = read_settings(parameters)
    if not isinstance(settings, MatchSettings) or settings.seed != settings.game:
        return parameters
    start = recalled(settings, records)
    return {"start": ",".join(map(str, start)), **parameters} if start else parameters


def with_challenge(parameters: Parameters, link: Parameters) -> Parameters:
    return {**parameters, "beat": link["beat"]} if "beat" in link else parameters


def for_again(parameters: Parameters, state: State) -> Parameters:
    """Return the same settings with new boards. A challenge has one try, so it is dropped."""
    dropped = (GAME, BEGUN, PAST, UNMET, "seed", "generator", "gentle", "beat")
    again = {name: value for name, value in parameters.items() if name not in dropped}
    if isinstance(state, Match) and state.settings.balanced:
        again["start"] = ",".join(map(str, next_start(state)))
    if isinstance(state, Run) and (onward := state.form.again_parameters(state)):
        return {name: value for name, value in again.items() if name != state.form.name} | onward
    if isinstance(state, Match) and state.next_strength != state.settings.strength:
        again[STRENGTH] = str(state.next_strength)
    return again


def read_settings(parameters: Parameters, tuning: Tuning = TUNING) -> MatchSettings | SoloSettings:
    """Every value is checked, also one that the mode has no use for."""
    for name, value in parameters.items():
        if len(value) > (FORMS[name].max_value_length if name in FORMS else MAX_VALUE):
            raise Refusal("too-long", name, value)

    def chosen(name: str, options: Sequence[T]) -> T:
        return choice(name, parameters[name], options) if name in parameters else options[0]

    mode = MODES.get(chosen("mode", [*MODES, SOLO]))
    contest = CONTESTS[chosen("contest", list(CONTESTS))]
    generator, seed = chosen("generator", list(GENERATOR_VERSIONS)), parameters.get("seed", "")
    scoring = SCORINGS[chosen("scoring", list(SCORINGS))]
    players = _players(parameters, mode)
    twist, game = chosen("twist", CHOICES), parameters.get(GAME, Settings.game)
    unmet, gentle = _twists(parameters, UNMET), _twists(parameters, "gentle")
    beat, form = _beat(parameters), _form(parameters, PLAIN if mode else twist)
    grid = _grid(parameters)
    chosen("tier", get_args(Tier))
    rounds, balance = chosen("rounds", ROUNDS), chosen("balance", BALANCES)
    if mode:
        if len(players) not in contest.sizes:
            raise Refusal("wrong-size", contest.name, len(players))
        strength = chosen(STRENGTH, STRENGTHS)
        return MatchSettings(
            seed=seed,
            generator=generator,
            game=game,
            tuning=tuning,
            grid=grid,
            twist=twist,
            unmet=unmet,
            gentle=gentle,
            mode=mode,
            contest=contest,
            players=contest.timed(players, strength, tuning),
            scoring=scoring,
            rounds=rounds,
            balanced=balance == "auto" and contest.has_gems,
            strength=strength,
            watching=WATCHING in parameters,
        )
    if 1 not in contest.sizes:
        raise Refusal("wrong-size", contest.name, 1)
    if len(players) > 1 or players[0].bot:
        raise Refusal("bad-setting", "players", parameters["players"])
    if "grid" in parameters and not form.takes_grid and form.fixed_grids != {grid}:
        raise Refusal("no-grid", form.name, grid.name)
    return SoloSettings(
        seed=form.fixed_seed or seed,
        generator=generator,
        tuning=tuning,
        grid=grid,
        twist=twist,
        unmet=unmet,
        gentle=gentle,
        player=players[0],
        form=form,
        beat=beat,
        game=game,
        past=chosen(PAST, get_args(Past)) if PAST in parameters else None,
        begun=read_day("bad-setting", BEGUN, parameters[BEGUN]) if BEGUN in parameters else None,
    )


def _players(parameters: Parameters, mode: type[Mode] | None) -> tuple[Player, ...]:
    # A run that was saved before there were people is the first person's.
    usual_people = [GUEST, GUEST] if mode else [FIRST]
    names = [""] * len(usual_people)
    if "players" in parameters:
        names = [" ".join(name.split()) for name in parameters["players"].split(",")]
        may_lack_names = mode and mode.has_guests  # they bring theirs
        if len(names) > MAX_PLAYERS or not (all(names) or may_lack_names):
            raise Refusal("bad-setting", "players", parameters["players"])

    def for_each(name: str, default: object, options: Sequence[T]) -> list[T]:
        texts = parameters.get(name, str(default)).split(",")
        if len(texts) not in (1, len(names)):
            raise Refusal("bad-setting", name, parameters[name])
        return [choice(name, text, options) for text in texts] * (len(names) // len(texts))

    players = []
    levels = for_each("level", Player.level, LEVELS)
    times = for_each("seconds", Player.seconds, SECONDS)
    starts = for_each("start", Player.start, STARTS)
    people = parameters[PEOPLE].split(",") if PEOPLE in parameters else usual_people
    for seat, (name, level, seconds) in enumerate(zip(names, levels, times, strict=True)):
        if len(name) > MAX_NAME:
            raise Refusal("too-long", "players", name)
        bot = _skill(name)
        person = people[seat] if seat < len(people) else GUEST
        players.append(Player("" if bot else name, level, seconds, bot, person, start=starts[seat]))
    return tuple(players)


def _skill(name: str) -> Skill | None:
    if not name.lower().startswith("bot:"):
        return None
    skills: dict[str, Skill] = {f"bot:{skill}": skill for skill in get_args(Skill)}
    return skills[choice("players", name, list(skills))]


def _form(parameters: Parameters, twist: str) -> Form:
    names = [name for name in FORMS if name in parameters]
    if len(names) > 1:
        raise Refusal("clashing-settings", names[0], names[1])
    form = FORMS[names[0]] if names else FORMS[USUAL_FORM]
    text = parameters[form.name].strip() if names else str(form.lengths[0])
    read = form.read(text) if twist == PLAIN else form.read_twisted(text, twist)
    return read.with_options(parameters)


def _grid(parameters: Parameters) -> Grid:
    return GRIDS[choice("grid", parameters.get("grid", SQUARES.name), list(GRIDS))]


def _twists(parameters: Parameters, name: str) -> frozenset[str]:
    listed = filter(None, parameters.get(name, "").split(","))
    return frozenset(choice(name, each, list(TWISTS)) for each in listed)


def _beat(parameters: Parameters) -> int | None:
    if "beat" not in parameters:
        return None
    text = parameters["beat"].strip()
    if not (text.isascii() and text.isdigit() and len(text) <= MAX_RESULT_DIGITS):
        raise Refusal("bad-setting", "beat", text)
    return int(text)
