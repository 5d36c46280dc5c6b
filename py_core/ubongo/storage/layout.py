"""Describes stored JSON as data, so that the engine and the page accept the same values.

A *layout* says which values are usable. The page needs some stored data before Python has loaded,
so the build copies the layouts there, and `store/layout.ts` applies them just as `fitted` does.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NotRequired, TypedDict

from ..game.refusal import Refusal
from .codec import dumps

UNUSABLE = object()  # stands for a value that its layout does not allow


class Layout(TypedDict):
    """Describes the values that one piece of stored JSON may have."""

    kind: Literal["choice", "number", "text", "cell", "list", "object"]
    usual: NotRequired[Any]  # replaces a missing or unusable member, which is otherwise left out
    options: NotRequired[list[Any]]  # of a choice
    ranges: NotRequired[list[tuple[int, int]]]  # of a whole number, with both ends included
    pattern: NotRequired[str]  # that a whole text must match
    most: NotRequired[int]  # characters of a text, or items of a list
    item: NotRequired["Layout"]  # of each item in a list
    members: NotRequired[dict[str, "Layout"]]  # of an object
    # The value of an object's member `by` picks one of `cases`, which adds further members.
    by: NotRequired[str]
    cases: NotRequired[dict[str, dict[str, "Layout"]]]


def choice_of(options: Iterable[object], usual: object) -> Layout:
    """Return the layout of a value that is one of `options`, with `usual` as its default."""
    return {"kind": "choice", "options": list(options), "usual": usual}


def number_in(*ranges: tuple[int, int], usual: int | None = 0) -> Layout:
    """Return the layout of a whole number in any of the (lowest, highest) ranges."""
    return {"kind": "number", "ranges": list(ranges), "usual": usual}


def text_of(most: int) -> Layout:
    """Return the layout of a text, which is cut off after `most` characters."""
    return {"kind": "text", "most": most, "usual": ""}


def list_of(item: Layout, most: int | None = None) -> Layout:
    """Return the layout of a list with at most `most` items, each of the layout `item`."""
    layout: Layout = {"kind": "list", "item": item, "usual": []}
    if most is not None:
        layout["most"] = most
    return layout


def object_of(members: Mapping[str, Layout]) -> Layout:
    return {"kind": "object", "members": dict(members)}


def fitted(layout: Layout, data: object) -> dict[str, Any]:
    """Return the usable members of a stored object, with defaults in place of the others."""
    return _fitted_object(layout, data if isinstance(data, dict) else {}, faults=[])


def checked(layout: Layout, data: object) -> dict[str, Any]:
    """Return an object from a file, with defaults for missing members.

    Unlike `fitted`, raise Refusal if any value is unusable.
    """
    faults: list[Refusal] = []
    members = _fitted_value(layout, data, "", faults)
    if faults:
        raise faults[0]
    return dict(members)


def _fitted_value(layout: Layout, value: Any, name: str, faults: list[Refusal]) -> Any:
    """Return the usable part of a value, or `UNUSABLE`. Add each fault to `faults`.

    `name` is the member that holds the value, for the fault's message.
    """
    if not _is_usable(layout, value):
        faults.append(Refusal("bad-command", name, dumps(value)))
        return UNUSABLE
    if layout["kind"] == "object":
        return _fitted_object(layout, value, faults)
    if layout["kind"] == "text":
        return value[: layout.get("most")]
    if layout["kind"] == "list":
        if len(value) > layout.get("most", len(value)):
            faults.append(Refusal("too-long", name, len(value)))
        items = (_fitted_value(layout["item"], each, name, faults) for each in value)
        return [each for each in items if each is not UNUSABLE][: layout.get("most")]
    return value


def _fitted_object(layout: Layout, data: dict[str, Any], faults: list[Refusal]) -> dict[str, Any]:
    """Return the members that the layout lists, with defaults for missing or unusable ones.

    A member without a default is left out instead. Each fault is added to `faults`.
    """
    members = layout["members"]
    if "by" in layout:
        members = members | layout["cases"].get(str(data.get(layout["by"])), {})
    result = {}
    for name, member in members.items():
        is_missing = data.get(name) is None
        value = UNUSABLE if is_missing else _fitted_value(member, data[name], name, faults)
        if value is not UNUSABLE:
            result[name] = value
        elif "usual" in member:
            result[name] = member["usual"]
    return result


def _is_usable(layout: Layout, value: Any) -> bool:
    """Return whether the layout allows a value, without looking inside a list or an object."""
    match layout["kind"]:
        case "choice":
            return any(type(value) is type(each) and value == each for each in layout["options"])
        case "number":
            ranges = layout["ranges"]
            return type(value) is int and any(low <= value <= high for low, high in ranges)
        case "text":
            pattern = layout.get("pattern")
            return isinstance(value, str) and (not pattern or bool(re.fullmatch(pattern, value)))
        case "cell":
            return isinstance(value, list) and list(map(type, value)) == [int, int]
        case "list":
            return isinstance(value, list)
        case "object":
            return isinstance(value, dict)
