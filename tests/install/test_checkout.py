"""A checkout works on any system and with any registry."""

import json
import re
import shutil

import pytest

from tooling import ROOT, WEB
from tooling.steps import run


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="an sdist is no checkout")
def test_git_as_set_up_on_windows_writes_lf_and_leaves_pictures_alone(tmp_path, monkeypatch):
    for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
        monkeypatch.delenv(name, raising=False)
    originals = [ROOT / ".ci" / "run", WEB / "vite.config.ts", WEB / "public/icons/192.png"]
    for file in [ROOT / ".gitattributes", *originals]:
        shutil.copy(file, tmp_path)
    git = ["git", "-c", "core.autocrlf=true", "-c", "core.eol=crlf"]
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        run("check the files out", *git, *step, cwd=tmp_path)
    for file in originals:
        assert (tmp_path / "out" / file.name).read_bytes() == file.read_bytes()


def test_no_test_or_script_makes_a_symlink():
    """Windows lets only administrators and developers make them."""
    sources = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("scripts/**/*.py")]
    call = re.compile(r"\.(symlink|symlink_to)\(")
    assert [path for path in sources if call.search(path.read_text(encoding="utf-8"))] == []


def test_the_lock_file_names_no_registry():
    packages = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
