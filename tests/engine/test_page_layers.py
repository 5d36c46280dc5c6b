"""The page's folders import one way only, and its files in no circle. Type imports count."""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from tooling import WEB

SOURCE = WEB / "src"
LAYERS = [
    *("offline", "engine", "platform", "text", "widgets", "board", "play", "screens", "app"),
    "main",
]


def imports(sources):
    """For each file, the others that it imports."""
    found = {}
    for name, text in sources.items():
        paths = re.findall(r'(?:from |import |import\()"(\.[^"?]*)', text)
        targets = (posixpath.normpath(posixpath.join(name, "..", path)) for path in paths)
        found[name] = {target for target in targets if not target.endswith((".css", ".json"))}
    return found


def offences(sources):
    graph = imports(sources)
    for name, targets in graph.items():
        allowed = LAYERS[: LAYERS.index(name.split("/")[0]) + 1]
        yield from (f"{name} > {each}" for each in targets if each.split("/")[0] not in allowed)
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
        {"play/a": 'const late = import("../screens/b");'},
        {"play/a": 'import type { B } from "./b";', "play/b": 'export { a } from "./a";'},
    ],
)
def test_a_forbidden_import_is_noticed(sources):
    assert list(offences(sources))
