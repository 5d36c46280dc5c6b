"""Reads checked values out of JSON, and reads and writes commands.

A command has the same JSON in a request from the page and in a save. Each reader takes a JSON
object and the name of one member, and raises Refusal if that member is missing or unusable.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from itertools import accumulate
from types import NoneType
from typing import Any, Literal, TypeVar, get_args, get_origin

from ..dealing.boards import SYMBOLS, Board, Round, Symbol
from ..game import commands
from ..game.commands import Command, Deal
from ..game.refusal import Refusal, read_day
from ..tiling.checker import Laid, placed
from ..tiling.laying import floor_cells
from ..tiling.notation import from_code, to_code
from ..tiling.puzzle import PuzzleError

T = TypeVar("T")
Members = dict[str, Any]  # a JSON object's values by their names

MAX_NUMBER = 2**40  # over thirty years in milliseconds
MAX_DEPTH = 20  # of nested lists and objects
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
# Every command but `Deal`, by the value of its member "do".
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
# Format 1 had these names. A game that was begun then keeps those lines in every later format.
FORMER_NAMES = {"place": "lay", "move": "lay"}


def dumps(data: object) -> str:
    """Return compact JSON, without spaces."""
    # Nothing here contains itself, and looking for that is slow on a view's thousands of cells.
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def loads(text: str) -> object:
    """Parse JSON. Raise Refusal if the text is not JSON, or is nested too deeply."""
    with suppress(ValueError):
        if _is_shallow(text):
            return json.loads(text)
    raise Refusal("bad-command", "JSON", text)


def _is_shallow(text: str) -> bool:
    """Return whether the JSON text is nested no deeper than `MAX_DEPTH`.

    In a browser, deep nesting overflows the stack and kills Python before it can raise an error.
    """
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return True
    # Strings are matched whole, so that a bracket inside a string does not count.
    marks = (found[0][0] for found in STRING_OR_BRACKET.finditer(text))
    depths = accumulate((mark in "[{") - (mark in "]}") for mark in marks)
    return all(0 <= depth <= MAX_DEPTH for depth in depths)


def members_of(text: str) -> Members:
    """Return the JSON object in a stored text, or an empty dictionary if it holds no object."""
    with suppress(Refusal):
        if isinstance(data := loads(text), dict):
            return data
    return {}


def is_newer(members: Members, newest_known: int) -> bool:
    """Return whether a later release wrote this object."""
    version = members.get("format")
    return isinstance(version, int) and version > newest_known


def field(data: object, name: str, kind: type[T]) -> T:
    """Return the member `name` of a JSON object. Raise Refusal unless it has the type `kind`."""
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Refusal("bad-command", name, dumps(value))
    return value


def number(data: object, name: str, least: int = 0) -> int:
    """Return the member `name`, which must be a whole number from `least` to `MAX_NUMBER`."""
    value = field(data, name, int)
    if not least <= value <= MAX_NUMBER:
        raise Refusal("bad-command", name, value)
    return value


def measurement(data: object, name: str) -> float:
    """Return the member `name`, which must be a number, with or without a fraction."""
    value = data.get(name) if isinstance(data, dict) else None
    return value if isinstance(value, float) else number(data, name, least=-MAX_NUMBER)


def one_of(data: object, name: str, options: Sequence[T]) -> T:
    """Return the member `name`, which must be one of the options."""
    value = field(data, name, type(options[0]))
    if value not in options:
        raise Refusal("bad-command", name, value)
    return value


def day(data: object, name: str) -> date:
    """Return the member `name`, which must be a date such as "2031-04-05"."""
    return read_day("bad-command", name, field(data, name, str))


def texts(data: object, name: str) -> dict[str, str]:
    """Return the member `name`, which must be an object whose values are all strings."""
    members: dict[str, Any] = field(data, name, dict)
    return {key: field(members, key, str) for key in members}


def lines(data: object, name: str) -> list[str]:
    """Return the member `name`, which must be a list of strings."""
    return [field({name: each}, name, str) for each in field(data, name, list)]


def read_as(kind: Any, data: object, name: str) -> Any:
    """Return the member `name` as a value of `kind`, which is a type annotation.

    The annotation is that of a request's argument or of a command's field.
    """
    if get_origin(kind) is Literal:
        return one_of(data, name, get_args(kind))
    if kind == Command:
        return read_player_command(field(data, name, dict))
    if kind == list[Command]:
        return [read_player_command(each) for each in field(data, name, list)]
    if NoneType in get_args(kind):
        is_null = isinstance(data, dict) and name in data and data[name] is None
        return None if is_null else read_as(get_args(kind)[0], data, name)
    readers: dict[object, Callable[[object, str], object]] = {
        int: number,
        float: measurement,
        date: day,
        dict[str, str]: texts,
        list[str]: lines,
    }
    return readers[kind](data, name) if kind in readers else field(data, name, kind)


def read_player_command(data: object) -> Command:
    """Return the command in a request from the page, which may be any command but a deal."""
    return _read_command(data, field(data, "do", str))


def _read_command(data: object, name: str) -> Command:
    """Return the command called `name`, with its fields read from the JSON object `data`."""
    if (kind := PLAYER_COMMANDS.get(name)) is None:
        raise Refusal("bad-command", "do", name)
    values: dict[str, Any] = {}
    for part in fields(kind):
        if part.name in ("row", "column"):  # a tile may stick out above or left of the outline
            values[part.name] = number(data, part.name, least=-MAX_NUMBER)
        else:
            values[part.name] = read_as(part.type, data, part.name)
    return kind(**values)


def read_logged_command(data: object) -> Command:
    """Return the command on a line of a save, which may be a deal or have a former name."""
    if (name := field(data, "do", str)) != "deal":
        return _read_command(data, FORMER_NAMES.get(name, name))
    symbol = one_of(data, "symbol", SYMBOLS)
    boards = (_with_given(_read_board(each), symbol, each) for each in field(data, "boards", list))
    return Deal(Round(symbol, tuple(boards)))


def write_command(command: Command) -> str:
    """Return a command as one line of a save."""
    if not isinstance(command, Deal):
        return dumps({"do": NAMES[type(command)], **vars(command)})
    symbol = command.round.symbol
    boards = [_write_board(board, symbol) for board in command.round.boards]
    return dumps({"do": "deal", "symbol": symbol, "boards": boards})


def _write_board(board: Board, rolled: Symbol) -> Members:
    members: Members = {
        "puzzles": [to_code(board.puzzle(symbol)) for symbol in SYMBOLS],
        "poses": board.poses,
    }
    if board.given:
        members["given"] = _write_given(board, rolled)
    return members


def _write_given(board: Board, symbol: Symbol) -> list[dict[str, int]]:
    """Return the position of each tile that starts on the board. Its pose is in `board.poses`."""
    spots = ((tile, board.puzzle(symbol).grid.spot(cells)) for tile, cells in board.given)
    return [{"tile": tile, "row": row, "column": column} for tile, (row, column, *_) in spots]


def _with_given(board: Board, symbol: Symbol, data: dict[str, object]) -> Board:
    """Return the board with the tiles that `data["given"]` lays on it before play begins.

    Raise Refusal if any of those tiles does not fit.
    """
    puzzle, given = board.puzzle(symbol), []
    for each in field({"given": [], **data}, "given", list):
        tile = one_of(each, "tile", range(len(puzzle.tiles)))
        row, column = number(each, "row"), number(each, "column", -MAX_NUMBER)
        given.append(Laid(tile, floor_cells(puzzle, tile, board.poses[tile], row, column)))
    fitting = [cells for cells in placed(puzzle, tuple(given)) if cells]
    if len(fitting) != len(given):
        raise Refusal("bad-command", "given", dumps(data["given"]))
    return replace(board, given=tuple(given))


def _read_board(data: object) -> Board:
    """Return the board that six puzzle codes and the starting poses describe, or raise Refusal."""
    codes, poses = field(data, "puzzles", list), field(data, "poses", list)
    try:
        puzzles = [from_code(str(code)) for code in codes]
    except PuzzleError as error:
        raise Refusal("bad-command", "puzzles", error) from None
    share_one_board = len({(puzzle.outline, puzzle.twist, puzzle.grid) for puzzle in puzzles}) == 1
    if len(puzzles) != len(SYMBOLS) or not share_one_board:
        raise Refusal("bad-command", "puzzles", codes)
    grid, outline = puzzles[0].grid, puzzles[0].outline
    if outline != grid.outline_on(grid.floor_plan(outline)):  # no game is played at that height
        raise Refusal("bad-command", "puzzles", codes)
    has_enough_poses = all(len(puzzle.tiles) <= len(poses) for puzzle in puzzles)
    are_poses_allowed = all(type(pose) is int and pose in puzzles[0].poses for pose in poses)
    if not (has_enough_poses and are_poses_allowed):
        raise Refusal("bad-command", "poses", poses)
    sets = tuple(puzzle.tiles for puzzle in puzzles)
    return Board(outline, sets, tuple(poses), puzzles[0].twist)
