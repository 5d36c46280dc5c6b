"""Commands as JSON, the same on their way from the page and in a save."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from itertools import accumulate
from typing import Any, Literal, TypeVar, get_args, get_origin

from ..dealing.boards import SYMBOLS, Board, Round, Symbol
from ..game import commands
from ..game.commands import Command, Deal
from ..game.refusal import Refusal, read_day
from ..tiling.checker import Laid, placed
from ..tiling.notation import from_code, to_code
from ..tiling.puzzle import PuzzleError
from ..tiling.shapes import shifted

T = TypeVar("T")
Members = dict[str, Any]  # of a JSON object

MAX_NUMBER = 2**40  # over thirty years in milliseconds
MAX_DEPTH = 20
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
PLAYER_COMMANDS: dict[str, type[Command]] = {
    "next": commands.Next,
    "second-chance": commands.SecondChance,
    "draw": commands.Draw,
    "tick": commands.Tick,
    "pause": commands.Pause,
    "give-up": commands.GiveUp,
    "hint": commands.AskHint,
    "stop": commands.Stop,
    "searched": commands.Searched,
    "recap": commands.Recap,
    "stow": commands.Stow,
    "lay": commands.Lay,
    "clear": commands.Clear,
    "undo": commands.Undo,
    "send-hint": commands.SendHint,
    "run-out": commands.RunOut,
    "join": commands.Join,
    "leave": commands.Leave,
    "seat-bot": commands.SeatBot,
}
NAMES = {kind: name for name, kind in PLAYER_COMMANDS.items()}
FORMER_NAMES = {"place": "lay", "move": "lay"}  # in saves of format 1, where a tile had to fit


def dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def loads(text: str) -> object:
    with suppress(ValueError):
        if _is_shallow(text):
            return json.loads(text)
    raise Refusal("bad-command", "JSON", text)


def _is_shallow(text: str) -> bool:
    """In a browser, deep nesting overflows the stack and kills Python before it can object."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return True
    marks = (found[0][0] for found in STRING_OR_BRACKET.finditer(text))
    depths = accumulate((mark in "[{") - (mark in "]}") for mark in marks)
    return all(0 <= depth <= MAX_DEPTH for depth in depths)


def members_of(text: str) -> Members:
    """Return the members of the JSON object in a stored text, or none if the text is not one."""
    with suppress(Refusal):
        if isinstance(data := loads(text), dict):
            return data
    return {}


def is_newer(members: Members, newest_known: int) -> bool:
    """Return whether a later release wrote this object."""
    version = members.get("format")
    return isinstance(version, int) and version > newest_known


def field(data: object, name: str, kind: type[T]) -> T:
    """A member of a JSON object, which must be there and be of this kind."""
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Refusal("bad-command", name, dumps(value))
    return value


def number(data: object, name: str, least: int = 0) -> int:
    value = field(data, name, int)
    if not least <= value <= MAX_NUMBER:
        raise Refusal("bad-command", name, value)
    return value


def one_of(data: object, name: str, options: Sequence[T]) -> T:
    value = field(data, name, type(options[0]))
    if value not in options:
        raise Refusal("bad-command", name, value)
    return value


def day(data: object, name: str) -> date:
    return read_day("bad-command", name, field(data, name, str))


def texts(data: object, name: str) -> dict[str, str]:
    members: dict[str, Any] = field(data, name, dict)
    return {key: field(members, key, str) for key in members}


def lines(data: object, name: str) -> list[str]:
    return [field({name: each}, name, str) for each in field(data, name, list)]


def read_as(kind: Any, data: object, name: str) -> Any:
    """A member of a request, by the type that its operation declares."""
    if get_origin(kind) is Literal:
        return one_of(data, name, get_args(kind))
    if kind == Command:
        return read_player_command(field(data, name, dict))
    if kind == list[Command]:
        return [read_player_command(each) for each in field(data, name, list)]
    readers: dict[object, Callable[[object, str], object]] = {
        int: number,
        date: day,
        dict[str, str]: texts,
        list[str]: lines,
    }
    return readers[kind](data, name) if kind in readers else field(data, name, kind)


def read_player_command(data: object) -> Command:
    return _read(data, field(data, "do", str))


def _read(data: object, name: str) -> Command:
    if (kind := PLAYER_COMMANDS.get(name)) is None:
        raise Refusal("bad-command", "do", name)
    # A tile may stick out above or left of the outline.
    values: dict[str, Any] = {
        part.name: number(data, part.name, -MAX_NUMBER)
        if part.name in ("row", "column")
        else read_as(part.type, data, part.name)
        for part in fields(kind)
    }
    return kind(**values)


def read_logged_command(data: object) -> Command:
    if (name := field(data, "do", str)) != "deal":
        return _read(data, FORMER_NAMES.get(name, name))
    symbol = one_of(data, "symbol", SYMBOLS)
    boards = (_with_given(_read_board(each), symbol, each) for each in field(data, "boards", list))
    return Deal(Round(symbol, tuple(boards)))


def write_command(command: Command) -> str:
    if not isinstance(command, Deal):
        return dumps({"do": NAMES[type(command)], **vars(command)})
    boards = [
        {
            "puzzles": [to_code(board.puzzle(symbol)) for symbol in SYMBOLS],
            "poses": board.poses,
            **({"given": _write_given(board, command.round.symbol)} if board.given else {}),
        }
        for board in command.round.boards
    ]
    return dumps({"do": "deal", "symbol": command.round.symbol, "boards": boards})


def _write_given(board: Board, symbol: Symbol) -> list[dict[str, int]]:
    """Each lies in the pose that it starts in."""
    spots = ((tile, board.puzzle(symbol).grid.spot(cells)) for tile, cells in board.given)
    return [{"tile": tile, "row": row, "column": column} for tile, (row, column) in spots]


def _with_given(board: Board, symbol: Symbol, data: dict[str, object]) -> Board:
    puzzle, given = board.puzzle(symbol), []
    for each in field({"given": [], **data}, "given", list):
        tile = one_of(each, "tile", range(len(puzzle.tiles)))
        spot = number(each, "row"), number(each, "column", -MAX_NUMBER)
        given.append(Laid(tile, shifted(puzzle.tiles[tile].posed(board.poses[tile]), spot)))
    if sum(map(bool, placed(puzzle, tuple(given)))) != len(given):
        raise Refusal("bad-command", "given", dumps(data["given"]))
    return replace(board, given=tuple(given))


def _read_board(data: object) -> Board:
    codes, poses = field(data, "puzzles", list), field(data, "poses", list)
    try:
        puzzles = [from_code(str(code)) for code in codes]
    except PuzzleError as error:
        raise Refusal("bad-command", "puzzles", error) from None
    if (
        len(puzzles) != len(SYMBOLS)
        or len({(puzzle.outline, puzzle.twist, puzzle.grid) for puzzle in puzzles}) != 1
    ):
        raise Refusal("bad-command", "puzzles", codes)
    if any(len(puzzle.tiles) > len(poses) for puzzle in puzzles) or not all(
        type(pose) is int and pose in puzzles[0].poses for pose in poses
    ):
        raise Refusal("bad-command", "poses", poses)
    sets = tuple(puzzle.tiles for puzzle in puzzles)
    return Board(puzzles[0].outline, sets, tuple(poses), puzzles[0].twist)
