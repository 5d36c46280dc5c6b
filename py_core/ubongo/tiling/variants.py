"""Finds the variants in a package, so that adding one is adding a file."""

from importlib import import_module
from pkgutil import iter_modules
from typing import ClassVar, TypeVar


class Variant:
    name: ClassVar[str]  # in links, saves and the keys of its words
    order: ClassVar[int] = 100  # in the menu; the first is the default
    icon: ClassVar[str] = "star"  # one of the page's


V = TypeVar("V", bound=Variant)


def find_variants(package: str, kind: type[V]) -> dict[str, type[V]]:
    """Every subclass of `kind` that has a name, from every file in the package."""
    files = iter_modules(import_module(package).__path__, f"{package}.")
    found = {
        member.name: member
        for file in files
        for member in vars(import_module(file.name)).values()
        if isinstance(member, type) and issubclass(member, kind) and "name" in vars(member)
    }
    return dict(sorted(found.items(), key=lambda each: (each[1].order, each[0])))
