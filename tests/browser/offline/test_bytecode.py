"""The engine's bytecode, which a start would silently do without if it did not fit."""

import gzip
import json
import zipfile

CHECKED_HASH = (3).to_bytes(4, "little")


def test_every_module_has_bytecode_that_python_checks_against_its_source(site):
    archive = gzip.decompress(next(site.glob("runtime/*/bytecode-*")).read_bytes())
    index, _, files = archive.partition(b"\n")
    sizes = json.loads(index)
    names = zipfile.ZipFile(next(site.glob("runtime/*/*.whl"))).namelist()

    sources = [
        path.replace("__pycache__/", "").replace(".cpython-313.pyc", ".py") for path in sizes
    ]
    modules = [f"/lib/python3.13/site-packages/{name}" for name in names if name.endswith(".py")]
    assert sorted(sources) == sorted(modules)
    for size in sizes.values():
        assert files[4:8] == CHECKED_HASH
        files = files[size:]
    assert files == b""
