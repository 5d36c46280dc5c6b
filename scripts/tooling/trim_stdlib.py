"""Makes the small, precompiled standard library. It runs inside Pyodide, for the right bytecode.

Compiling the library takes most of stock Pyodide's start. We keep what a real start has imported,
and whatever the engine's imports could go on to import, however late or rarely. A traceback gives
exact lines for the engine, but only each function's first line for this library.
"""

import ast
import codecs
import dataclasses
import importlib.util
import json
import marshal
import math
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.machinery import FrozenImporter
from pathlib import PurePosixPath
from types import CodeType

Sources = dict[str, bytes]  # by path inside the archive

# The interpreter imports these itself, to report a problem or to copy and parse values.
IMPLICIT = ["traceback", "warnings", "linecache", "copyreg"]
COMMON_CODECS = ["ascii", "latin-1", "cp437", "utf-8-sig", "unicode-escape"]
# A file that a player opens may be in any of these.
COMMON_CODECS += [f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "-le", "-be")]

# The library reaches these only from its self-tests, command lines and interactive help.
DEVELOPER_TOOLS = {"argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"}
# The library reaches these only from functions that neither the engine nor micropip calls.
UNCALLED = {"csv", "email", "gzip", "locale", "pickle", "pprint", "statistics", "tracemalloc"}
# Pure-Python stand-ins for modules that Pyodide has built in.
FALLBACKS = {"_pydatetime", "_pydecimal", "_pyio"}
# The interpreter has these built in under other names, which `importlib` gives them as well.
ALIASES = {"importlib._bootstrap", "importlib._bootstrap_external"}

UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# This entry of a line table says that the next 16 bytes of bytecode stay on the same line.
# CPython describes the format in Objects/locations.md.
SAME_LINE = bytes([0b1_1101_111, 0])
BYTES_PER_ENTRY = 16


def trim(needs_json: str, micropip_wheel: str, quick_start: str, output: str) -> None:
    """Write a zip of the compiled modules that the engine and micropip need to `output`.

    `needs_json` is the result of `library_needs`, and `quick_start` the source of quick_start.py.
    """
    start_up = f"{quick_start}\nMETHODS.update({compiled_methods()!r})\n"
    needs = json.loads(needs_json)
    for codec in COMMON_CODECS + needs["codecs"]:
        with suppress(LookupError):  # some are for Windows alone
            codecs.lookup(codec)
    already_imported = set(sys.modules)

    full_library = next(path for path in sys.path if path.endswith(".zip"))
    sources = read_sources(full_library) | read_sources(micropip_wheel)
    paths = {module_name(path): path for path in sources}
    # `from package import name` may mean a submodule, so a package comes with its children.
    submodules = [name for name in paths if name.rpartition(".")[0] in needs["modules"]]
    kept = already_imported | reachable(needs["modules"] + submodules + IMPLICIT, paths, sources)
    kept -= {name for name in kept if FrozenImporter.find_spec(name)}  # part of the interpreter
    kept -= ALIASES
    chosen = {paths[name]: sources[paths[name]] for name in kept & paths.keys()}
    write_compiled(chosen | {"sitecustomize.py": start_up.encode()}, output)


def compiled_methods() -> dict[str, bytes]:
    """Import the engine, and return the bytecode of its dataclass methods by their source."""
    compiled = {}

    def keep(source: str, *namespaces: dict[str, object]) -> None:
        code = compile(source, "<string>", "exec", dont_inherit=True)
        compiled[source] = marshal.dumps(with_first_lines_only(code))
        exec(code, *namespaces)

    vars(dataclasses)["exec"] = keep
    importlib.import_module("ubongo.bridge.entry")
    return compiled


def read_sources(path: str) -> Sources:
    """Return the Python files in a zip archive."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def reachable(roots: Iterable[str], paths: dict[str, str], sources: Sources) -> set[str]:
    """Return the modules in `roots`, their packages, and all that they import, however indirectly.

    `paths` gives the file of each module. Imports that never run in the game are not followed.
    """
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name not in paths:
            continue
        found.add(name)
        waiting.append(name.rpartition(".")[0])
        waiting += [
            imported
            for imported in imports(paths[name], sources[paths[name]])
            if imported.split(".")[0] not in DEVELOPER_TOOLS | UNCALLED | FALLBACKS
        ]
    return found


def imports(path: str, source: bytes) -> Iterator[str]:
    """Yield the full name of everything that a source file imports, be it a module or not."""
    package = ".".join(PurePosixPath(path).parent.parts)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def with_first_lines_only(code: CodeType) -> CodeType:
    """Return a copy of the code in which each function counts as being all on its first line.

    Exact line numbers are a sixth of the library's download. A traceback still names each of the
    library's functions, and gives exact lines for the engine, which is compiled elsewhere.
    """
    constants = tuple(
        with_first_lines_only(constant) if isinstance(constant, CodeType) else constant
        for constant in code.co_consts
    )
    entries = math.ceil(len(code.co_code) / BYTES_PER_ENTRY)
    return code.replace(co_consts=constants, co_linetable=SAME_LINE * entries)


def write_compiled(sources: Sources, output: str) -> None:
    """Compile the sources, and write them as .pyc files into the zip archive `output`."""
    # A folder inside a zip is a package only if it has an __init__.
    folders = {folder for path in sources for folder in PurePosixPath(path).parents[:-1]}
    sources = {f"{folder}/__init__.py": b"" for folder in folders} | sources
    with zipfile.ZipFile(output, "w") as archive:
        for path, source in sorted(sources.items()):
            optimize = 0 if "pyodide" in path else 2  # Pyodide reads its own docstrings
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            contents = UNCHECKED_PYC_HEADER + marshal.dumps(with_first_lines_only(code))
            archive.writestr(zipfile.ZipInfo(f"{path}c"), contents)
