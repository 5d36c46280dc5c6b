"""Gathers the files that run Python in the browser: Pyodide, a trimmed library and our wheel."""

import ast
import codecs
import json
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from . import PY_CORE, ROOT, WEB
from .environment import IMPORT_PATH, NODE_MODULES, PIP, PYTHON
from .steps import cached, fingerprint, fingerprint_of_files, run, say

PYODIDE = NODE_MODULES / "pyodide"
MICROPIP_VERSION = "0.11.1"
WHEEL_BUILDER = Path(__file__).with_name("engine_wheel.py")
SOURCE_STRIPPER = Path(__file__).with_name("bare_source.py")
TRIMMER = Path(__file__).with_name("trim_stdlib.py")
QUICK_START = Path(__file__).with_name("quick_start.py")
TRIMMER_HOST = WEB / "tools" / "trim-stdlib.mjs"
COMPILER = WEB / "tools" / "compile-engine.mjs"


def runtime_files(scratch: Path, engine: Path = PY_CORE) -> dict[str, Path]:
    """Build the runtime's files, and return their paths by the roles that runtime.ts gives them."""
    wheel = _cached_engine_wheel(scratch, engine)
    return {
        "loader": PYODIDE / "pyodide.mjs",
        "glue": PYODIDE / "pyodide.asm.js",
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib": trimmed_stdlib(wheel),
        "wheel": wheel,
        "bytecode": engine_bytecode(wheel),
    }


def engine_wheel(folder: Path, engine: Path = PY_CORE) -> Path:
    """Build the browser's wheel into a folder, and return the wheel's path."""
    command = (PYTHON, "-m", "tooling.engine_wheel", folder, engine.resolve())
    run("build the engine's wheel", *command, env=IMPORT_PATH)
    return next(folder.glob("ubongo-*.whl"))


def _cached_engine_wheel(folder: Path, engine: Path) -> Path:
    """Put the browser's wheel into a folder, and build it only if its sources are new to us.

    The cache holds the wheel inside another archive, which preserves the wheel's name.
    """

    def build_and_pack(path: Path) -> None:
        wheel = engine_wheel(path.parent, engine)
        with zipfile.ZipFile(path, "w") as archive:
            archive.write(wheel, wheel.name)

    tools = fingerprint(WHEEL_BUILDER, SOURCE_STRIPPER, ROOT / "pyproject.toml")
    key = fingerprint(tools, fingerprint_of_files([engine / "ubongo"], below=engine))
    with zipfile.ZipFile(cached(f"wheel-{key}.zip", build_and_pack)) as archive:
        (name,) = archive.namelist()
        return Path(archive.extract(name, folder))


def engine_bytecode(wheel: Path) -> Path:
    """Return an archive of a wheel's compiled modules, which saves the browser compiling them.

    It holds only the modules that the engine's start imports. The rest are compiled when first
    used, which saves about 80 KB of download.
    """

    def compile_wheel(path: Path) -> None:
        run("compile the engine", "node", COMPILER, wheel, path)

    key = fingerprint(wheel, COMPILER, PYODIDE / "package.json")
    return cached(f"bytecode-{key}.bin", compile_wheel)


def micropip_wheel() -> Path:
    """Return the path of micropip's wheel, which we download since Pyodide's package lacks it."""

    def download(path: Path) -> None:
        options = ["--python-version=3.13", "--only-binary=:all:", "--no-deps"]
        wanted = f"micropip=={MICROPIP_VERSION}"
        run("download micropip", *PIP, "download", *options, "--dest", path.parent, wanted)

    return cached(f"micropip-{MICROPIP_VERSION}-py3-none-any.whl", download)


def trimmed_stdlib(wheel: Path) -> Path:
    """Return an archive of the parts of the standard library that a wheel needs.

    The archive is cached until those needs or the trimming tools change.
    """
    needs = _cached_library_needs(wheel)
    micropip = micropip_wheel()

    def trim(path: Path) -> None:
        say("Trimming and compiling Python's standard library ...")
        inputs = (TRIMMER, QUICK_START, micropip, wheel)
        run("trim the library", "node", TRIMMER_HOST, *inputs, needs, path)

    key = fingerprint(needs, micropip, TRIMMER, QUICK_START, TRIMMER_HOST, PYODIDE / "package.json")
    return cached(f"stdlib-{key}.bin", trim)


def _cached_library_needs(wheel: Path) -> str:
    """Return a wheel's `library_needs` as JSON, without parsing the same wheel twice."""

    def write(path: Path) -> None:
        path.write_text(json.dumps(library_needs(wheel)), encoding="utf-8")

    key = fingerprint(wheel, Path(__file__), sys.version)
    return cached(f"needs-{key}.json", write).read_text(encoding="utf-8")


def library_needs(wheel: Path) -> dict[str, list[str]]:
    """Return the standard modules that a wheel's code imports, and the codecs that it names."""
    with zipfile.ZipFile(wheel) as archive:
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
    modules = {name for node in nodes for name in _imported(node)}
    texts = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    return {
        "modules": sorted(m for m in modules if m.split(".")[0] in sys.stdlib_module_names),
        "codecs": sorted(filter(_is_codec, texts)),
    }


def _imported(node: ast.AST) -> Iterator[str]:
    """Yield the modules that a syntax node imports, unless the import is relative."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module


def _is_codec(text: str) -> bool:
    try:
        codecs.lookup(text)
    except (LookupError, ValueError):
        return False
    return True
