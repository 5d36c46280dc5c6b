"""The engine's bytecode, which a start would silently do without if it did not fit."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

from tooling import PY_CORE

CHECKED_HASH = (3).to_bytes(4, "little")
LIST_STARTED = """import sys, ubongo.bridge.entry
for name, module in sys.modules.items():
    if name.startswith("ubongo"):
        print(module.__file__)"""


def test_what_a_start_imports_has_bytecode_that_python_checks_against_its_source(site):
    archive = gzip.decompress(next(site.glob("runtime/*/bytecode-*")).read_bytes())
    index, _, files = archive.partition(b"\n")
    sizes = json.loads(index)
    started = subprocess.check_output([sys.executable, "-c", LIST_STARTED], cwd=PY_CORE, text=True)
    names = [Path(path).relative_to(PY_CORE).as_posix() for path in started.splitlines()]

    sources = [
        path.replace("__pycache__/", "").replace(".cpython-313.pyc", ".py") for path in sizes
    ]
    assert sorted(sources) == sorted(f"/lib/python3.13/site-packages/{name}" for name in names)
    for size in sizes.values():
        assert files[4:8] == CHECKED_HASH
        files = files[size:]
    assert files == b""
