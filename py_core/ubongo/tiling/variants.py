"""Finds the variants in a package, so that adding one is adding a file."""

from importlib import import_module
from pkgutil import iter_modules
from typing import ClassVar, TypeVar


class Variant:
    """One of several alternatives that a link names and a menu lists, such as a grid or a twist."""

    name: ClassVar[str]  # in links, saves and the keys of its words
    order: ClassVar[int] = 100  # in the menu; the first is the default
    icon: ClassVar[str] = "star"  # the name of one of the page's icons


V = TypeVar("V", bound=Variant)


def find_variants(package: str, kind: type[V]) -> dict[str, type[V]]:
    """Import every file of a package, and return its subclasses of `kind` by name, in menu order.

    A subclass counts only if it sets `name` itself.
    """
    files = iter_modules(import_module(package).__path__, f"{package}.")
    found = {
        member.name: member
        for file in files
        for member in vars(import_module(file.name)).values()
        if isinstance(member, type) and issubclass(member, kind) and "name" in vars(member)
    }
    return dict(sorted(found.items(), key=lambda each: (each[1].order, each[0])))
