"""Reads stored JSON entry by entry, so that one bad entry costs nothing but itself.

An entry that cannot be used becomes an `Unread`, and is written back where it was found. If a good
value has taken that place, the entry waits in the list `unread` instead.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ..game.players.records import Unread
from ..game.refusal import Refusal
from .codec import Members, dumps, field, lines, loads, one_of

T = TypeVar("T")
Path = tuple[str, ...]  # the keys that lead to a value

WAITING = "unread"  # the member that lists the unread entries which are not in their own place


class EntryReader:
    """Takes the members out of a JSON object one by one, and remembers what it could not use.

    Most methods take a function `read`, which returns an entry's value or raises Refusal. A refused
    entry is skipped, and its Refusal is added to `faults`.
    """

    def __init__(self, data: Members) -> None:
        self._data = dict(data)
        self._unread: list[Unread] = []
        self.faults: list[Refusal] = []
        # An entry that waited goes back to its place if that is free now, and is tried again.
        waiting = self.items(WAITING, _waiting_entry)
        self._unread += [entry for entry in waiting if not _put_back(self._data, entry)]

    def has(self, name: str, kind: type) -> bool:
        """Return whether the member `name` has this type, and has not been taken yet."""
        return isinstance(self._data.get(name), kind)

    def value(self, name: str, read: Callable[[Members, str], T], usual: T) -> T:
        """Take the member `name`, and return its value, or `usual` if it is missing or refused."""
        if name not in self._data:
            return usual
        value = self._data.pop(name)
        try:
            return read({name: value}, name)
        except Refusal as fault:
            self._skip(Unread((name,), "whole", dumps(value)), fault)
            return usual

    def items(self, name: str, read: Callable[[Any], T]) -> list[T]:
        """Take the list `name`, and return the values of its usable items."""
        items = []
        for item in self._of_kind(name, list):
            try:
                items.append(read(item))
            except Refusal as fault:
                self._skip(Unread((name,), "item", dumps(item)), fault)
        return items

    def members(self, name: str, read: Callable[[Members, str], T]) -> dict[str, T]:
        """Take the object `name`, and return the values of its usable members."""
        inner = self._of_kind(name, dict)
        members = {}
        for key, value in inner.items():
            try:
                members[key] = read(inner, key)
            except Refusal as fault:
                self._skip(Unread((name, key), "whole", dumps(value)), fault)
        return members

    def text(self, name: str) -> str:
        """Take the text `name` and return it, or an empty text if it is missing or is no text."""
        return self._of_kind(name, str)

    def words(self, path: Path, text: str, read: Callable[[str], T]) -> list[T]:
        """Return the values of a text's usable words. `path` says where the text was stored."""
        words = []
        for word in text.split():
            try:
                words.append(read(word))
            except Refusal as fault:
                self._skip(Unread(path, "word", dumps(word)), fault)
        return words

    def unread(self) -> tuple[Unread, ...]:
        """Return the entries that were skipped, and the members that nobody has asked for."""
        unknown = (Unread((name,), "whole", dumps(value)) for name, value in self._data.items())
        return (*self._unread, *unknown)

    def _of_kind(self, name: str, kind: type[T]) -> T:
        """Take the member `name`, or return an empty `kind` if it is missing or of another type."""
        return self.value(name, lambda data, key: field(data, key, kind), kind())

    def _skip(self, entry: Unread, fault: Refusal) -> None:
        self._unread.append(entry)
        self.faults.append(fault)


def with_unread_in_place(data: Members, unread: Iterable[Unread]) -> Members:
    """Return `data` with each unread entry back where it was found.

    An entry whose place is taken goes into the list `WAITING` instead.
    """
    data = dict(data)
    displaced = [entry for entry in unread if not _put_back(data, entry)]
    return with_unread_apart(data, displaced)


def with_unread_apart(data: Members, unread: Iterable[Unread]) -> Members:
    """Return `data` with the unread entries added to its list `WAITING`."""
    waiting = [*data.get(WAITING, []), *(entry._asdict() for entry in unread)]
    return {**data, WAITING: waiting} if waiting else data


def _waiting_entry(item: object) -> Unread:
    """Return the entry that an item of the list `WAITING` describes, or raise Refusal."""
    path, json = tuple(lines(item, "path")), field(item, "json", str)
    kind: Any = one_of(item, "kind", ("whole", "item", "word"))
    value = loads(json)
    if not 0 < len(path) <= 2 or (kind == "word" and not isinstance(value, str)):
        raise Refusal("bad-command", WAITING, dumps(item))
    return Unread(path, kind, json)


def _put_back(data: Members, entry: Unread) -> bool:
    """Write an entry into `data` where it was found, if that place is free. Return True if so."""
    *outer, key = entry.path
    parent = data
    for name in outer:
        inner = parent.get(name, {})
        if not isinstance(inner, dict):
            return False
        parent[name] = dict(inner)
        parent = parent[name]
    value, present = loads(entry.json), parent.get(key)
    if entry.kind == "whole" and key not in parent and key != WAITING:
        parent[key] = value
    elif entry.kind == "item" and isinstance(present, list | None):
        parent[key] = [*(present or []), value]
    elif entry.kind == "word" and isinstance(present, str | None):
        parent[key] = f"{present} {value}" if present else value
    else:
        return False
    return True
