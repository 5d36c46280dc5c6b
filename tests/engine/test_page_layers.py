"""The page's folders import one way only, and its files in no circle. Type imports count."""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from tooling import WEB

SOURCE = WEB / "src"
LAYERS = [
    *("offline", "engine", "platform", "store", "text", "widgets", "board", "blocks"),
    *("play", "shell", "features", "app", "main"),
]
THE_GAME = {"engine/catalogue", "engine/view", "engine/requests", "engine/moves"}


def imports(sources):
    """For each file, the others that it imports."""
    found = {}
    for name, text in sources.items():
        paths = re.findall(r'(?:from |import |import\()"(\.[^"?]*)', text)
        targets = (posixpath.normpath(posixpath.join(name, "..", path)) for path in paths)
        code = (target for target in targets if not target.endswith((".css", ".json", ".svg")))
        found[name] = {f"{each}/index" if f"{each}/index" in sources else each for each in code}
    return found


def may_import(name, target):
    own, other = name.split("/"), target.split("/")
    if other[0] == "features" and own[:2] != other[:2]:
        return own[0] == "app" and other[2:] == ["index"]
    if own[0] == "platform" and target in THE_GAME:
        return False
    return LAYERS.index(other[0]) <= LAYERS.index(own[0])


def offences(sources):
    graph = imports(sources)
    for name, targets in graph.items():
        yield from (f"{name} > {each}" for each in targets if not may_import(name, each))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield " > ".join(error.args[1])


def page_sources():
    return {
        path.relative_to(SOURCE).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
        for path in SOURCE.rglob("*.ts")
    }


def test_the_page_imports_one_way():
    sources = page_sources()
    assert set().union(*imports(sources).values()) == set(sources) - {
        "main",
        "offline/service-worker",
    }
    assert list(offences(sources)) == []


@pytest.mark.parametrize(
    "sources",
    [
        {"widgets/a": 'import type { App } from "../app/app";'},
        {"play/a": 'const late = import("../shell/b");'},
        {"features/a/index": 'import "../b";', "features/b/index": ""},
        {"app/a": 'import { b } from "../features/b/inner";'},
        {"platform/a": 'import { LEVELS } from "../engine/catalogue";'},
        {"play/a": 'import type { B } from "./b";', "play/b": 'export { a } from "./a";'},
    ],
)
def test_a_forbidden_import_is_noticed(sources):
    assert list(offences(sources))
