"""Settings from the parameters of an address. The menu and the saves speak the same language."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar, get_args

from ..dealing.boards import LEVELS
from ..dealing.deal import GENERATOR
from ..game.refusal import Refusal
from ..game.settings import (
    DAILY_LEVELS,
    RUNGS,
    SOLO_LENGTHS,
    Form,
    MatchSettings,
    Player,
    Scoring,
    Settings,
    Skill,
    SoloSettings,
)
from ..tiling.notation import from_code
from ..tiling.playable import check_playable
from ..tiling.puzzle import Puzzle, PuzzleError

Address = Mapping[str, str]
T = TypeVar("T")

MAX_NAME = 60
MAX_VALUE = 1000
MAX_PLAYERS = 4
SECONDS = (0, *range(5, 601))
MAX_RESULT_DIGITS = 10


def read_settings(address: Address) -> Settings:
    """Every value is checked, also one that the mode has no use for."""
    for name, value in address.items():
        if len(value) > MAX_VALUE:
            raise Refusal("too-long", name, value)
    mode = _choice("mode", address.get("mode", "hotseat"), ("hotseat", "table", "solo"))
    _choice("generator", address.get("generator", "1"), range(1, GENERATOR + 1))
    seed = address.get("seed", "")
    scoring: Scoring = _choice("scoring", address.get("scoring", "classic"), get_args(Scoring))
    players = _players(address, default_count=1 if mode == "solo" else 2)
    solo = _solo(address, SoloSettings(seed, players[0], beat=_beat(address)))
    if mode != "solo":
        return MatchSettings(seed, "table" if mode == "table" else "hotseat", players, scoring)
    if len(players) > 1 or players[0].bot:
        raise Refusal("bad-setting", "players", address["players"])
    return solo


def _choice(name: str, text: str, options: Sequence[T]) -> T:
    wanted = text.strip().lower()
    for option in options:
        if str(option) == wanted:
            return option
    raise Refusal("bad-setting", name, text)


def _players(address: Address, default_count: int) -> tuple[Player, ...]:
    names = [""] * default_count
    if "players" in address:
        names = [" ".join(name.split()) for name in address["players"].split(",")]
        if len(names) > MAX_PLAYERS or not all(names):
            raise Refusal("bad-setting", "players", address["players"])

    def for_each(name: str, default: str, options: Sequence[T]) -> list[T]:
        texts = address.get(name, default).split(",")
        if len(texts) not in (1, len(names)):
            raise Refusal("bad-setting", name, address[name])
        return [_choice(name, text, options) for text in texts] * (len(names) // len(texts))

    players = []
    levels, times = for_each("level", "easy", LEVELS), for_each("seconds", "60", SECONDS)
    for name, level, seconds in zip(names, levels, times, strict=True):
        if len(name) > MAX_NAME:
            raise Refusal("too-long", "players", name)
        bot = _skill(name)
        players.append(Player("" if bot else name, level, seconds, bot))
    return tuple(players)


def _skill(name: str) -> Skill | None:
    if not name.lower().startswith("bot:"):
        return None
    skills: dict[str, Skill] = {f"bot:{skill}": skill for skill in get_args(Skill)}
    return skills[_choice("players", name, list(skills))]


def _solo(address: Address, plain: SoloSettings) -> SoloSettings:
    forms: list[Form] = [form for form in get_args(Form) if form in address]
    if not forms:
        return plain
    if len(forms) > 1:
        raise Refusal("clashing-settings", forms[0], forms[1])
    form, text = forms[0], address[forms[0]].strip()
    if form == "daily":
        day = _day(text)
        return replace(plain, form=form, length=len(DAILY_LEVELS), day=day, seed=f"daily {day}")
    if form == "practice":
        return replace(plain, form=form, length=0, rung=_choice(form, text, RUNGS))
    if form == "puzzle":
        return replace(plain, form=form, length=1, puzzle=_puzzle(text))
    return replace(plain, form=form, length=_choice(form, text, SOLO_LENGTHS))


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad-setting", "daily", text) from None


def _puzzle(code: str) -> Puzzle:
    try:
        puzzle = from_code(code)
        check_playable(puzzle)
    except PuzzleError as error:
        raise Refusal("bad-puzzle", "puzzle", error) from None
    return puzzle


def _beat(address: Address) -> int | None:
    if "beat" not in address:
        return None
    text = address["beat"].strip()
    if not (text.isascii() and text.isdigit() and len(text) <= MAX_RESULT_DIGITS):
        raise Refusal("bad-setting", "beat", text)
    return int(text)
