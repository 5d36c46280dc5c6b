"""What the build puts into the browser's Python."""

import gzip
import io
import zipfile

import pytest

from tooling.runtime import engine_wheel, library_needs
from tooling.site import build_site
from tooling.steps import StepFailed


@pytest.fixture
def wheel(site):
    return next(site.glob("runtime/*/*.whl"))


def test_the_wheel_is_the_engine_alone_and_reproducible(wheel, tmp_path):
    names = zipfile.ZipFile(wheel).namelist()
    assert "ubongo/bridge/entry.py" in names
    assert [name for name in names if "/cli/" in name or name.endswith(".pyc")] == []
    assert engine_wheel(tmp_path).read_bytes() == wheel.read_bytes()


def test_late_imports_and_named_codecs_count_as_needs(tmp_path):
    source = "from . import own\ndef late(text):\n  import csv\n  return text.encode('koi8-r')"
    with zipfile.ZipFile(tmp_path / "sample.whl", "w") as archive:
        archive.writestr("sample/late.py", source)
    assert library_needs(tmp_path / "sample.whl") == {"modules": ["csv"], "codecs": ["koi8-r"]}


def test_the_library_is_compiled_and_holds_what_only_rare_paths_import(site):
    library = gzip.decompress(next(site.glob("runtime/*/stdlib-*")).read_bytes())
    names = set(zipfile.ZipFile(io.BytesIO(library)).namelist())
    assert {"traceback.pyc", "heapq.pyc", "encodings/utf_16_be.pyc"} <= names
    assert not {"os.pyc", "importlib/_bootstrap.pyc"} & names  # the interpreter has them built in
    assert [name for name in names if not name.endswith(".pyc") or "unittest" in name] == []


def test_bad_requests_are_answered_on_the_trimmed_library(runtime):
    bad = ["", "{", '{"op": "\\ud800"}', '{"op": 1e999}', {"op": "restore", "save": "ö"}]
    too_deep = "[" * 5000  # which would overflow the browser's stack
    bad += [too_deep, {"op": "restore", "save": too_deep}]
    assert all("problem" in reply for reply in runtime.replies(bad))
    assert runtime.ask({"op": "hello"}) == {}


def test_a_build_never_empties_a_folder_of_other_files(tmp_path):
    (tmp_path / "letter.txt").write_text("keep me")
    with pytest.raises(StepFailed, match="something other than a built site"):
        build_site(tmp_path)
    assert (tmp_path / "letter.txt").read_text() == "keep me"
